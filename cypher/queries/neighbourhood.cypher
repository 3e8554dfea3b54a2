// What is around a synset? (Browser draws it.)
WITH 'future.n.01' /* $synset */ AS synset
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
MATCH (s)-[relation]->(neighbour:Synset)
RETURN s AS synset, relation, neighbour, neighbour.temporal AS temporal
ORDER BY type(relation), neighbour.name
LIMIT 100 /* $limit */
