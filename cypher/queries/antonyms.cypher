// What are a word's antonyms, and which way does each pair point?
WITH toLower(replace(trim('past' /* $word */), '_', ' ')) AS word
MATCH (:Word {lemma: word})-[:SENSE]->(s:Synset)-[r:ANTONYM {fromWord: word}]->(other:Synset)
RETURN s.name AS sense, s.temporal AS temporal, r.toWord AS antonym, other.name AS antonymSense,
       other.temporal AS antonymTemporal
ORDER BY sense, antonym
