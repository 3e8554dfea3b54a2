// Which labelled senses do the texts' words use most? (Empty filters are ignored.)
WITH '' /* $source */ AS source, '' /* $first */ AS first, '' /* $last */ AS last,
     '' /* $wordLabel */ AS wordLabel
// Texts with no date have the day 'undated', which sorts after every real day.
WITH *, CASE WHEN last <> '' THEN last WHEN first <> '' THEN '9999-12-31' ELSE 'undated' END AS end
MATCH (d:Document) WHERE first <= d.day <= end AND source IN ['', d.source]
MATCH (d)-[:CONTAINS]->()-[:MENTIONS]->(s)
WITH s, wordLabel, count(*) AS uses
WHERE s.temporal = wordLabel OR (wordLabel = '' AND s.temporal <> 'atemporal')
RETURN s.name AS name, s.temporal AS temporal, uses, s.definition AS definition
ORDER BY uses DESC, name
LIMIT 25 /* $limit */
