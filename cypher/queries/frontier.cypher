// Which related synsets fall on opposite sides of the cut, with the most similar scores first?
MATCH (inside:Synset&(Past|Present|Future))-[r]->(outside:Synset) WHERE outside:Atemporal
WITH inside, outside, collect(DISTINCT type(r)) AS relations,
     outside.pAtemporal - inside.pAtemporal AS gap
ORDER BY gap, inside.id, outside.id
LIMIT 50 /* $limit */
RETURN inside.name AS oriented, inside.temporal AS temporal, relations, outside.name AS atemporal,
       round(gap, 3) AS gap
