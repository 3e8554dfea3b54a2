// The grouping by betweenWords keeps the two lists of words either full or empty.
MATCH (a:Synset) WHERE $first <= a.id <= $last
MATCH (a)-[r]->(b:Synset) WHERE b.id >= ''
RETURN type(r) AS type, r.kind AS kind,
       r.fromWord IS NOT NULL AND r.toWord IS NOT NULL AS betweenWords,
       collect(a.id) AS source, collect(b.id) AS target,
       collect(r.fromWord) AS fromWord, collect(r.toWord) AS toWord
