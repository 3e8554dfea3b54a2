// Which way does a word point on the whole, with its senses weighted by how often they are used?
WITH 'present' /* $word */ AS word
MATCH (w:Word {lemma: toLower(replace(trim(word), '_', ' '))})-[sense:SENSE]->(s:Synset)
// Most senses were never counted, so each gets one more.
WITH w, s, sense.count + 1 AS weight
RETURN w.lemma AS word, count(*) AS senses,
       round(sum(weight * s.pPast) / sum(weight), 3) AS past,
       round(sum(weight * s.pPresent) / sum(weight), 3) AS present,
       round(sum(weight * s.pFuture) / sum(weight), 3) AS future,
       round(sum(weight * s.pAtemporal) / sum(weight), 3) AS atemporal
