MATCH (w:Wordnet), (sample:TempocutSample {scheme: 'temporal', wordnetChecksum: w.checksum})
WITH sample ORDER BY sample.time DESC LIMIT 1
RETURN sample.run AS run, sample.size AS size,
       [id IN sample.ids WHERE EXISTS { (s:Synset {id: id} WHERE s.manualLabel IS NULL) }] AS waiting
