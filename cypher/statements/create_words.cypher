UNWIND range(0, size($lemma) - 1) AS i
CREATE (w:Word {lemma: $lemma[i], forms: $forms[i], lookupForms: $lookupForms[i]})
RETURN collect(id(w)) AS numbers
