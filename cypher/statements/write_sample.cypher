MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL AND w.checksum IS NOT NULL
CREATE (sample:TempocutSample {scheme: 'temporal', wordnetChecksum: w.checksum, time: datetime()})
SET sample += $sample, sample.answered = 0
