// What differs between two runs on the loaded wordnet? (0 is the last run, -1 the one before.)
WITH -1 /* $before */ AS first, 0 /* $after */ AS second
MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL
OPTIONAL MATCH (own:TempocutScheme {name: 'temporal'})
WITH first, second, w, CASE WHEN own IS NULL THEN w.run ELSE own.run END AS last
WITH first, second, [asked IN [first, second] | COLLECT {
  MATCH (run:Run {number: CASE WHEN asked > 0 THEN asked ELSE last + asked END})
  WHERE coalesce(run.scheme, 'temporal') = 'temporal' AND run.wordnetChecksum = w.checksum AND run.finished
  RETURN run
}[0]] AS runs
// Cypher cannot raise an error, so report a missing run by passing the message to date().
WITH runs[0] AS a, runs[1] AS b WHERE CASE
  WHEN a IS NOT NULL AND b IS NOT NULL THEN coalesce(a.labels = b.labels, true)
  WHEN [first, second] = [-1, 0] THEN false
  ELSE date('This wordnet has no run ' + CASE WHEN a IS NULL THEN first ELSE second END) IS NULL
END
CALL (a, b) {
  UNWIND ['past', 'present', 'future'] AS label
  UNWIND [id IN a[label] | [id, label, null]] + [id IN b[label] | [id, null, label]] AS entry
  RETURN entry, false AS isNew
  UNION ALL
  // A synset that was added between the two runs has no label in the earlier one.
  MATCH (run:Run {scheme: 'temporal'}) WHERE (a.number < run.number) <> (b.number < run.number)
  UNWIND run.added AS id
  RETURN [id] AS entry, true AS isNew
}
WITH entry[0] AS id, a.number < b.number AS isForwards, max(isNew) AS isNew,
     coalesce(max(entry[1]), 'atemporal') AS before, coalesce(max(entry[2]), 'atemporal') AS after
WHERE CASE WHEN isNew THEN isForwards ELSE before <> after END
WITH id, CASE WHEN NOT isNew THEN before END AS before, after
MATCH (s:Synset {id: id})
RETURN s.name AS name, before, after, s.definition AS definition
ORDER BY before, after, name
