// From here until finish_load, the wordnet is known to be unfinished.
MERGE (manifest:TempocutManifest {checksum: $wordnet.checksum})
SET manifest.data = $manifest
MERGE (w:Wordnet {schemaVersion: $wordnet.schemaVersion})
SET w += $wordnet, w.finished = false
REMOVE w.run, w.imported
WITH w
MATCH (scheme:TempocutScheme)
REMOVE scheme.run
