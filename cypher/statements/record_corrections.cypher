// Locks the synsets and returns their histories. First it adds a history entry for any correction
// that was made, changed or cleared directly in Cypher.
UNWIND $id AS id
MATCH (s:Synset {id: id})
SET s.tempocutLock = true
REMOVE s.tempocutLock
WITH id, s WHERE s.manualLabel IS NOT NULL OR EXISTS { (s)<-[:CORRECTS]-() }
WITH id, s, toLower(trim(toStringOrNull(s.manualLabel))) AS label, COLLECT {
  MATCH (s)<-[:CORRECTS]-(entry:TempocutCorrection {scheme: 'temporal'})
  RETURN entry ORDER BY entry.number
} AS entries
WITH id, s, label, entries, entries[-1] AS last
CALL (s, label, last) {
  WITH s WHERE coalesce(label, last.label) IS NOT NULL
    AND [x IN [label, s.manualBy, s.manualNote, s.manualAt] | coalesce(x, '')]
        <> [x IN [last.label, last.by, last.note, last.at] | coalesce(x, '')]
  // If the label changed but the time did not, the author and note belong to the old label.
  WITH s, CASE WHEN coalesce(label, '') <> last.label AND s.manualAt = last.at THEN last END AS old
  SET s.manualBy = nullIf(s.manualBy, old.by), s.manualNote = nullIf(s.manualNote, old.note),
      s.manualAt = nullIf(s.manualAt, old.at)
  CREATE (s)<-[:CORRECTS]-(added:TempocutCorrection {
    scheme: 'temporal', number: coalesce(last.number, 0) + 1, label: label, by: s.manualBy,
    note: s.manualNote, at: s.manualAt, how: $how, recorded: datetime(),
    run: CASE label WHEN last.label THEN last.run END
  })
  RETURN collect(added) AS added
}
RETURN collect([id, [entry IN entries + added | [
  entry.number, entry.label, entry.by, entry.note,
  CASE WHEN entry.at IS :: ZONED DATETIME THEN toString(entry.at) END,
  entry.how, entry.enteredBy, entry.run,
  CASE WHEN entry.at IS :: ZONED DATETIME THEN entry.at.epochMillis / 1000.0 END,
  entry.recorded.epochMillis / 1000.0, coalesce(entry.inFile, entry.how = 'file')
]]]) AS histories
