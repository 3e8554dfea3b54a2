// Which way do the texts of each day point? (Empty filters are ignored.)
WITH '' /* $source */ AS source, '' /* $first */ AS first, '' /* $last */ AS last
// Texts with no date have the day 'undated', which sorts after every real day.
WITH *, CASE WHEN last <> '' THEN last WHEN first <> '' THEN '9999-12-31' ELSE 'undated' END AS end
CALL (source, first, end) {
  WITH source WHERE source = ''
  MATCH (d:Document) WHERE first <= d.day <= end AND d.orientation IS NOT NULL
  RETURN d.day AS day, d.orientation AS orientation, count(*) AS texts
  UNION ALL
  MATCH (d:Document {source: source}) WHERE d.orientation IS NOT NULL AND first <= d.day <= end
  RETURN d.day AS day, d.orientation AS orientation, count(*) AS texts
}
RETURN day,
       sum(CASE orientation WHEN 'past' THEN texts END) AS past,
       sum(CASE orientation WHEN 'present' THEN texts END) AS present,
       sum(CASE orientation WHEN 'future' THEN texts END) AS future,
       sum(CASE orientation WHEN 'atemporal' THEN texts END) AS atemporal
ORDER BY day
