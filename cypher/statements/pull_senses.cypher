MATCH (s:Synset) WHERE $first <= s.id <= $last
MATCH (s)<-[sense:SENSE]-(w:Word)
WITH s, sense, coalesce(sense.form, w.lemma) AS form WHERE form IS NOT NULL
RETURN collect(s.id) AS synset, collect(form) AS form, collect(coalesce(sense.key, '')) AS key,
       collect(coalesce(sense.rank, 1)) AS rank, collect(coalesce(sense.count, 0)) AS count,
       collect(coalesce(sense.position, '')) AS position, collect(coalesce(sense.forms, '')) AS forms,
       // Few senses have these, so they come as rows. A user may have set a string for a list.
       collect(CASE WHEN $details AND coalesce(sense.frames, sense.pronunciations) IS NOT NULL
         THEN [s.id, form] + [list IN [sense.frames, sense.pronunciations, sense.varieties]
                              | toStringList([] + coalesce(list, []))]
       END) AS details
