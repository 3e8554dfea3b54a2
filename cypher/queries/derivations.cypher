// Which words are related to a word by derivation, and do they have the same label?
WITH toLower(replace(trim('predict' /* $word */), '_', ' ')) AS word
MATCH (:Word {lemma: word})-[:SENSE]->(s:Synset)-[r:DERIVATION|DERIVED_FROM]-(other:Synset)
WHERE (startNode(r) = s AND r.fromWord = word) OR (endNode(r) = s AND r.toWord = word)
RETURN DISTINCT s.name AS sense, s.temporal AS temporal,
       CASE WHEN startNode(r) = s AND r.fromWord = word THEN r.toWord ELSE r.fromWord END AS relative,
       other.name AS relativeSense, other.temporal AS relativeTemporal
ORDER BY sense, relative, relativeSense
