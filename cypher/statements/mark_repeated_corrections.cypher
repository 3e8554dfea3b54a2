// Once such an entry is overturned, the file that repeated it is known to be out of date.
UNWIND $entries AS wanted
MATCH (:Synset {id: wanted[0]})<-[:CORRECTS]-(entry:TempocutCorrection {scheme: 'temporal'})
WHERE entry.number = wanted[1]
SET entry.inFile = true
