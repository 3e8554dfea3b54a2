// Which senses with a given label are used most by the events in the stored texts?
MATCH (e:Event)-[:EVOKES]->(s:Synset {temporal: 'future' /* $label */})
RETURN s.name AS name, count(*) AS uses, collect(DISTINCT toLower(e.text))[..5] AS words,
       s.definition AS definition
ORDER BY uses DESC, name
LIMIT 25 /* $limit */
