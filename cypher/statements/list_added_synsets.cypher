// The synsets that were added after one run, up to and including another.
MATCH (run:Run {scheme: 'temporal'})
WHERE run.tempocutVersion IS NOT NULL AND $between[0] < run.number <= $between[1]
UNWIND run.added AS id
RETURN id
