MATCH (n:Word|Synset) WHERE $label IN labels(n) AND n[$key] IS :: STRING NOT NULL
RETURN collect(n[$key]) AS keys, collect(elementId(n)) AS elements
