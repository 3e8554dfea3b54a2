// Which synsets have a given label, most used first? (Empty filters are ignored.)
WITH 'future' /* $label */ AS label, '' /* $pos */ AS pos, '' /* $lexfile */ AS lexfile,
     '' /* $otherScheme */ AS other, '' /* $otherLabel */ AS otherLabel
MATCH (s:Synset {temporal: label})
WHERE pos IN ['', s.pos] AND lexfile IN ['', s.lexfile] AND (other = '' OR s[other] = otherLabel)
WITH s, reduce(n = 0, count IN [(s)<-[sense:SENSE]-(:Word) | sense.count] | n + coalesce(count, 0)) AS uses
ORDER BY uses DESC, s.id
SKIP 0 /* $skip */ LIMIT 50 /* $limit */
RETURN s.name AS name, s.temporal AS temporal, s.lemmas AS words, uses, s.definition AS definition
