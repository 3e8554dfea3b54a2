// A synset that has user data is kept for the next wordnet, without its labels. Others are deleted.
UNWIND $element AS element
MATCH (s) WHERE elementId(s) = element
WITH s,
  all(label IN labels(s) WHERE label IN $ourLabels)
  AND all(key IN keys(s) WHERE key IN $loaded OR key IN $solved OR key = 'tempocutKeys')
  AND NOT EXISTS { (s)--() } AS bare
FOREACH (_ IN CASE WHEN bare THEN [] ELSE [1] END |
  SET s:TempocutHeld
  REMOVE s:$($ourLabels)
  FOREACH (key IN $solved | REMOVE s[key])
)
FOREACH (_ IN CASE WHEN bare THEN [1] ELSE [] END | DELETE s)
