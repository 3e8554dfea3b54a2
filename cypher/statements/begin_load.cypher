// Marks the wordnet as unfinished until finish_load runs.
MERGE (manifest:TempocutManifest {checksum: $wordnet.checksum})
SET manifest.data = $manifest
MERGE (w:Wordnet {schemaVersion: $wordnet.schemaVersion})
SET w += $wordnet, w.finished = false
REMOVE w.run, w.imported
WITH w
MATCH (scheme:TempocutScheme)
REMOVE scheme.run
