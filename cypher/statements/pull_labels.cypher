// A synset whose node label is not its temporal label, or that lacks a score, counts as unlabelled.
// A user's scheme has no node labels, and stores the method's label and score only if they differ.
MATCH (s:Synset) WHERE $first <= s.id <= $last AND s.temporal IN $labels
  AND ($isOwn OR [s.temporal] =
    [label IN labels(s) WHERE label IN ['Past', 'Present', 'Future', 'Atemporal'] | toLower(label)])
WITH s, [s.pPast, s.pPresent, s.pFuture, s.pAtemporal] AS scores,
     CASE WHEN $isOwn AND s.methodLabel IS NULL THEN [s.temporal, s.temporalScore]
       ELSE [s.methodLabel, s.methodScore] END AS verdict
WHERE scores IS :: LIST<FLOAT NOT NULL> NOT NULL AND size(scores) = size($labels)
RETURN s.temporal AS label, s.seedLabel AS seed, verdict[0] AS verdict, collect(s.id) AS id,
       collect(scores + coalesce(toFloatOrNull(verdict[1]), -1.0)) AS scores
