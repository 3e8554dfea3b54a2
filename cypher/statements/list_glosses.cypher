MATCH (s:Synset) WHERE s.id IS NOT NULL
RETURN collect(s.id) AS ids, collect(coalesce(s.lemmas, [])) AS lemmas,
       collect(coalesce(s.definition, '')) AS definitions
