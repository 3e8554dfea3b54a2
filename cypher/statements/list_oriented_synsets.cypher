MATCH (s:Synset&(Past|Present|Future)) WHERE s.id IS NOT NULL AND s.temporal IS NOT NULL
WITH s, [(s)<-[sense:SENSE]-(:Word) WHERE sense.key IS NOT NULL | sense.key] AS keys
RETURN CASE keys WHEN [] THEN [s.id] ELSE keys END AS names, s.temporal AS label,
       s.id STARTS WITH 'user-' AS isOwn
