UNWIND $names AS name
CALL db.awaitIndex(name, 600)
RETURN count(*) AS ready
