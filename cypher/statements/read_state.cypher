// A user's own :Wordnet or :Run nodes lack these properties.
MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL AND w.checksum IS NOT NULL
OPTIONAL MATCH (own:TempocutScheme {name: $schemeName})
WITH w, CASE $schemeName WHEN 'temporal' THEN w.run ELSE own.run END AS last
OPTIONAL MATCH (run:Run {number: last, wordnetChecksum: w.checksum})
WHERE coalesce(run.scheme, 'temporal') = $schemeName
RETURN w.name AS name, w.version AS version, w.checksum AS checksum, w.finished AS loaded,
       run.number AS run, coalesce(run.finished, false) AS solved, w.schemaVersion AS schema
