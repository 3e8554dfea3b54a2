// Ranges of ids that hold $size synsets each.
MATCH (s:Synset) WHERE s.id >= ''
WITH s.id AS id ORDER BY id
WITH collect(id) AS ids
UNWIND range(0, size(ids) - 1, $size) AS start
RETURN ids[start] AS first, coalesce(ids[start + $size - 1], ids[-1]) AS last
