// Which words have senses that point different ways?
MATCH (s:Synset&(Past|Present|Future))<-[:SENSE]-(w:Word)
WITH w, s ORDER BY s.temporal, s.name
WITH w, collect(DISTINCT s.temporal) AS directions, collect(s.name + ' ' + s.temporal) AS senses
WHERE size(directions) > 1
RETURN w.lemma AS word, directions, senses
ORDER BY size(directions) DESC, word
LIMIT 50 /* $limit */
