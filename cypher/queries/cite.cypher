// Which wordnet, method, seeds and corrections produced the labels? (For a paper's methods section.)
MATCH (w:Wordnet)
OPTIONAL MATCH (own:TempocutScheme {name: 'temporal'})
MATCH (run:Run {number: CASE WHEN own IS NULL THEN w.run ELSE own.run END, wordnetChecksum: w.checksum})
WHERE coalesce(run.scheme, 'temporal') = 'temporal'
WITH w, run, COLLECT {
  MATCH (sample:TempocutSample {scheme: 'temporal'}) WHERE sample.figures IS NOT NULL
  RETURN sample ORDER BY sample.time DESC LIMIT 1
}[0] AS sample
UNWIND [
  ['wordnet', w.name + ' ' + w.version],
  ['wordnet SHA-256', w.checksum],
  ['tempocut', run.tempocutVersion],
  ['scheme', 'temporal'],
  ['method', run.method],
  ['settings', run.settings],
  ['seeds', run.seeds],
  ['seeds SHA-256', run.seedsChecksum],
  ['corrections', run.corrections],
  ['corrections SHA-256', run.correctionsChecksum],
  ['run', run.number],
  ['time', toString(run.time)],
  ['finished', run.finished]
] + [label IN ['past', 'present', 'future'] | [label, size(run[label])]] + COLLECT {
  WITH sample WHERE sample IS NOT NULL
  RETURN ['blind sample', sample.answered + ' of ' + size(sample.ids) + ' senses answered; it scores run '
    + sample.run + CASE WHEN sample.run = run.number THEN '' ELSE ', which is no longer the last' END]
} + COLLECT {
  UNWIND range(0, 2 * size(coalesce(sample.labels, [])) - 1) AS i
  WITH i, sample.figures[3 * i..3 * i + 3] AS figure WHERE NOT isNaN(figure[0])
  RETURN [
    ['precision', 'recall'][i % 2] + ' of '
      + CASE WHEN i / 2 < size(sample.labels) - 1 THEN sample.labels[i / 2] ELSE 'those labels together' END
      + ' in run ' + sample.run,
    figure[0] + ' (95% interval ' + figure[1] + ' to ' + figure[2] + ')'
  ]
} AS fact
RETURN fact[0] AS fact, fact[1] AS value
