// A wordnet that an earlier release loaded, without its frames, pronunciations and some relations.
MATCH (w:Wordnet {finished: true}) WHERE w.schemaVersion IS NOT NULL
MATCH (manifest:TempocutManifest {checksum: w.checksum}) WHERE manifest.whole IS NULL
RETURN w.checksum AS checksum, w.name + ' ' + w.version AS title
