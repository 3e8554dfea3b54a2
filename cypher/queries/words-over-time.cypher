// How many words of each day's texts have each label? (An empty source, first or last day means any.)
WITH '' /* $source */ AS source, '' /* $first */ AS first, '' /* $last */ AS last
// Texts with no date have the day 'undated', which comes after every real one.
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
