UNWIND $element AS element
MATCH ()-[r]->() WHERE elementId(r) = element
DELETE r
