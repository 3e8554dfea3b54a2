MATCH (:Word {lemma: $lemma})-[sense:SENSE]->(s:Synset) WHERE $pos IS NULL OR s.pos = $pos
RETURN properties(s) AS synset
ORDER BY s.pos, sense.rank
