// MERGE cannot match a property that is null.
UNWIND $relation AS new
MATCH (a:Synset {id: new.source})
MATCH (b:Synset {id: new.target})
WITH a, b, new, [
  (a)-[r:$($type)]->(b)
  WHERE all(key IN ['kind', 'fromWord', 'toWord'] WHERE coalesce(r[key], '') = coalesce(new[key], ''))
  | r
] AS present
FOREACH (r IN present | REMOVE r.tempocutUnstated)
WITH a, b, new WHERE present = []
CREATE (a)-[:$($type) {
  kind: new.kind, fromWord: new.fromWord, toWord: new.toWord, tempocutStatedBy: new.statedBy
}]->(b)
