// Which texts are in the graph? (Run `tempocut annotate --to-neo4j` first.)
MATCH (d:Document) WHERE d.day IS NOT NULL AND d.key IS NOT NULL AND d.textChecksum IS NOT NULL
WITH d ORDER BY d.day, d.date, d.source, size(toString(d.id)), d.id, d.key LIMIT 50 /* $limit */
RETURN d.id AS document, d.key AS key, d.source AS source, d.date AS date,
       d.orientation AS orientation, d.checksum IS NOT NULL AS whole, left(d.text, 100) AS opening
