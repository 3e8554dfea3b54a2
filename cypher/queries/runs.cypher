// Which runs have there been, and on which seeds?
MATCH (run:Run) WHERE run.tempocutVersion IS NOT NULL AND coalesce(run.scheme, 'temporal') = 'temporal'
RETURN run.number AS run, run.method AS method, toString(run.time) AS time, run.finished AS finished,
       size(run.past) AS past,
       size(run.present) AS present,
       size(run.future) AS future,
       run.corrections AS corrections, coalesce(run.seeds, 'not recorded') AS seeds
ORDER BY run DESC
