MATCH (s:Synset) WHERE s.id IN $names RETURN s.id AS id
UNION
MATCH (s:Synset) WHERE s.name IN $names RETURN s.id AS id
