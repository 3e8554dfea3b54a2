// The values that users may have edited. Each row starts with an element id and identifying keys.
MATCH (s:Synset) WHERE $first <= s.id <= $last
WITH collect([elementId(s), s.id, [key IN $Synset | s[key]]]) AS synsets, collect(s) AS page
CALL (page) {
  UNWIND page AS s
  MATCH (s)<-[r:SENSE]-(w:Word)
  RETURN collect([elementId(r), s.id + ' ' + w.lemma, [key IN $SENSE | r[key]]]) AS senses,
         collect(CASE WHEN w.forms IS NOT NULL OR r.forms IS NOT NULL
           THEN [elementId(w), w.lemma, [key IN $Word | w[key]]] END) AS words
}
RETURN synsets AS Synset, senses AS SENSE, words AS Word
