// How often does each relation join two synsets with the same label, not counting the background?
MATCH (a:Synset&(Past|Present|Future))-[r]->(b:Synset)
WITH type(r) AS relation, count(*) AS pairs, count(CASE WHEN b.temporal = a.temporal THEN 1 END) AS same,
     count(CASE WHEN b:Atemporal THEN 1 END) AS atemporal
RETURN relation, pairs, same, atemporal, pairs - same - atemporal AS otherWay,
       round(1.0 * same / pairs, 2) AS kept
ORDER BY kept DESC, relation
