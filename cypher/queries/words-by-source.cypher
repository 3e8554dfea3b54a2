// How many words of each source's texts have each label? (Leave first and last empty for all days.)
WITH '' /* $first */ AS first, '' /* $last */ AS last
// Texts with no date have the day 'undated', which sorts after every real day.
WITH *, CASE WHEN last <> '' THEN last WHEN first <> '' THEN '9999-12-31' ELSE 'undated' END AS end
MATCH (d:Document) WHERE first <= d.day <= end
WITH d, d.source AS source
MATCH (d)-[:CONTAINS]->()-[:MENTIONS]->(s)
WITH source, s.temporal AS label, count(*) AS uses
RETURN source, sum(uses) AS words,
       sum(CASE label WHEN 'past' THEN uses END) AS past,
       sum(CASE label WHEN 'present' THEN uses END) AS present,
       sum(CASE label WHEN 'future' THEN uses END) AS future,
       sum(CASE label WHEN 'atemporal' THEN uses END) AS atemporal
ORDER BY words DESC, source
