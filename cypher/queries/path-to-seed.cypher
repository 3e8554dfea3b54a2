// What is the shortest path, of up to six relations, from a synset to a seed with its label?
WITH 'offing.n.01' /* $synset */ AS synset
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
// The search goes outwards, so the first seed that it reaches is a nearest one.
MATCH path = ANY SHORTEST (s)-[:!SENSE]->{0,6}(seed:Synset WHERE seed.seedLabel = s.temporal)
RETURN path, length(path) AS steps, seed.name AS seed
LIMIT 1
