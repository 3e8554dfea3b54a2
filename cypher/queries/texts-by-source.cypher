// Which way do the texts of each source point? (Leave first and last empty for all days.)
WITH '' /* $first */ AS first, '' /* $last */ AS last
// Texts with no date have the day 'undated', which sorts after every real day.
WITH *, CASE WHEN last <> '' THEN last WHEN first <> '' THEN '9999-12-31' ELSE 'undated' END AS end
MATCH (d:Document) WHERE d.source IS NOT NULL AND d.orientation IS NOT NULL AND d.day IS NOT NULL
WITH d WHERE first <= d.day <= end
WITH d.source AS source, d.orientation AS orientation, count(*) AS texts
RETURN source,
       sum(CASE orientation WHEN 'past' THEN texts END) AS past,
       sum(CASE orientation WHEN 'present' THEN texts END) AS present,
       sum(CASE orientation WHEN 'future' THEN texts END) AS future,
       sum(CASE orientation WHEN 'atemporal' THEN texts END) AS atemporal
ORDER BY past + present + future + atemporal DESC, source
