// An unfinished run gives up its number to the run that completes it.
CALL () {
  MATCH (killed:Run {finished: false}) WHERE killed.tempocutVersion IS NOT NULL
  DETACH DELETE killed
}
CALL () {
  MATCH (earlier:Run) WHERE earlier.tempocutVersion IS NOT NULL
  RETURN coalesce(max(earlier.number), 0) + 1 AS number
}
MATCH (w:Wordnet {checksum: $run.wordnetChecksum})
CREATE (run:Run {number: number, time: datetime(), finished: false})
SET run += $run, w.run = number
RETURN number
