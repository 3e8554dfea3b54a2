// The unique keys of synsets and words.
CREATE CONSTRAINT tempocut_synset_id IF NOT EXISTS FOR (s:Synset) REQUIRE s.id IS UNIQUE;
CREATE CONSTRAINT tempocut_word_lemma IF NOT EXISTS FOR (w:Word) REQUIRE w.lemma IS UNIQUE;
