// Corrections that a solve would ignore: the property's name is misspelt, or it is on a word.
UNWIND $misspelt AS key
MATCH (s:Synset) WHERE s[key] IS NOT NULL
RETURN s.name AS name, key
UNION
MATCH (w:Word) WHERE w.manualLabel IS NOT NULL
RETURN 'the word ' + w.lemma AS name, 'manualLabel' AS key
