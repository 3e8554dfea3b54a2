// How similar are two synsets, by path, Wu-Palmer and Leacock-Chodorow, as NLTK measures them?
WITH 'dog.n.01' /* $synset */ AS synset, 'cat.n.01' /* $other */ AS other
MATCH (a:Synset) WHERE a.name = synset OR a.id = synset
MATCH (b:Synset) WHERE b.name = other OR b.id = other
// Only nouns have a common root. Other pairs get a simulated root, which is null here.
WITH a, b, a.pos <> 'n' OR b.pos <> 'n' AS needsTop
// The subsumer is the deepest shared hypernym, where depth is the shortest path to the root.
CALL (a, b, needsTop) {
  CALL (a, b, needsTop) {
    WITH COLLECT { MATCH (b)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(up) RETURN DISTINCT up } AS aboveB
    MATCH (a)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(shared) WHERE shared IN aboveB
    WITH DISTINCT shared
    MATCH path = (shared)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(top)
    WHERE NOT EXISTS { (top)-[:HYPERNYM|INSTANCE_HYPERNYM]->(up) WHERE NOT up IN nodes(path) }
      AND NOT top IN nodes(path)[..-1]
    RETURN shared, min(length(path)) AS shortest, max(length(path)) + 1 AS depth
    UNION ALL
    WITH needsTop AS needed WHERE needed
    RETURN null AS shared, 0 AS shortest, 1 AS depth
  }
  WITH * ORDER BY shortest DESC, coalesce(shared = a, false) DESC, coalesce(shared.name, '*ROOT*')
  RETURN collect(depth)[0] AS depth, collect([shared])[0][0] AS subsumer
}
// The distance from both synsets, and from the subsumer, to each of their hypernyms.
WITH a, b, subsumer, depth, COLLECT {
  UNWIND [a, b, subsumer] AS start
  CALL (start) {
    MATCH path = (start)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(up)
    WITH up, min(length(path)) AS steps
    RETURN collect([up.id, steps]) AS real, coalesce(max(steps) + 1, 0) AS toTop
  }
  RETURN real + CASE WHEN needsTop THEN [['', toTop]] ELSE [] END
} AS ups
WITH a, b, subsumer, depth, COLLECT {
  UNWIND [[0, 1], [0, 2], [1, 2]] AS pair
  RETURN reduce(best = null, first IN ups[pair[0]] | reduce(best = best, second IN ups[pair[1]] |
    CASE WHEN first[0] = second[0] AND coalesce(first[1] + second[1] < best, true)
    THEN first[1] + second[1] ELSE best END))
} AS distances
// A load and a solve record how deep the hierarchy of each part of speech is.
OPTIONAL MATCH (manifest:TempocutManifest)
WITH a, b, subsumer, depth, distances,
     max(manifest.depths[size(split('nvar', a.pos)[0])]) + toInteger(a.pos <> 'n') AS deepest
RETURN a.name AS name, b.name AS other, 1.0 / (distances[0] + 1) AS path,
       2.0 * depth / (distances[1] + distances[2] + 2 * depth) AS wuPalmer,
       CASE WHEN a.pos = b.pos AND a.satellite = b.satellite AND deepest > 0
         THEN -log((distances[0] + 1) / (2.0 * deepest)) END AS leacockChodorow,
       distances[0] AS distance, subsumer.name AS subsumer
