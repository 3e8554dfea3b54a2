// A row is [synset, lemma, frames, pronunciations, varieties]. Values that a user set are kept.
UNWIND $rows AS row
MATCH (s:Synset {id: row[0]})
MATCH (s)<-[r:SENSE]-(w) WHERE w:Word AND toLower(coalesce(r.form, w.lemma)) = row[1]
SET r.varieties = CASE WHEN r.pronunciations IS NULL THEN row[4] ELSE r.varieties END
SET r.frames = coalesce(r.frames, row[2]), r.pronunciations = coalesce(r.pronunciations, row[3])
