// A cache key for the wordnet. It also changes when users add synsets.
RETURN head(COLLECT { MATCH (w:Wordnet) RETURN w.checksum }) AS checksum, COUNT { (:Synset) } AS synsets
