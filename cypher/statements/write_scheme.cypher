// With other labels, the last run's no longer count as whole.
MERGE (scheme:TempocutScheme {name: $name})
SET scheme.labels = $labels
REMOVE scheme.run
