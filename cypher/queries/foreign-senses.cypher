// Which way does a word of another language point? (After `tempocut load --words`.)
WITH 'demain' /* $word */ AS word
MATCH (w:ForeignWord {lemma: toLower(replace(trim(word), '_', ' '))})-[:SENSE]->(s:Synset)
RETURN w.lang AS lang, s.name AS name, s.temporal AS temporal, s.definition AS definition
ORDER BY lang, name
