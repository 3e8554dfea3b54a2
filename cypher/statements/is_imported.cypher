MATCH (w:Wordnet {checksum: $checksum, imported: true})
RETURN w.name AS name
