// A node that carries users' data becomes a node of the new wordnet.
UNWIND range(0, size($element) - 1) AS i
MATCH (n) WHERE elementId(n) = $element[i]
SET n += $properties[i], n:$($label)
REMOVE n:TempocutHeld
RETURN collect(id(n)) AS numbers
