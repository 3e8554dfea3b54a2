// What is a document's timeline: its times in order, and what happens at, before and after each?
WITH '1' /* $document */ AS document
MATCH (d:Document {id: document})-[:CONTAINS]->(sentence)-[:CONTAINS]->(t:Time)
RETURN t.earliest AS earliest, t.latest AS latest, t.value AS value, t.text AS time,
       [(e:Event)-[link:TLINK]->(t) | e.text + ' ' + link.type] AS events, sentence.text AS sentence
ORDER BY earliest, latest, t.start
