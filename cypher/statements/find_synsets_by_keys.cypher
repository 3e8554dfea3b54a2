// A synset's sense keys find it in any edition. One that has no keys is given by its id.
UNWIND range(0, size($keys) - 1) AS i
CALL (i) {
  UNWIND $keys[i] AS key
  CALL (key) {
    MATCH ()-[:SENSE {key: key}]->(s:Synset) RETURN s
    UNION ALL
    MATCH (s:Synset {id: key}) RETURN s
  }
  RETURN s LIMIT 1
}
RETURN i, elementId(s) AS element
