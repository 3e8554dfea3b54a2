// A sense is [event, its synset's sense keys], which find that synset in any edition.
UNWIND $sense AS sense
MATCH (event) WHERE elementId(event) = sense[0]
CALL (sense) {
  UNWIND sense[1] AS key
  MATCH ()-[:SENSE {key: key}]->(s:Synset)
  RETURN s LIMIT 1
}
CREATE (event)-[:EVOKES]->(s)
