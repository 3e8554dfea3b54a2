// Which senses does a word have, and which way does each point?
WITH 'tomorrow' /* $word */ AS typed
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
    // A word's lookupForms are its inflections, each with a part of speech: went/v.
    CALL db.index.fulltext.queryNodes(
      'tempocut_lookup_forms', '"' + replace(replace(word, '\\', ''), '"', '') + '/' + pos + '"'
    ) YIELD node
    RETURN node AS w
  }
  MATCH (w)-[sense:SENSE]->(s:Synset {pos: pos})
  WITH attempt, s ORDER BY size(split('nvar', pos)[0]), w.lemma <> word, w.lemma, sense.rank
  WITH attempt, collect(DISTINCT s) AS synsets ORDER BY attempt LIMIT 1
  RETURN synsets
}
UNWIND synsets AS s
RETURN s.name AS name, s.id AS synset, s.temporal AS temporal,
       round(s.pPast, 3) AS past,
       round(s.pPresent, 3) AS present,
       round(s.pFuture, 3) AS future,
       s.definition AS definition
