// The nodes' labels, properties and relationships, to be saved before the nodes are deleted.
UNWIND $element AS element
MATCH (n) WHERE elementId(n) = element
RETURN [label IN labels(n) | replace(label, 'TempocutHeld', 'Synset')] AS labels,
       properties(n) AS properties,
       [(n)-[r]-(other) WHERE $withRelationships | {
         type: type(r), outgoing: startNode(r) = n, properties: properties(r),
         other: {labels: labels(other), properties: properties(other)}
       }] AS relationships
