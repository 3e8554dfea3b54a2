MATCH (s:Synset {id: $id})
SET s.manualLabel = $label, s.manualBy = $by, s.manualNote = $note, s.manualAt = datetime()
