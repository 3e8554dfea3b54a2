// A link is [source, target, type, confidence].
UNWIND $link AS link
MATCH (source) WHERE elementId(source) = link[0]
MATCH (target) WHERE elementId(target) = link[1]
CREATE (source)-[:TLINK {type: link[2], confidence: link[3]}]->(target)
