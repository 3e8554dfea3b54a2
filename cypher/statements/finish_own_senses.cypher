// Deletes the relations that a sense's row no longer lists, and copies its hypernym's lexfile.
UNWIND $id AS id
MATCH (s:Synset {id: id})
CALL (s) {
  MATCH (s)-[r {tempocutStatedBy: s.id, tempocutUnstated: true}]-()
  DELETE r
}
SET s.lexfile = coalesce(
  COLLECT {
    MATCH path = (s)-[:HYPERNYM|INSTANCE_HYPERNYM*1..5]->(up) WHERE up.lexfile <> 'noun.Tops'
    RETURN up.lexfile ORDER BY length(path), up.id
  }[0],
  s.lexfile,
  {a: 'adj.all', r: 'adv.all'}[s.pos]
)
