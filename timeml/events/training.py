"""The event models' examples, from annotated documents."""

from collections import Counter
from collections.abc import Sequence

from tempocut.common.progress import log
from tempocut.timeml.annotations import Document
from tempocut.timeml.datasets import AnnotatedCorpus
from tempocut.timeml.events.features import (
    ENCODER_OUTPUTS,
    encoder_scores,
    form_features,
    word_features,
)
from tempocut.timeml.events.finder import FORM_ATTRIBUTES, FORM_MODEL, WORD_MODEL, candidates
from tempocut.timeml.learning.fitting import Examples
from tempocut.timeml.parsing import Parse

# The weight of a machine-made label. A human annotator's label weighs 1.
_SILVER_WEIGHT = 0.5
_MIN_EVENTS_TO_CHECK = 5


class EventTrainer:
    """Gathers the examples of both event models."""

    def __init__(
        self, corpora: Sequence[AnnotatedCorpus], extent_learner: str | None, *, encoder: bool
    ) -> None:
        self.examples = {
            WORD_MODEL: Examples(
                ("event", "event_class"),
                extents=("event",),
                extent_learner=extent_learner,
                reads_encoder=encoder,
                encoder_outputs=ENCODER_OUTPUTS if encoder else (),
            ),
            FORM_MODEL: Examples(FORM_ATTRIBUTES),
        }
        # A corpus with no PASTPART, such as AQUAINT, defines the tenses differently.
        lacking = [corpus for corpus in corpora if not _has_participles(corpus)]
        self._other_tenses = lacking if len(lacking) < len(corpora) else []
        for corpus in self._other_tenses:
            if not corpus.silver:
                log.info("%s never uses PASTPART, so it does not train tense", corpus.name)

    def learn(self, parse: Parse, document: Document, corpus: AnnotatedCorpus, number: int) -> None:
        """Add the examples of a corpus's document. `number` assigns it to a fold."""
        words, forms = self.examples[WORD_MODEL], self.examples[FORM_MODEL]
        weight = _SILVER_WEIGHT if corpus.silver else 1.0
        marked = {parse.head_of(event.start, event.end): event for event in document.events}
        for sentence in candidates(parse, document.times):
            words.start_chain()
            rows = encoder_scores(parse, sentence).tolist()
            for token, scores in zip(sentence, rows, strict=True):
                features = word_features(parse, token)
                words.add(features, number, trusted=not corpus.silver, encoder_scores=scores)
                words.answer("event", "yes" if token in marked else "no", weight)
                if token in marked:
                    words.answer("event_class", marked[token].event_class, weight)
        if corpus.silver:
            return
        unreliable = {"tense": corpus in self._other_tenses, "polarity": _is_inverted(document)}
        for token, event in marked.items():
            forms.add(form_features(parse, token), number, trusted=True)
            for name in FORM_ATTRIBUTES:
                if not unreliable.get(name) and (value := getattr(event, name)) != "":
                    forms.answer(name, value or "")


def _has_participles(corpus: AnnotatedCorpus) -> bool:
    return any(e.tense == "PASTPART" for document in corpus.documents for e in document.events)


def _is_inverted(document: Document) -> bool:
    """Detect inverted polarity: a third of AQUAINT's files mark nearly every event negative."""
    counts = Counter(event.polarity for event in document.events)
    return counts.total() >= _MIN_EVENTS_TO_CHECK and counts["NEG"] > 2 * counts["POS"]
