// What tells one state of the wordnet from another, for caches. Users may add synsets.
RETURN head(COLLECT { MATCH (w:Wordnet) RETURN w.checksum }) AS checksum, COUNT { (:Synset) } AS synsets
