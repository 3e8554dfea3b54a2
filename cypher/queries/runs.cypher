// Which runs have there been?
MATCH (run:Run) WHERE run.tempocutVersion IS NOT NULL
RETURN run.number AS run, run.method AS method, toString(run.time) AS time, run.finished AS finished,
       size(run.past) AS past, size(run.present) AS present, size(run.future) AS future
ORDER BY run DESC
