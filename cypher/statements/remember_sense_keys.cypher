// The senses are about to be deleted. Their keys are needed to find this synset in the next wordnet.
UNWIND $element AS element
MATCH (s) WHERE elementId(s) = element AND coalesce(s.tempocutKeys, []) = []
SET s.added = nullIf(s.added, 'wordnet')
SET s.tempocutKeys = COLLECT {
  UNWIND s.lemmas AS form
  MATCH (s)<-[sense:SENSE {form: form}]-(:Word) WHERE sense.key IS NOT NULL
  RETURN sense.key
}
