// What a person needs to label each synset, and the ids that `correct --file` needs to find it.
UNWIND $ids AS id
MATCH (s:Synset {id: id})
RETURN s.name AS name, s.lemmas AS words, s.definition AS definition, s.examples AS examples,
       reduce(n = 0, count IN [(s)<-[sense:SENSE]-(:Word) | sense.count] | n + coalesce(count, 0)) AS uses,
       COLLECT {
         MATCH (s)<-[sense:SENSE]-(:Word) WHERE sense.key IS NOT NULL
         RETURN sense.key ORDER BY sense.form <> s.lemmas[0], sense.key
       }[0] AS sense_key,
       s.ili AS ili, s.id AS synset
