// In which sentence frames is each sense of a verb used?
WITH toLower(replace(trim('foresee' /* $word */), '_', ' ')) AS word
CALL (word) {
  MATCH (w:Word {lemma: word}) RETURN w
  UNION
  // A word's lookupForms are its inflections, each with a part of speech: went/v.
  CALL db.index.fulltext.queryNodes(
    'tempocut_lookup_forms', '"' + replace(replace(word, '\\', ''), '"', '') + '/v"'
  ) YIELD node
  RETURN node AS w
}
MATCH (w)-[sense:SENSE]->(s:Synset)
UNWIND sense.frames AS frame
RETURN sense.form AS verb, s.name AS name, s.id AS synset, frame, s.definition AS definition
ORDER BY w.lemma <> word, w.lemma, sense.rank
