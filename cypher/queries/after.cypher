// What is said to happen after a date?
WITH toString(date('2021-03-10' /* $date */)) AS day
// A link that ends on a document is to the document's date.
MATCH (d:Document)-[:CONTAINS]->(sentence)-[:CONTAINS]->(e:Event)-[link:TLINK]->(t:Time|Document)
WHERE (link.type IN ['AFTER', 'IAFTER'] AND left(coalesce(t.latest, t.date), 10) >= day)
   OR (link.type IN ['IS_INCLUDED', 'DURING', 'SIMULTANEOUS', 'BEGUN_BY', 'BEGINS', 'ENDS']
       AND left(coalesce(t.earliest, t.date), 10) > day)
WITH d, sentence, e, link, coalesce(t.earliest, t.date) AS from, coalesce(t.value, t.date) AS value
ORDER BY from DESC
WITH d, sentence, e, collect(link.type + ' ' + value)[0] AS when, max(from) AS from
ORDER BY from, d.id, e.start
LIMIT 50 /* $limit */
RETURN e.text AS event, when, e.polarity AS polarity, d.id AS document, sentence.text AS sentence
