// The other indexes. They are created after the load, which takes one pass each.
CREATE INDEX tempocut_synset_name IF NOT EXISTS FOR (s:Synset) ON (s.name);
CREATE INDEX tempocut_synset_ili IF NOT EXISTS FOR (s:Synset) ON (s.ili);
CREATE INDEX tempocut_synset_manual IF NOT EXISTS FOR (s:Synset) ON (s.manualLabel);
CREATE INDEX tempocut_synset_added IF NOT EXISTS FOR (s:Synset) ON (s.added);
CREATE INDEX tempocut_foreign_lemma IF NOT EXISTS FOR (w:ForeignWord) ON (w.lemma);
CREATE INDEX tempocut_sense_key IF NOT EXISTS FOR ()-[s:SENSE]-() ON (s.key);
CREATE FULLTEXT INDEX tempocut_definitions IF NOT EXISTS FOR (s:Synset) ON EACH [s.definition]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}};
// Only a full-text index looks inside a list. With this analyzer, each item is one term.
CREATE FULLTEXT INDEX tempocut_lookup_forms IF NOT EXISTS FOR (w:Word) ON EACH [w.lookupForms]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'keyword'}};
