// Which relations does a synset have, and to which synsets? (Leave relation empty for all types.)
WITH 'future.n.01' /* $synset */ AS synset, '' /* $relation */ AS wanted
MATCH (s:Synset) WHERE s.name = synset OR s.id = synset
MATCH (s)-[r]-(other:Synset) WHERE wanted IN ['', type(r)]
WITH s, r, other, startNode(r) = s AS outgoing
// Most relations also have an inverse, so list incoming ones only where they have none.
WHERE outgoing OR NOT (s)-->(other) OR type(r) IN ['DERIVED_FROM', 'PARTICIPLE_OF', 'ENTAILS', 'CAUSES',
  'AGENT', 'BODY_PART', 'BY_MEANS_OF', 'DESTINATION', 'EVENT', 'INSTRUMENT', 'LOCATION', 'MATERIAL',
  'PROPERTY', 'RESULT', 'STATE', 'UNDERGOER', 'USES', 'VEHICLE']
RETURN type(r) AS relation, outgoing, r.kind AS kind, r.fromWord AS fromWord, r.toWord AS toWord,
       other.name AS name, other.lemmas AS words, other.temporal AS temporal,
       other.definition AS definition,
       COUNT { (other)-[next]->(third:Synset) WHERE type(next) = type(r) AND third <> s } AS further
ORDER BY relation, outgoing DESC, kind, name, fromWord, toWord
