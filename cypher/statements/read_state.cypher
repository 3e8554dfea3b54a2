// A user's own :Wordnet or :Run nodes lack these properties.
MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL AND w.checksum IS NOT NULL
OPTIONAL MATCH (run:Run {number: w.run, wordnetChecksum: w.checksum})
RETURN w.name AS name, w.version AS version, w.checksum AS checksum, w.finished AS loaded,
       run.number AS run, coalesce(run.finished, false) AS solved, w.schemaVersion AS schema
