// What is a document's timeline: its times in order, and what happens at, before and after each?
// Give the document's key or id. If several documents have that id, their keys are listed instead.
WITH '1' /* $document */ AS document
WITH COLLECT { MATCH (d:Document {key: document}) WHERE d.textChecksum IS NOT NULL RETURN d } AS keyed,
     COLLECT { MATCH (d:Document {id: document}) WHERE d.textChecksum IS NOT NULL RETURN d } AS named
WITH CASE WHEN keyed = [] THEN named ELSE keyed END AS found
UNWIND found AS d
WITH d, size(found) = 1 AS alone
CALL (d, alone) {
  MATCH (d)-[:CONTAINS]->(sentence:Sentence)-[:CONTAINS]->(t:Time) WHERE alone
  RETURN t.earliest AS earliest, t.latest AS latest, t.value AS value, t.text AS time,
         COLLECT {
           MATCH (e:Event)-[link:TLINK]->(t) RETURN e.text + ' ' + link.type ORDER BY e.start
         } AS events,
         sentence.text AS sentence, [t.earliestEpoch, t.latestEpoch, t.start] AS place
  UNION ALL
  // A link to the document is a link to its date. An event with no such link, and none to a time,
  // is placed by its tense.
  WITH d WHERE alone
  WITH d, COLLECT {
    MATCH (d)-[:CONTAINS]->(:Sentence)-[:CONTAINS]->(e:Event)
    OPTIONAL MATCH (e)-[link:TLINK]->(d)
    WITH e, coalesce(link.type, CASE WHEN NOT EXISTS { (e)-[:TLINK]-(:Time) } THEN
      CASE e.tense WHEN 'PAST' THEN 'BEFORE (by tense)' WHEN 'FUTURE' THEN 'AFTER (by tense)' END
    END) AS relation
    WHERE relation IS NOT NULL
    RETURN e.text + ' ' + relation ORDER BY e.start
  } AS events
  WHERE events <> []
  RETURN d.date AS earliest, d.date AS latest, d.date AS value, "the text's date" AS time, events,
         null AS sentence, [d.dateEpoch, d.dateEpoch, -1] AS place
  UNION ALL
  WITH d WHERE NOT alone
  RETURN null AS earliest, null AS latest, null AS value,
         'several texts have this id; give a key' AS time, [] AS events,
         left(d.text, 100) AS sentence, [d.dateEpoch] AS place
}
RETURN earliest, latest, value, time, events, d.key AS key, d.source AS source, sentence
ORDER BY place, source, key
