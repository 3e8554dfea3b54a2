// Corrected ones come first, so that they win where two synsets become one.
MATCH (s:TempocutHeld)
RETURN elementId(s) AS element, s.id AS id, s.lemmas AS lemmas, s.ili AS ili,
       coalesce(s.tempocutKeys, []) AS keys
ORDER BY s.manualLabel IS NULL, id
