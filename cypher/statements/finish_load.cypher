// The edit markers are removed only now, because a resumed load needs them to keep users' edits.
CALL () {
  UNWIND $editedNodes AS element
  MATCH (n) WHERE elementId(n) = element
  REMOVE n.tempocutEdits
}
CALL () {
  UNWIND $editedLinks AS element
  MATCH ()-[r]->() WHERE elementId(r) = element
  REMOVE r.tempocutEdits
}
MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL AND w.checksum IS NOT NULL
SET w.finished = true
REMOVE w.imported
WITH w
MATCH (old:TempocutManifest) WHERE old.checksum <> w.checksum
DELETE old
