MATCH (s:Synset) WHERE $first <= s.id <= $last
MATCH (s)<-[sense:SENSE]-(w:Word)
WITH s, sense, coalesce(sense.form, w.lemma) AS form WHERE form IS NOT NULL
RETURN collect(s.id) AS synset, collect(form) AS form, collect(coalesce(sense.key, '')) AS key,
       collect(coalesce(sense.rank, 1)) AS rank, collect(coalesce(sense.count, 0)) AS count,
       collect(coalesce(sense.position, '')) AS position, collect(coalesce(sense.forms, '')) AS forms
