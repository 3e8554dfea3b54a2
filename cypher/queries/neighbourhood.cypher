// Which synsets and words are linked to a synset? (Browser draws them as a graph.)
WITH 'future.n.01' /* $synset */ AS synset, 100 /* $limit */ AS most
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
// Most relations also have an inverse. Draw only one of the two.
OPTIONAL MATCH (s)-[relation]-(neighbour:Synset)
WHERE startNode(relation) = s OR NOT (s)-->(neighbour)
WITH s, most, relation, neighbour
ORDER BY neighbour:Atemporal, type(relation), neighbour.name
WITH s, most, collect([relation, neighbour]) AS pairs, count(relation) AS total
UNWIND pairs[..most] AS pair
WITH s, most, total, pair[0] AS relation, pair[1] AS neighbour
RETURN s AS synset, relation, neighbour, neighbour.temporal AS temporal,
       [sense = (:Word)-[:SENSE]->(s) | sense] AS words,
       CASE WHEN total > most THEN 'the first ' + most + ' of ' + total ELSE 'all' END AS shown
