MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL AND w.checksum IS NOT NULL
SET w.finished = true
REMOVE w.imported
WITH w
MATCH (old:TempocutManifest) WHERE old.checksum <> w.checksum
DELETE old
