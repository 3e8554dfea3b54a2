// What has been corrected, by whom and why, and has a solve applied it?
MATCH (s:Synset) WHERE s.manualLabel IS NOT NULL
RETURN s.name AS name, s.manualLabel AS label,
       coalesce(s.temporal = toLower(trim(toStringOrNull(s.manualLabel))), false) AS applied,
       s.manualBy AS by, toStringOrNull(s.manualAt) AS at, s.manualNote AS note
ORDER BY at DESC, name
