MATCH (s:Synset) WHERE s.id STARTS WITH 'user-'
RETURN s.id AS id, s.addedFrom AS file,
       [it IN [s.temporal, s.seedLabel, s.manualLabel] | toLower(toStringOrNull(it))] AS labels,
       toFloatList([s.pPast, s.pPresent, s.pFuture, s.pAtemporal]) AS scores,
       [(s)<-[:SENSE]-(w:Word) | w.lemma] AS lemmas
