// A scheme's own node, its samples and history, and the synsets that are its seeds or were decided.
CALL () {
  MATCH (n:TempocutScheme {name: 'temporal'}) RETURN n, true AS linked
  UNION
  MATCH (n:TempocutSample|TempocutCorrection {scheme: 'temporal'}) RETURN n, true AS linked
  UNION
  MATCH (n:Synset) WHERE n.manualLabel IS NOT NULL OR n.seedLabel IS NOT NULL
  RETURN n, false AS linked
}
RETURN linked, collect(elementId(n)) AS elements
