// Which sense does each word of a text have? (Name the text by its key.)
MATCH (d:Document {key: '' /* $document */})-[:CONTAINS]->(sentence)-[m:MENTIONS]->(s:Synset)
RETURN m.start AS start, m.end AS end, substring(sentence.text, m.start - sentence.start, m.end - m.start) AS word,
       s.name AS name, s.temporal AS temporal, m.confidence AS confidence, s.definition AS definition
ORDER BY start
