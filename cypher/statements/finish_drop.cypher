// The corrections, their history and the scheme are deleted in one transaction.
CALL () {
  MATCH (s:Synset) WHERE s.manualLabel IS NOT NULL
  REMOVE s.manualLabel, s.manualBy, s.manualNote, s.manualAt
}
CALL () {
  MATCH (n:Run|TempocutModel|TempocutSample|TempocutCorrection {scheme: 'temporal'})
  WHERE NOT n:Run OR n.tempocutVersion IS NOT NULL
  DETACH DELETE n
}
CALL () { MATCH (scheme:TempocutScheme {name: 'temporal'}) DETACH DELETE scheme }
// Runs of several schemes may share these.
MATCH (n:TempocutLabels|TempocutSeeds) WHERE NOT EXISTS {
  MATCH (run:Run) WHERE n.checksum IN [run.seedsChecksum, run.correctionsChecksum, run.ownSeedsChecksum]
}
DETACH DELETE n
