UNWIND range(0, size($parent) - 1) AS i
MATCH (parent) WHERE elementId(parent) = $parent[i]
CREATE (parent)-[:CONTAINS]->(part:$($label))
SET part = $properties[i]
RETURN collect(elementId(part)) AS elements
