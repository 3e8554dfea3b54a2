// Which texts are in the graph? (After `tempocut annotate --to-neo4j`.)
MATCH (d:Document) WHERE d.textChecksum IS NOT NULL
WITH d ORDER BY d.date, d.id LIMIT 50 /* $limit */
RETURN d.id AS document, d.date AS date, d.orientation AS orientation,
       d.checksum IS NOT NULL AS whole, left(d.text, 100) AS opening
