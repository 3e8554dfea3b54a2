// An unfinished run is deleted, and the new run takes its number.
CALL () {
  MATCH (killed:Run {scheme: $run.scheme, finished: false}) WHERE killed.tempocutVersion IS NOT NULL
  DETACH DELETE killed
}
FOREACH (each IN $labelSets |
  MERGE (n:TempocutLabels {checksum: each.checksum}) ON CREATE SET n.data = each.data)
FOREACH (each IN $ownSeeds |
  MERGE (n:TempocutSeeds {checksum: each.checksum}) ON CREATE SET n.data = each.data)
WITH COLLECT {
  MATCH (earlier:Run {scheme: $run.scheme}) WHERE earlier.tempocutVersion IS NOT NULL
  RETURN coalesce(max(earlier.number), 0) + 1
}[0] AS number
MATCH (w:Wordnet {checksum: $run.wordnetChecksum})
CREATE (run:Run {number: number, time: datetime(), finished: false})
SET run += $run
// A user's scheme is made or changed in the same commit that stores its seeds.
FOREACH (_ IN CASE WHEN run.scheme = 'temporal' THEN [1] END | SET w.run = number)
FOREACH (_ IN CASE WHEN run.scheme <> 'temporal' THEN [1] END |
  MERGE (scheme:TempocutScheme {name: run.scheme}) SET scheme.labels = run.labels, scheme.run = number)
RETURN number
