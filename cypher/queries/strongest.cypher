// Which senses of a class are the strongest? (A seed's score is the method's, made without that seed.)
WITH 'future' /* $label */ AS label
MATCH (s:Synset {temporal: label})
// Until a solve has stored the method's verdicts, seeds and corrections have no score of their own.
WITH s, CASE
  WHEN s.methodLabel = label THEN s.methodScore
  WHEN s.seedLabel IS NULL AND s.manualLabel IS NULL THEN s.temporalScore
END AS score
WHERE score IS NOT NULL
ORDER BY score DESC, s.id
LIMIT 25 /* $limit */
RETURN s.name AS name, round(score, 4) AS score, s.seedLabel IS NOT NULL AS seed,
       s.definition AS definition
