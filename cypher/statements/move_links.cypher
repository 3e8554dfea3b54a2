// Moves a node's relationships of one type to the node that replaces it.
MATCH (old) WHERE elementId(old) = $element
MATCH (heir) WHERE elementId(heir) = $heir
MATCH (old)-[r:$($type)]-()
WITH DISTINCT r,
     CASE startNode(r) WHEN old THEN heir ELSE startNode(r) END AS start,
     CASE endNode(r) WHEN old THEN heir ELSE endNode(r) END AS end
CREATE (start)-[copy:$($type)]->(end)
SET copy = properties(r)
DELETE r
