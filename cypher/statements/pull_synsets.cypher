// Returns one list per column, which is far faster than rows. collect() drops nulls, hence coalesce().
MATCH (s:Synset) WHERE $first <= s.id <= $last
RETURN collect(s.id) AS id, collect(coalesce(s.name, s.id)) AS name,
       collect(coalesce(s.pos, 'n')) AS pos, collect(coalesce(s.satellite, false)) AS satellite,
       collect(coalesce(s.lexfile, '')) AS lexfile, collect(coalesce(s.lemmas, [])) AS lemmas,
       collect(coalesce(s.definition, '')) AS definition,
       collect(coalesce(s.examples, [])) AS examples, collect(coalesce(s.ili, '')) AS ili
