// Which words does a synset have, in every loaded language, and what are their details?
WITH 'future.n.01' /* $synset */ AS synset
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
MATCH (w:Word|ForeignWord)-[sense:SENSE]->(s)
WITH w, sense, [at IN range(0, size(s.lemmas) - 1) WHERE s.lemmas[at] = sense.form][0] AS place
RETURN coalesce(sense.form, w.lemma) AS word, coalesce(w.lang, 'eng') AS lang, sense.rank AS rank,
       sense.count AS uses, sense.key AS senseKey, sense.position AS position,
       sense.forms AS irregularForms, sense.pronunciations AS pronunciations,
       sense.varieties AS varieties, sense.frames AS frames
ORDER BY lang <> 'eng', lang, place, word
