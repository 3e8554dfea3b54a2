// What the Review page shows of each synset.
UNWIND $ids AS id
MATCH (s:Synset {id: id})
RETURN id, coalesce(s.name, id) AS name, coalesce(s.lemmas, []) AS words,
       coalesce(s.definition, '') AS definition, coalesce(s.examples, [])[..2] AS examples,
       s.temporal AS label,
       s.manualLabel IS NOT NULL OR EXISTS { (s)<-[:CORRECTS]-() } AS hasHistory
