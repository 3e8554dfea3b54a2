// Which corrections were made or cleared on a synset, newest first? (Leave synset empty for all synsets.)
WITH '' /* $synset */ AS synset
CALL (synset) {
  MATCH (s:Synset) WHERE s.name = synset OR s.id = synset RETURN s
  UNION
  MATCH ()-[:SENSE {key: synset}]->(s:Synset) RETURN s
  UNION
  WITH synset WHERE synset = '' MATCH (:TempocutCorrection)-[:CORRECTS]->(s:Synset) RETURN s
  UNION
  WITH synset WHERE synset = '' MATCH (s:Synset) WHERE s.manualLabel IS NOT NULL RETURN s
}
WITH s, toLower(trim(toStringOrNull(s.manualLabel))) AS label, COLLECT {
  MATCH (s)<-[:CORRECTS]-(entry:TempocutCorrection)
  WHERE coalesce(entry.scheme, 'temporal') = 'temporal'
  RETURN entry ORDER BY entry.number
} AS entries
WITH s, label, entries, entries[-1] AS last
// An edit made in Cypher since the last entry is shown as the entry that the next solve will add.
WITH s, label, entries, last,
     CASE WHEN coalesce(label, '') <> last.label AND s.manualAt = last.at THEN last END AS old,
     coalesce(label, last.label) IS NOT NULL
     AND [x IN [label, s.manualBy, s.manualNote, s.manualAt] | coalesce(x, '')]
         <> [x IN [last.label, last.by, last.note, last.at] | coalesce(x, '')] AS changed
UNWIND entries + CASE WHEN changed THEN [{
  number: coalesce(last.number, 0) + 1, label: label, by: nullIf(s.manualBy, old.by),
  note: nullIf(s.manualNote, old.note), at: nullIf(s.manualAt, old.at), how: 'cypher'
}] ELSE [] END AS entry
RETURN s.name AS name, entry.label AS label, entry.by AS by,
       toStringOrNull(coalesce(entry.at, entry.recorded)) AS at, entry.how AS how,
       entry.enteredBy AS enteredBy, entry.run AS run, s.id AS synset, entry.note AS note,
       entry.number AS number, toString(entry.recorded) AS recorded
ORDER BY entry.recorded DESC, entry.number DESC, name
LIMIT 1000000 /* $limit */
