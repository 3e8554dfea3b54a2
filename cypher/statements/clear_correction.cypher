MATCH (s:Synset {id: $id})
REMOVE s.manualLabel, s.manualBy, s.manualNote, s.manualAt
