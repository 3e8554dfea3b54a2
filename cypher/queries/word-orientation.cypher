// Which way does a word of any loaded language point, with its senses weighted by their use?
WITH 'present' /* $word */ AS typed
// Normalise the input to match lemmas: lower case, single spaces and plain punctuation.
WITH reduce(text = toLower(normalize(typed)),
  swap IN ["_ ", "’'", "‘'", "ʼ'", "‐-", "‑-", "–-"] | replace(text, left(swap, 1), right(swap, 1))
) AS text
WITH trim(reduce(word = '', part IN split(text, ' ') | trim(word + ' ' + part))) AS word
// If no lemma matches, try it without accents, full stops or a possessive, and with hyphens changed.
WITH word, reduce(plain = '', letter IN split(normalize(word, NFKD), '') |
  plain + CASE WHEN letter =~ '\\p{Mn}' THEN '' ELSE letter END) AS plain
WITH word, plain, btrim(plain, '.,;:!?"“”() ') AS bare
WITH [word, plain, replace(plain, '.', ''),
  CASE WHEN bare ENDS WITH "'s" THEN left(bare, size(bare) - 2) ELSE rtrim(bare, "'") END] AS stems
WITH reduce(spellings = [], stem IN stems | spellings + stem
  + [joint IN [' ', '-', ''] | replace(replace(stem, '-', ' '), ' ', joint)]) AS spellings
CALL (spellings) {
  UNWIND range(0, size(spellings) - 1) AS attempt
  WITH spellings[attempt] AS word, min(attempt) AS attempt
  UNWIND ['n', 'v', 'a', 'r'] AS pos
  CALL (word, pos) {
    MATCH (w:Word {lemma: word}) RETURN w
    UNION
    MATCH (w:ForeignWord {lemma: word}) RETURN w
    UNION
    // A word's lookupForms are its inflections, each with a part of speech: went/v.
    CALL db.index.fulltext.queryNodes(
      'tempocut_lookup_forms', '"' + replace(replace(word, '\\', ''), '"', '') + '/' + pos + '"'
    ) YIELD node
    RETURN node AS w
  }
  MATCH (w)-[sense:SENSE]->(s:Synset {pos: pos})
  WITH attempt, w, sense, s ORDER BY w.lemma <> word, w.lemma
  WITH attempt, collect([w, sense, s]) AS found ORDER BY attempt LIMIT 1
  RETURN found
}
UNWIND found AS each
// Add one to every count, because most English senses and all foreign ones have a count of 0.
WITH each[0] AS w, coalesce(each[1].count, 0) + 1 AS weight, each[2] AS s
RETURN head(collect(w.lemma)) AS word, count(DISTINCT s) AS senses,
       round(sum(weight * s.pPast) / sum(weight), 3) AS past,
       round(sum(weight * s.pPresent) / sum(weight), 3) AS present,
       round(sum(weight * s.pFuture) / sum(weight), 3) AS future,
       round(sum(weight * s.pAtemporal) / sum(weight), 3) AS atemporal,
       w.lang AS lang
ORDER BY lang IS NOT NULL, lang
