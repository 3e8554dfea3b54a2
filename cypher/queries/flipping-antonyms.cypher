// Which antonyms flip past and future?
MATCH (past:Synset&Past)-[r:ANTONYM]->(future:Future)
RETURN r.fromWord AS pastWord, r.toWord AS futureWord, past.name AS past, future.name AS future
ORDER BY past, pastWord, futureWord
