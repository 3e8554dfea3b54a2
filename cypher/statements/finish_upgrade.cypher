// An earlier release's import lacks this schema's properties, so the next load must not reuse it.
MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL AND w.checksum IS NOT NULL
SET w.schemaVersion = $version
REMOVE w.imported, w.mistyped
