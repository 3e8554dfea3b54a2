// What is the shortest path, of up to six relations, from a synset to a seed with its label?
WITH 'offing.n.01' /* $synset */ AS synset
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
// A search returns seeds in any order, so try each length in turn, shortest first.
CALL (s) {
  WITH s WHERE s.seedLabel = s.temporal
  MATCH path = (s)
  RETURN path, s AS seed
  UNION ALL
  MATCH path = ANY SHORTEST (s)-[:!SENSE]->{0,1}(seed:Synset WHERE seed.seedLabel = s.temporal)
  RETURN path, seed
  UNION ALL
  MATCH path = ANY SHORTEST (s)-[:!SENSE]->{0,2}(seed:Synset WHERE seed.seedLabel = s.temporal)
  RETURN path, seed
  UNION ALL
  MATCH path = ANY SHORTEST (s)-[:!SENSE]->{0,3}(seed:Synset WHERE seed.seedLabel = s.temporal)
  RETURN path, seed
  UNION ALL
  MATCH path = ANY SHORTEST (s)-[:!SENSE]->{0,4}(seed:Synset WHERE seed.seedLabel = s.temporal)
  RETURN path, seed
  UNION ALL
  MATCH path = ANY SHORTEST (s)-[:!SENSE]->{0,5}(seed:Synset WHERE seed.seedLabel = s.temporal)
  RETURN path, seed
  UNION ALL
  MATCH path = ANY SHORTEST (s)-[:!SENSE]->{0,6}(seed:Synset WHERE seed.seedLabel = s.temporal)
  RETURN path, seed
}
RETURN path, length(path) AS steps, seed.name AS seed
LIMIT 1
