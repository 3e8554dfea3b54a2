// Which pairs of antonyms have one past sense and one future sense?
MATCH (past:Synset&Past)-[r:ANTONYM]->(future:Future)
RETURN r.fromWord AS pastWord, r.toWord AS futureWord, past.name AS past, future.name AS future
ORDER BY past, pastWord, futureWord
