MERGE (s:Synset {id: $key})
SET s += $changes
