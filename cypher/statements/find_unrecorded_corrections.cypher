// The synsets whose correction is not the last entry of their history.
CALL () {
  MATCH (s:Synset) WHERE s.manualLabel IS NOT NULL RETURN s
  UNION
  MATCH (:TempocutCorrection {scheme: 'temporal'})-[:CORRECTS]->(s:Synset) RETURN s
}
WITH s, toLower(trim(toStringOrNull(s.manualLabel))) AS label, COLLECT {
  MATCH (s)<-[:CORRECTS]-(entry:TempocutCorrection {scheme: 'temporal'})
  RETURN entry ORDER BY entry.number DESC LIMIT 1
}[0] AS last
WHERE coalesce(label, last.label) IS NOT NULL
  AND [x IN [label, s.manualBy, s.manualNote, s.manualAt] | coalesce(x, '')]
      <> [x IN [last.label, last.by, last.note, last.at] | coalesce(x, '')]
RETURN collect(s.id) AS ids
