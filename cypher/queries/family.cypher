// Which words make up a word's derivational family, and which way does each point?
WITH 'predict' /* $word */ AS typed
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
  MATCH (w)-[:SENSE]->(s:Synset {pos: pos})
  WITH attempt, collect(DISTINCT [w.lemma, s.id]) AS senses ORDER BY attempt LIMIT 1
  RETURN senses
}
// A sense is a pair [word, synset]. Ring n holds the senses that are n derivations away.
WITH reduce(rings = [senses], step IN range(1, 6 /* $depth */) | rings + [COLLECT {
  UNWIND last(rings) AS sense
  MATCH (s:Synset {id: sense[1]})-[r:DERIVATION|DERIVED_FROM|PARTICIPLE_OF]-(other:Synset)
  UNWIND [[startNode(r), r.fromWord, r.toWord], [endNode(r), r.toWord, r.fromWord]] AS way
  WITH [way[2], other.id] AS relative WHERE way[0] = s AND way[1] = sense[0]
  WITH DISTINCT relative WHERE none(ring IN rings WHERE relative IN ring)
  RETURN relative
}]) AS rings
UNWIND range(0, size(rings) - 1) AS steps
UNWIND rings[steps] AS sense
MATCH (s:Synset {id: sense[1]})
RETURN sense[0] AS word, s.pos AS pos, steps, s.name AS name, s.temporal AS temporal,
       s.definition AS definition
ORDER BY steps, word, name
