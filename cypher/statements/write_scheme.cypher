MERGE (scheme:TempocutScheme {name: $name}) ON CREATE SET scheme.labels = $labels
