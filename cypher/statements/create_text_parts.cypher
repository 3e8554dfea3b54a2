// Each part is created together with its CONTAINS link, so that a killed job leaves no orphans.
UNWIND range(0, size($parent) - 1) AS i
MATCH (parent) WHERE elementId(parent) = $parent[i]
CREATE (parent)-[:CONTAINS {tempocutOriginal: '{}'}]->(part:$($label))
SET part = $properties[i]
RETURN collect(elementId(part)) AS elements
