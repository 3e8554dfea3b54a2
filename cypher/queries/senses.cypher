// Which senses does a word have, and which way does each point?
WITH 'tomorrow' /* $word */ AS word
MATCH (:Word {lemma: toLower(replace(trim(word), '_', ' '))})-[sense:SENSE]->(s:Synset)
RETURN s.name AS name, s.id AS synset, s.temporal AS temporal,
       round(s.pPast, 3) AS past, round(s.pPresent, 3) AS present,
       round(s.pFuture, 3) AS future, s.definition AS definition
ORDER BY s.pos, sense.rank
