// What are the hypernym paths from the top of the hierarchy down to a synset?
WITH 'dog.n.01' /* $synset */ AS synset
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
MATCH path = (s)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(top)
// A path also ends at a cycle. WordNet 3.0 has one above restrain.v.01.
WHERE NOT EXISTS { (top)-[:HYPERNYM|INSTANCE_HYPERNYM]->(up) WHERE NOT up IN nodes(path) }
  AND all(node IN nodes(path) WHERE single(same IN nodes(path) WHERE same = node))
RETURN length(path) AS depth, [node IN reverse(nodes(path)) | node.name] AS path
ORDER BY depth, path
