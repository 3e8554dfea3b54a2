// The synsets that have these names or ids, with all their properties.
UNWIND $names AS name
MATCH (s:Synset) WHERE s.name = name OR s.id = name
RETURN name, properties(s) AS synset
