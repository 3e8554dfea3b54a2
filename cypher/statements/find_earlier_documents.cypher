// The texts from these sources that release 0.2.0 or 0.1.0 read, each source's in its order.
// A user may have edited the date, so the one that was written is returned too.
MATCH (d:Document) WHERE d.source IN $sources AND d.day IS NOT NULL AND d.orientation IS NOT NULL
  AND d.tempocutText IS NOT NULL AND d.tempocutReading IS NULL
RETURN d.source AS source, d.tempocutText AS hash, d.textChecksum AS textChecksum,
       d.tempocutOriginal AS original, elementId(d) AS element
ORDER BY size(toStringOrNull(d.id)), d.id
