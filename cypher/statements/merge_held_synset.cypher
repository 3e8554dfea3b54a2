// Two synsets become one. It returns no row, and does nothing, if users' properties disagree.
MATCH (old) WHERE elementId(old) = $element
MATCH (heir) WHERE elementId(heir) = $heir
WITH old, heir, [key IN keys(old) WHERE NOT key IN [
  'id', 'name', 'pos', 'satellite', 'lexfile', 'lemmas', 'definition', 'examples', 'ili',
  'tempocutKeys'
]] AS users
WHERE all(key IN users WHERE heir[key] IS NULL OR heir[key] = old[key])
SET heir:$(labels(old))
FOREACH (key IN users | SET heir[key] = old[key])
WITH old, heir
CALL (old, heir) {
  MATCH (old)-[r]-()
  WITH DISTINCT r,
       CASE startNode(r) WHEN old THEN heir ELSE startNode(r) END AS start,
       CASE endNode(r) WHEN old THEN heir ELSE endNode(r) END AS end
  CREATE (start)-[copy:$(type(r))]->(end)
  SET copy = properties(r)
}
DETACH DELETE old
RETURN true AS merged
