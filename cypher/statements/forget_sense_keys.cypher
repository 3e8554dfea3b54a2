UNWIND $element AS element
MATCH (s) WHERE elementId(s) = element
REMOVE s.tempocutKeys
