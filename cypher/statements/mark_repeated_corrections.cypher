// Marks the entries that a file repeated. If one is changed later, that file is out of date.
UNWIND $entries AS wanted
MATCH (:Synset {id: wanted[0]})<-[:CORRECTS]-(entry:TempocutCorrection {scheme: 'temporal'})
WHERE entry.number = wanted[1]
SET entry.inFile = true
