// The mark lets a killed repair resume, even if too few mistyped values remain to be detected.
MATCH (w:Wordnet) WHERE w.schemaVersion IS NOT NULL AND w.checksum IS NOT NULL
  AND (w.mistyped OR $suspected)
SET w.mistyped = true
RETURN w.name AS name
