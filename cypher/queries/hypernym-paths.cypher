// By which chains of more general senses does a synset hang from the top? Each starts at the top.
WITH 'dog.n.01' /* $synset */ AS synset
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
MATCH path = (s)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(top)
// A chain also ends where it would run in a circle, as WordNet 3.0's does above restrain.v.01.
WHERE NOT EXISTS { (top)-[:HYPERNYM|INSTANCE_HYPERNYM]->(up) WHERE NOT up IN nodes(path) }
  AND all(node IN nodes(path) WHERE single(same IN nodes(path) WHERE same = node))
RETURN length(path) AS depth, [node IN reverse(nodes(path)) | node.name] AS path
ORDER BY depth, path
