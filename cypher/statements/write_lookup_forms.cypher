UNWIND range(0, size($lemma) - 1) AS i
MATCH (w:Word {lemma: $lemma[i]})
WHERE coalesce(w.lookupForms, []) <> coalesce($lookupForms[i], [])
SET w.lookupForms = $lookupForms[i]
