MATCH (run:Run {number: $number}) WHERE run.tempocutVersion IS NOT NULL
RETURN run {.*} AS run
