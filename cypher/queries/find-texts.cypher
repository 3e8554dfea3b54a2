// Which texts contain given words, a sentence with a given orientation, or a word with a given label? (Empty filters are ignored.)
// With whole = 1, the text as a whole must have the orientation.
WITH '' /* $text */ AS text, '' /* $source */ AS source, '' /* $first */ AS first, '' /* $last */ AS last,
     '' /* $orientation */ AS orientation, 0 /* $whole */ AS whole, '' /* $wordLabel */ AS wordLabel
// Texts with no date have the day 'undated', which sorts after every real day.
WITH *, CASE WHEN last <> '' THEN last WHEN first <> '' THEN '9999-12-31' ELSE 'undated' END AS end,
  // Each word stands for its inflections and possessives too: "ship" finds "shipped" and "ship's".
  COLLECT {
    UNWIND split(toLower(replace(replace(replace(text, '"', ' '), '\\', ' '), '’', "'")), ' ') AS word
    WITH word WHERE word =~ '.*[\\p{L}\\p{N}].*'
    OPTIONAL MATCH (w:Word {lemma: word})
    RETURN [word] + [form IN coalesce(w.lookupForms, []) | left(form, size(form) - 2)]
  } AS sought
WITH *, reduce(terms = '""', forms IN sought | terms + ' +(' + reduce(either = '', form IN forms |
  either + '"' + form + '" "' + form + '\'s" ' + replace('"' + form + '" "' + form + '\'s" ', "'", '’')
) + ')') AS terms
CALL (text, first, end, terms) {
  WITH text WHERE trim(text) = ''
  MATCH (d:Document) WHERE first <= d.day <= end AND d.key IS NOT NULL
  RETURN d, d.day AS day, d.key AS key
  UNION ALL
  // The full-text index does not exist until a text has been stored.
  WITH text WHERE trim(text) <> '' AND EXISTS { (d:Document WHERE d.day IS NOT NULL AND d.key IS NOT NULL) }
  CALL db.index.fulltext.queryNodes('tempocut_texts', terms) YIELD node AS d
  WHERE first <= d.day <= end
  RETURN d, d.day AS day, d.key AS key
}
WITH d, day, key, sought, orientation, wordLabel
WHERE (source = '' OR d.source = source)
  AND (orientation = '' OR d.orientation = orientation
    OR (whole = 0 AND (d)-[:CONTAINS]->(:Sentence {orientation: orientation})))
  AND (wordLabel = '' OR (d)-[:CONTAINS]->()-[:MENTIONS]->({temporal: wordLabel}))
ORDER BY day, key SKIP 0 /* $skip */ LIMIT 50 /* $limit */
RETURN key, d.id AS document, d.source AS source, d.date AS date, d.orientation AS orientation,
  left(d.text, 200) AS opening,
  // The first sentence that passes the filters, preferring one that contains a search word.
  head(COLLECT {
    WITH d WHERE sought <> [] OR orientation + wordLabel <> ''
    MATCH (d)-[:CONTAINS]->(sentence:Sentence)
    WHERE orientation IN ['', sentence.orientation]
      AND (wordLabel = '' OR (sentence)-[:MENTIONS]->({temporal: wordLabel}))
    WITH sentence, replace(toLower(sentence.text), '’', "'") AS lower
    RETURN sentence.text
    ORDER BY size([forms IN sought WHERE any(form IN forms WHERE
      CASE WHEN lower CONTAINS form THEN lower =~ '(?sU).*(?<!\\w)\\Q' + form + '\\E(?!\\w).*' END
    )]) DESC, sentence.start
    LIMIT 1
  }) AS sentence
