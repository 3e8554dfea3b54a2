// The texts that release 0.1.0 or 0.2.0 stored from these sources, in their original order.
// A user may have edited the date, so the original values are returned too.
MATCH (d:Document) WHERE d.source IN $sources AND d.day IS NOT NULL AND d.orientation IS NOT NULL
  AND d.tempocutText IS NOT NULL AND d.tempocutReading IS NULL
RETURN d.source AS source, d.tempocutText AS hash, d.textChecksum AS textChecksum,
       d.tempocutOriginal AS original, elementId(d) AS element
ORDER BY size(toStringOrNull(d.id)), d.id
