// A document's sentences, events and times, and those of them that users added something to.
UNWIND $element AS element
MATCH path = (d)-[:CONTAINS*1..2]->(part:Sentence|Event|Time) WHERE elementId(d) = element
// Events and times come before their sentences, or a killed delete would strand them.
WITH part ORDER BY length(path) DESC
WITH part,
  size(labels(part)) > 1
  OR any(key IN keys(part) WHERE NOT key IN [
    'id', 'number', 'start', 'end', 'text', 'orientation', 'pPast', 'pPresent', 'pFuture',
    'pAtemporal', 'type', 'value', 'mod', 'earliest', 'latest', 'class', 'tense', 'aspect',
    'polarity', 'modality'
  ])
  OR EXISTS { (part)-[:!(CONTAINS|TLINK|EVOKES)]-() } AS marked
RETURN collect(elementId(part)) AS all, collect(CASE WHEN marked THEN elementId(part) END) AS marked
