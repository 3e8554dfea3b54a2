UNWIND range(0, size($source) - 1) AS i
MATCH (w) WHERE id(w) = $source[i]
MATCH (s) WHERE id(s) = $target[i]
CREATE (w)-[:SENSE {
  key: $key[i], form: $form[i], rank: $rank[i], count: $count[i], position: $position[i],
  forms: $forms[i], frames: $frames[i], pronunciations: $pronunciations[i], varieties: $varieties[i]
}]->(s)
