// Events and times come before their sentences, or a killed delete would strand them.
UNWIND $element AS element
MATCH path = (d)-[:CONTAINS*1..2]->(part:Sentence|Event|Time) WHERE elementId(d) = element
WITH part ORDER BY length(path) DESC
RETURN collect(elementId(part)) AS element
