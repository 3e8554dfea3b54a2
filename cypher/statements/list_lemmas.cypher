// The words of any language that have about this length, as candidates for a near spelling.
CALL () {
  MATCH (w:Word) WHERE w.lemma IS NOT NULL RETURN w.lemma AS lemma
  UNION ALL
  MATCH (w:ForeignWord) WHERE w.lemma IS NOT NULL RETURN w.lemma AS lemma
}
WITH lemma WHERE $shortest <= size(lemma) <= $longest
RETURN collect(lemma) AS lemmas
