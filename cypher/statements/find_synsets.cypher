CALL () {
  MATCH (s:Synset) WHERE s.id IN $names RETURN s
  UNION
  MATCH (s:Synset) WHERE s.ili IN $names RETURN s
  UNION
  MATCH (s:Synset) WHERE s.name IN $names RETURN s
  UNION
  MATCH ()-[:SENSE {key: $key}]->(s:Synset) RETURN s
}
RETURN properties(s) AS synset
