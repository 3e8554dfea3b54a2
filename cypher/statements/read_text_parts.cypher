// Each document and what it contains, with all of their relationships. With $oursOnly, the nodes
// that a user added to a document are left out.
UNWIND $element AS document
MATCH (d) WHERE elementId(d) = document
CALL (d) {
  RETURN d AS n
  UNION
  MATCH (d)-[path:CONTAINS*1..2]->(n:Sentence|Event|Time|Range)
  WHERE NOT $oursOnly OR all(r IN path WHERE r.tempocutOriginal IS NOT NULL)
  RETURN n
}
RETURN document, elementId(n) AS element, labels(n) AS labels, properties(n) AS properties,
       [(n)-[r]-() |
         [elementId(r), type(r), elementId(startNode(r)), elementId(endNode(r)), properties(r)]
       ] AS links
