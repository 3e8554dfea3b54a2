MATCH (s:Synset) WHERE $first <= s.id <= $last
SET s.temporalScore = CASE s.temporal
  WHEN 'past' THEN s.pPast WHEN 'present' THEN s.pPresent WHEN 'future' THEN s.pFuture
  WHEN 'atemporal' THEN s.pAtemporal
END
