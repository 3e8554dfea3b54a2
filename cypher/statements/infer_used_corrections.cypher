// Schema 1 did not record which corrections a run used. A used one scores 1, as a seed does.
MATCH (run:Run {number: $number}) WHERE run.tempocutVersion IS NOT NULL
MATCH (s:Synset) WHERE s.manualLabel IS NOT NULL
WITH run, s, toLower(trim(toStringOrNull(s.manualLabel))) AS label
RETURN s.id AS id, label,
       s.temporal = label AND 1.0 IN [s.pPast, s.pPresent, s.pFuture, s.pAtemporal]
       AND (coalesce(s.seedLabel, '') <> label OR s.manualAt < run.time) AS used
