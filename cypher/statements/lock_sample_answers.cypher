// Locks the sample, so that if two curators answer at once, the later one counts both answers.
MATCH (w:Wordnet), (sample:TempocutSample {scheme: 'temporal', wordnetChecksum: w.checksum})
WHERE w.finished AND ($ids IS NULL OR any(id IN sample.ids WHERE id IN $ids))
SET sample.tempocutLock = true
REMOVE sample.tempocutLock
WITH sample
RETURN elementId(sample), sample {.labels, .strata, .sizes, .guesses},
       [id IN sample.ids |
         coalesce(COLLECT { MATCH (s:Synset {id: id}) RETURN s.manualLabel }[0], '')]
