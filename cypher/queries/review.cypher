// Which senses are most worth a look? The least sure labels, the more so on much-used senses.
MATCH (s:Synset) WHERE s.pAtemporal < 0.9 AND s.seedLabel IS NULL AND s.manualLabel IS NULL
UNWIND [['past', s.pPast], ['present', s.pPresent], ['future', s.pFuture], ['atemporal', s.pAtemporal]] AS score
WITH s, score WHERE score[0] <> s.temporal
WITH s, score ORDER BY score[1] DESC
WITH s, collect(score)[0] AS rival,
     reduce(n = 0, count IN [(s)<-[sense:SENSE]-(:Word) | sense.count] | n + coalesce(count, 0)) AS uses
ORDER BY rival[1] * log(uses + e()) DESC, s.id
LIMIT 25 /* $limit */
RETURN s.name AS name, s.temporal AS temporal, rival[0] AS rival, round(rival[1], 2) AS rivalScore,
       uses, s.definition AS definition
