// What differs between two runs on the loaded wordnet? (0 is the last run, -1 the one before.)
WITH -1 /* $before */ AS first, 0 /* $after */ AS second
MATCH (w:Wordnet)
MATCH (a:Run {number: CASE WHEN first > 0 THEN first ELSE w.run + first END}),
      (b:Run {number: CASE WHEN second > 0 THEN second ELSE w.run + second END})
WHERE a.wordnetChecksum = w.checksum AND b.wordnetChecksum = w.checksum
UNWIND ['past', 'present', 'future'] AS label
UNWIND [id IN a[label] | [id, label, null]] + [id IN b[label] | [id, null, label]] AS entry
WITH entry[0] AS id, coalesce(max(entry[1]), 'atemporal') AS before,
     coalesce(max(entry[2]), 'atemporal') AS after
WHERE before <> after
MATCH (s:Synset {id: id})
RETURN s.name AS name, before, after, s.definition AS definition
ORDER BY before, after, name
