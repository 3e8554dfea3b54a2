// Corrected synsets come first, then edited ones, so that they win when two synsets are merged.
MATCH (s:TempocutHeld)
RETURN elementId(s) AS element, s.id AS id, s.lemmas AS lemmas, s.ili AS ili, labels(s) AS labels,
       coalesce(s.tempocutKeys, []) AS keys, s.tempocutEdits IS NOT NULL AS edited
ORDER BY s.manualLabel IS NULL, edited DESC, id
