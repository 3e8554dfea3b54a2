MATCH (run:Run {scheme: 'temporal'}) WHERE run.tempocutVersion IS NOT NULL
RETURN run.number AS number, run.finished AS finished, run.wordnetChecksum AS wordnet,
       run.seedsChecksum AS seeds, run.labels AS labels
ORDER BY number
