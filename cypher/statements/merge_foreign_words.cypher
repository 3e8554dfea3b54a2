// A word is [lemma, language], and each of its senses is [synset, written form].
UNWIND range(0, size($word) - 1) AS i
MERGE (w:ForeignWord {lemma: $word[i][0], lang: $word[i][1]})
WITH w, i
UNWIND $senses[i] AS sense
MATCH (s:Synset {id: sense[0]})
MERGE (w)-[r:SENSE]->(s)
ON CREATE SET r.form = sense[1]
