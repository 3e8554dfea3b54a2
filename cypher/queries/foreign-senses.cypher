// Which way does a word of another language point? (Run `tempocut load --words` first.)
WITH 'demain' /* $word */ AS typed
// Normalise the input to match lemmas: lower case, single spaces and plain punctuation.
WITH reduce(text = toLower(normalize(typed)),
  swap IN ["_ ", "’'", "‘'", "ʼ'", "‐-", "‑-", "–-"] | replace(text, left(swap, 1), right(swap, 1))
) AS text
WITH trim(reduce(word = '', part IN split(text, ' ') | trim(word + ' ' + part))) AS word
CALL (word) {
  MATCH (w:ForeignWord {lemma: word}) RETURN w
  UNION
  // If no word matches exactly, ignore accents, spaces, hyphens and full stops.
  WITH word WHERE NOT EXISTS { (:ForeignWord {lemma: word}) }
  WITH reduce(pattern = '', letter IN split(normalize(word, NFKD), '') | pattern +
    CASE WHEN letter =~ '[\\p{Mn} .-]?' THEN '' ELSE '\\Q' + letter + '\\E[\\p{Mn} .-]*+' END
  ) AS pattern
  MATCH (w:ForeignWord) WHERE normalize(w.lemma, NFKD) =~ pattern
  RETURN w
}
MATCH (w)-[:SENSE]->(s:Synset)
RETURN DISTINCT w.lang AS lang, s.name AS name, s.temporal AS temporal, s.definition AS definition
ORDER BY lang, name
