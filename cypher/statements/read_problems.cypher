MATCH (manifest:TempocutManifest) WHERE manifest.sourceProblems IS NOT NULL
RETURN manifest.checksum AS checksum, manifest.sourceProblems AS ofSource,
       coalesce(manifest.seenProblems, []) AS seen, manifest.depths AS depths
