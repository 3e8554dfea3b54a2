// By which chains of more general senses does a synset hang from the top? Each starts at the top.
WITH 'dog.n.01' /* $synset */ AS synset
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
MATCH path = (s)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(top)
WHERE NOT EXISTS { (top)-[:HYPERNYM|INSTANCE_HYPERNYM]->() }
RETURN length(path) AS depth, [node IN reverse(nodes(path)) | node.name] AS path
ORDER BY depth, path
