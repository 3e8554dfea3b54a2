// $used maps a synset's id to the correction that the run used.
MATCH (run:Run {scheme: 'temporal', number: $number}) WHERE run.tempocutVersion IS NOT NULL
SET run.finished = true
WITH run
MATCH (entry:TempocutCorrection {scheme: 'temporal'}) WHERE entry.run IS NULL
MATCH (entry)-[:CORRECTS]->(s:Synset) WHERE entry.label = $used[s.id]
  AND NOT EXISTS {
    (s)<-[:CORRECTS]-(later:TempocutCorrection {scheme: 'temporal'}) WHERE later.number > entry.number
  }
SET entry.run = $number
