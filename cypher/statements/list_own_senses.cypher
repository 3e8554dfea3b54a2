// The senses that a user added, and has not yet decided on.
MATCH (s:Synset {added: 'user'}) WHERE s.manualLabel IS NULL
RETURN s.id AS id ORDER BY id
