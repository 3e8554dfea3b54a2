// The senses are about to go, and their keys are how the next wordnet finds this synset.
UNWIND $element AS element
MATCH (s) WHERE elementId(s) = element AND coalesce(s.tempocutKeys, []) = []
SET s.added = nullIf(s.added, 'wordnet')
SET s.tempocutKeys = COLLECT {
  UNWIND s.lemmas AS form
  MATCH (s)<-[sense:SENSE {form: form}]-(:Word) WHERE sense.key IS NOT NULL
  RETURN sense.key
}
