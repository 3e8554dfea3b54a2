UNWIND $ids AS id
OPTIONAL MATCH (s:Synset {id: id})
RETURN id, coalesce(s.name, id) AS name, coalesce(s.definition, '') AS definition
