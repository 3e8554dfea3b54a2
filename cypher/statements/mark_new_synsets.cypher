UNWIND $id AS id
MATCH (s:Synset {id: id})
SET s.added = coalesce(s.added, 'wordnet')
