CREATE INDEX $index IF NOT EXISTS FOR (s:Synset) ON (s.manualLabel)
