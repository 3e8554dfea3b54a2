MATCH (manifest:TempocutManifest {checksum: $checksum})
SET manifest += $values
