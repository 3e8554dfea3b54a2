// Which definitions hold all of these words?
WITH 'near future' /* $text */ AS text
// Quote each word, so that its punctuation is not read as search syntax.
WITH reduce(terms = '""', word IN split(replace(replace(text, '"', ' '), '\\', ' '), ' ') |
  terms + ' +"' + word + '"') AS terms
// Neo4j 2026.10 deprecates queryNodes, but 5.26 has no other way to search the index.
CALL db.index.fulltext.queryNodes('tempocut_definitions', terms, {limit: 25 /* $limit */})
YIELD node AS s, score
RETURN s.name AS name, s.temporal AS temporal, s.definition AS definition
ORDER BY score DESC, name
