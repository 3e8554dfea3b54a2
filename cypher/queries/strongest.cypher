// Which senses of a class are the strongest? (Seeds and corrections score 1, so they are left out.)
WITH 'future' /* $label */ AS label
MATCH (s:Synset {temporal: label}) WHERE s.seedLabel IS NULL AND s.manualLabel IS NULL
WITH s, CASE label
  WHEN 'past' THEN s.pPast WHEN 'present' THEN s.pPresent WHEN 'future' THEN s.pFuture
  ELSE s.pAtemporal
END AS score
ORDER BY score DESC, s.id
LIMIT 25 /* $limit */
RETURN s.name AS name, round(score, 4) AS score, s.definition AS definition
