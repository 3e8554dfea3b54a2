// A node's number is quicker to send and to find than its element id.
UNWIND range(0, size($source) - 1) AS i
MATCH (a) WHERE id(a) = $source[i]
MATCH (b) WHERE id(b) = $target[i]
CREATE (a)-[:$($type) {kind: $kind[i], fromWord: $fromWord[i], toWord: $toWord[i]}]->(b)
