MATCH (run:Run {number: $number}) WHERE run.tempocutVersion IS NOT NULL
SET run.finished = true
