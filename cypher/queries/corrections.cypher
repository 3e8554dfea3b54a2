// What has been corrected, by whom and why, and has a run used it?
MATCH (s:Synset) WHERE s.manualLabel IS NOT NULL
WITH s, toLower(trim(toStringOrNull(s.manualLabel))) AS label, COLLECT {
  MATCH (s)<-[:CORRECTS]-(entry:TempocutCorrection)
  WHERE coalesce(entry.scheme, 'temporal') = 'temporal'
  RETURN entry ORDER BY entry.number DESC LIMIT 1
}[0] AS last
// If only the label was edited in Cypher, the author and note belong to the old label, so hide them.
WITH s, label, last, CASE WHEN label <> last.label AND s.manualAt = last.at THEN last END AS old
RETURN s.name AS name, s.manualLabel AS label,
       coalesce(last.run IS NOT NULL AND label = last.label AND label = s.temporal, false) AS applied,
       nullIf(s.manualBy, old.by) AS by, toStringOrNull(nullIf(s.manualAt, old.at)) AS at,
       nullIf(s.manualNote, old.note) AS note,
       COLLECT {
         MATCH (s)<-[sense:SENSE]-(:Word) WHERE sense.key IS NOT NULL
         RETURN sense.key ORDER BY sense.form <> s.lemmas[0], sense.key
       }[0] AS sense_key,
       s.ili AS ili, s.id AS synset
ORDER BY at DESC, name
SKIP 0 /* $skip */ LIMIT 1000000 /* $limit */
