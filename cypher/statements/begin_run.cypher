// An unfinished run gives up its number to the run that completes it.
CALL () {
  MATCH (killed:Run {finished: false}) WHERE killed.tempocutVersion IS NOT NULL
  DETACH DELETE killed
}
FOREACH (each IN $labelSets |
  MERGE (n:TempocutLabels {checksum: each.checksum}) ON CREATE SET n.data = each.data)
FOREACH (each IN $ownSeeds |
  MERGE (n:TempocutSeeds {checksum: each.checksum}) ON CREATE SET n.data = each.data)
WITH COLLECT {
  MATCH (earlier:Run) WHERE earlier.tempocutVersion IS NOT NULL
  RETURN coalesce(max(earlier.number), 0) + 1
}[0] AS number
MATCH (w:Wordnet {checksum: $run.wordnetChecksum})
CREATE (run:Run {scheme: 'temporal', number: number, time: datetime(), finished: false})
SET run += $run, w.run = number
RETURN number
