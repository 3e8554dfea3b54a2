UNWIND range(0, size($element) - 1) AS i
MATCH (d) WHERE elementId(d) = $element[i]
SET d.checksum = $checksum[i]
