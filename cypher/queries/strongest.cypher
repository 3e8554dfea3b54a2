// Which senses have the highest scores for a label? (A seed is scored as if it were not a seed.)
WITH 'future' /* $label */ AS label
MATCH (s:Synset {temporal: label})
// Seeds and corrections have a score only once a solve has stored methodLabel and methodScore.
WITH s, CASE
  WHEN s.methodLabel = label THEN s.methodScore
  WHEN s.seedLabel IS NULL AND s.manualLabel IS NULL THEN s.temporalScore
END AS score
WHERE score IS NOT NULL
ORDER BY score DESC, s.id
LIMIT 25 /* $limit */
RETURN s.name AS name, round(score, 4) AS score, s.seedLabel IS NOT NULL AS seed,
       s.definition AS definition
