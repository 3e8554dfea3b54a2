// Which descendants of a synset have a label other than atemporal, or a scheme's background?
WITH 'time.n.05' /* $synset */ AS synset
MATCH (top:Synset) WHERE top.name = synset OR top.id = synset
MATCH (top)-[:HYPONYM|TROPONYM|INSTANCE_HYPONYM*]->(s:Synset&(Past|Present|Future))
RETURN DISTINCT s.name AS name, s.temporal AS temporal, s.definition AS definition
ORDER BY temporal, name
