MATCH (s:Synset) WHERE s.manualLabel IS NOT NULL
RETURN s.id AS id, s.name AS name, s.manualLabel AS label
ORDER BY id
