UNWIND $rows AS row
MERGE (s:Synset {id: row.synset.id})
SET s += row.synset
WITH s, row
// A word that is removed from the synset is deleted, unless something else still uses it.
CALL (s, row) {
  MATCH (s)<-[r:SENSE]-(w:Word) WHERE NOT w.lemma IN [word IN row.words | word.lemma]
  DELETE r
  WITH w WHERE NOT EXISTS { (w)--() } AND all(key IN keys(w) WHERE key IN ['lemma', 'lookupForms'])
  DELETE w
}
UNWIND row.words AS word
MERGE (w:Word {lemma: word.lemma})
FOREACH (form IN word.lookupForms |
  SET w.lookupForms = [other IN coalesce(w.lookupForms, []) WHERE other <> form] + form)
MERGE (w)-[r:SENSE]->(s)
SET r += word.sense, r.count = coalesce(r.count, 0)
