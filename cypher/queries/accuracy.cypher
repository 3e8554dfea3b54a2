// How accurate are the labels, measured on a blind sample, with 95% intervals? (Run `tempocut review --sample N` first.)
MATCH (sample:TempocutSample {scheme: 'temporal'}) WHERE sample.figures IS NOT NULL
WITH sample ORDER BY sample.time DESC LIMIT 1
MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL
OPTIONAL MATCH (own:TempocutScheme {name: sample.scheme})
UNWIND range(0, size(sample.labels) - 1) AS i
WITH *, [x IN sample.figures[6 * i..6 * i + 6] | CASE WHEN NOT isNaN(x) THEN x END] AS figure
// The last row covers all labels except the background.
RETURN CASE WHEN i < size(sample.labels) - 1 THEN sample.labels[i] ELSE '(all)' END AS label,
       figure[0] AS precision, figure[1] AS precisionLow, figure[2] AS precisionHigh,
       figure[3] AS recall, figure[4] AS recallLow, figure[5] AS recallHigh, sample.run AS run,
       coalesce(sample.run = CASE WHEN own IS NULL THEN w.run ELSE own.run END, false) AS isLastRun,
       sample.answered AS answered, size(sample.ids) AS drawn
