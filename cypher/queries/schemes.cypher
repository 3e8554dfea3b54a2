// Which schemes does the graph hold?
MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL
// Double quotation marks stop `--scheme` from rewriting this name.
UNWIND [{name: "temporal", labels: ['past', 'present', 'future', 'atemporal'], run: w.run}]
  + COLLECT { MATCH (own:TempocutScheme) RETURN own {.name, .labels, .run} ORDER BY own.name } AS scheme
OPTIONAL MATCH (run:Run {number: scheme.run, wordnetChecksum: w.checksum})
WHERE coalesce(run.scheme, "temporal") = scheme.name
RETURN scheme.name AS scheme, scheme.labels[..-1] AS labels, scheme.labels[-1] AS background,
       run.number AS run, coalesce(run.finished, false) AS solved, run.seeds AS seeds,
       run.corrections AS corrections
