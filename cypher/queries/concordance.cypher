// Where do the stored texts use a synset? (Run `tempocut annotate --to-neo4j` first.)
WITH 'tomorrow.n.01' /* $synset */ AS synset
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
MATCH (s)<-[m:MENTIONS]-(sentence)<-[:CONTAINS]-(d:Document)
WITH d, sentence, m ORDER BY m.confidence DESC, d.key, m.start SKIP 0 /* $skip */ LIMIT 50 /* $limit */
// A mention's offsets count from the start of the document.
WITH d, m, sentence.text AS text, m.start - sentence.start AS start, m.end - sentence.start AS end
RETURN right(left(text, start), 100) AS before, substring(text, start, end - start) AS word,
       left(substring(text, end), 100) AS after, m.confidence AS confidence,
       d.id AS document, d.key AS key, d.source AS source, d.date AS date
