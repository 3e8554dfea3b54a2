// A synset whose node label is not its temporal label, or that lacks a score, counts as unlabelled.
MATCH (s:Synset) WHERE $first <= s.id <= $last AND s.temporal IN $labels
  AND (NOT $hasNodeLabels OR [s.temporal] =
    [label IN labels(s) WHERE label IN ['Past', 'Present', 'Future', 'Atemporal'] | toLower(label)])
WITH s, [s.pPast, s.pPresent, s.pFuture, s.pAtemporal] AS scores
WHERE scores IS :: LIST<FLOAT NOT NULL> NOT NULL AND size(scores) = size($labels)
RETURN s.temporal AS label, s.seedLabel AS seed, s.methodLabel AS verdict, collect(s.id) AS id,
       collect(scores + coalesce(toFloatOrNull(s.methodScore), -1.0)) AS scores
