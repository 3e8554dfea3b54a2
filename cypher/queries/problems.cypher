// What is broken in the wordnet: relation types, inverses, hypernym cycles, words or definitions?
MATCH (manifest:TempocutManifest) WHERE manifest.relationTypes IS NOT NULL
WITH manifest.relationTypes AS types, manifest.sourceProblems AS ofSource LIMIT 1
CALL (types) {
  WITH {
    HYPERNYM: 'HYPONYM', HYPONYM: 'HYPERNYM', TROPONYM: 'HYPERNYM',
    INSTANCE_HYPERNYM: 'INSTANCE_HYPONYM', INSTANCE_HYPONYM: 'INSTANCE_HYPERNYM',
    PART_MERONYM: 'PART_HOLONYM', PART_HOLONYM: 'PART_MERONYM',
    MEMBER_MERONYM: 'MEMBER_HOLONYM', MEMBER_HOLONYM: 'MEMBER_MERONYM',
    SUBSTANCE_MERONYM: 'SUBSTANCE_HOLONYM', SUBSTANCE_HOLONYM: 'SUBSTANCE_MERONYM',
    DOMAIN: 'DOMAIN_MEMBER', DOMAIN_MEMBER: 'DOMAIN', ANTONYM: 'ANTONYM', ATTRIBUTE: 'ATTRIBUTE',
    DERIVATION: 'DERIVATION', SIMILAR_TO: 'SIMILAR_TO', VERB_GROUP: 'VERB_GROUP'
  } AS inverses
  MATCH (s:Synset)
  // A verb's hyponym is called a troponym.
  WITH s, inverses, [(s)<-[r]-(other) | [other, replace(type(r), 'TROPO', 'HYPO')]] AS incoming
  MATCH (s)-[r]->(other:Synset)
  WITH s, other, type(r) AS type, inverses[type(r)] AS inverse, incoming
  WHERE CASE WHEN inverse IS NULL THEN NOT type IN types ELSE NOT [other, inverse] IN incoming END
  RETURN DISTINCT s, ' ' + type + ' ' + other.id AS place,
    CASE WHEN inverse IS NULL THEN 'unknown relation type' ELSE 'missing inverse' END AS problem,
    type + ' to ' + coalesce(other.name, other.id) + coalesce(' has no ' + CASE
      WHEN inverse = 'HYPONYM' AND other.pos = 'v' THEN 'TROPONYM' ELSE inverse END + ' back', ''
    ) AS detail
  UNION ALL
  MATCH (s:Synset) WHERE EXISTS { (s)<-[:HYPERNYM|INSTANCE_HYPERNYM]-() }
  MATCH cycle = (s)-[:HYPERNYM|INSTANCE_HYPERNYM*]->(s)
  WITH s, cycle ORDER BY length(cycle)
  WITH s, collect(nodes(cycle)) AS cycles
  // Each cycle is listed once, at its lowest id.
  WHERE all(cycle IN cycles WHERE all(member IN cycle WHERE s.id <= member.id))
  RETURN s, '' AS place, 'hypernym cycle' AS problem,
    reduce(text = coalesce(s.name, s.id), up IN tail(cycles[0]) |
      text + ' > ' + coalesce(up.name, up.id)) AS detail
  UNION ALL
  MATCH (s:Synset)
  UNWIND [
    CASE WHEN NOT EXISTS { (s)<-[:SENSE]-(:Word) } THEN 'no word' END,
    CASE WHEN trim(coalesce(toStringOrNull(s.definition), '')) = '' THEN 'no definition' END,
    CASE WHEN s.id IS NULL THEN 'no id' END
  ] AS problem
  WITH s, problem WHERE problem IS NOT NULL
  RETURN s, '' AS place, problem, null AS detail
}
WITH problem, s, detail, coalesce(problem + ': ' + s.id + place IN ofSource, false) AS inSource
// Wordnets state some relations in one direction only.
WHERE NOT (inSource AND problem = 'missing inverse')
RETURN problem, coalesce(s.name, s.id) AS name, s.id AS synset, inSource, detail
ORDER BY inSource, problem, name, detail
