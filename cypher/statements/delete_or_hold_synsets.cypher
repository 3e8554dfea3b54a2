// A synset with anything of a user's on it is held for the next wordnet, without its labels.
UNWIND $element AS element
MATCH (s) WHERE elementId(s) = element
WITH s,
  all(label IN labels(s) WHERE label IN ['Synset', 'Past', 'Present', 'Future', 'Atemporal'])
  AND all(key IN keys(s) WHERE key IN [
    'id', 'name', 'pos', 'satellite', 'lexfile', 'lemmas', 'definition', 'examples', 'ili',
    'temporal', 'pPast', 'pPresent', 'pFuture', 'pAtemporal', 'seedLabel', 'tempocutKeys'
  ])
  AND NOT EXISTS { (s)--() } AS bare
FOREACH (_ IN CASE WHEN bare THEN [] ELSE [1] END |
  SET s:TempocutHeld
  REMOVE s:Synset:Past:Present:Future:Atemporal,
         s.temporal, s.pPast, s.pPresent, s.pFuture, s.pAtemporal, s.seedLabel
)
FOREACH (_ IN CASE WHEN bare THEN [1] ELSE [] END | DELETE s)
