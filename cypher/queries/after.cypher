// Which events happen, or are still going on, after a date? (Leave source empty for all sources.)
WITH toString(date('2021-03-10' /* $date */)) AS day, '' /* $source */ AS source
// A link to a document is a link to its date. Days are counted in the text's own time zone.
MATCH (d:Document)-[:CONTAINS]->(sentence:Sentence)-[:CONTAINS]->(e:Event)
WHERE source IN ['', d.source]
MATCH (e)-[link:TLINK]->(t:Time|Document)
WHERE (t = d OR (d)-[:CONTAINS*2]->(t))
  AND ((link.type IN ['AFTER', 'IAFTER'] AND left(coalesce(t.latest, t.date), 10) >= day)
    OR (NOT link.type IN ['AFTER', 'IAFTER', 'BEFORE'] AND left(coalesce(t.earliest, t.date), 10) > day))
WITH d, sentence, e, link, coalesce(t.earliestEpoch, t.dateEpoch) AS from,
     coalesce(t.value, t.date) AS value
ORDER BY from DESC
WITH d, sentence, e, collect(link.type + ' ' + value)[0] AS when, max(from) AS from
ORDER BY from, d.source, d.id, d.key, e.start
SKIP 0 /* $skip */ LIMIT 50 /* $limit */
RETURN e.text AS event, when, e.polarity AS polarity, d.id AS document, d.key AS key,
       d.source AS source, sentence.text AS sentence
