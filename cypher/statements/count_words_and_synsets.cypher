RETURN COUNT { (:Word) } + COUNT { (:Synset) } AS nodes
