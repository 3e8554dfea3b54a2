// How many words of each day's texts have each label? (Empty filters are ignored.)
WITH '' /* $source */ AS source, '' /* $first */ AS first, '' /* $last */ AS last
// Texts with no date have the day 'undated', which sorts after every real day.
WITH *, CASE WHEN last <> '' THEN last WHEN first <> '' THEN '9999-12-31' ELSE 'undated' END AS end
MATCH (d:Document) WHERE first <= d.day <= end AND source IN ['', d.source]
WITH d, d.day AS day
MATCH (d)-[:CONTAINS]->()-[:MENTIONS]->(s)
WITH day, s.temporal AS label, count(*) AS uses
RETURN day,
       sum(CASE label WHEN 'past' THEN uses END) AS past,
       sum(CASE label WHEN 'present' THEN uses END) AS present,
       sum(CASE label WHEN 'future' THEN uses END) AS future,
       sum(CASE label WHEN 'atemporal' THEN uses END) AS atemporal
ORDER BY day
