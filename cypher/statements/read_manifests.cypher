MATCH (manifest:TempocutManifest)
RETURN manifest.data AS data
