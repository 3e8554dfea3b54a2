// A stored document keeps its node, and so whatever users attached to it.
UNWIND range(0, size($element) - 1) AS i
CALL (i) {
  MATCH (d) WHERE elementId(d) = $element[i] RETURN d
  UNION
  WITH i WHERE $element[i] IS NULL CREATE (d:Document) RETURN d
}
SET d += $properties[i]
REMOVE d.checksum
RETURN collect(elementId(d)) AS elements
