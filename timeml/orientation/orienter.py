"""The orientation of each sentence, and of a whole text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tempocut.common.labels import LABELS, Label
from tempocut.lexicon.cache import open_lexicon
from tempocut.timeml.annotations import Document, Sentence
from tempocut.timeml.blocks import placed_sentences
from tempocut.timeml.encoder.model import EncodedSentence
from tempocut.timeml.learning.linear import Choices, Classifier
from tempocut.timeml.orientation.features import VECTOR_NAME, Described, Describer, as_table
from tempocut.timeml.orientation.spans import ParsedSpan
from tempocut.timeml.parsing import batches

MODEL = "orientation"
SHIPPED = Path(__file__).parent

_WORDLESS = {label: float(label == Label.ATEMPORAL) for label in LABELS}
# Atemporal sentences, such as greetings and links, say little about a whole text's direction.
_WEIGHTS = {Label.PAST: 1.0, Label.PRESENT: 0.5, Label.FUTURE: 1.0, Label.ATEMPORAL: 0.2}


class Orienter:
    """A linear classifier on top of the encoder. Threads may share one."""

    def __init__(self, classifier: Classifier) -> None:
        self._classifier = classifier
        all_features = VECTOR_NAME.format(0) in classifier.features
        self._describer = Describer(open_lexicon(), all_features=all_features)

    def classify(self, texts: Sequence[Iterable[EncodedSentence]]) -> list[list[Sentence]]:
        """Return the orientation and scores of each text's sentences."""
        classified: list[list[Sentence]] = [[] for _ in texts]
        owned = ((own, one) for own, text in zip(classified, texts, strict=True) for one in text)
        for batch in batches(owned, lambda pair: len(pair[1].text)):
            owners, sentences = zip(*batch, strict=True)
            found = classify_described(self._classifier, self._describer.describe(sentences))
            for own, sentence in zip(owners, found, strict=True):
                own.append(sentence)
        return classified


def classify_described(
    classifier: Classifier, sentences: Sequence[Described]
) -> Iterator[Sentence]:
    """Yield the orientation and scores of sentences that are already described."""
    if sentences:
        items, values = as_table(sentences)
        yield from scored_sentences(sentences, classifier.predict(items, values=values)[MODEL])


def scored_sentences(
    sentences: Sequence[Described | ParsedSpan], choices: Choices
) -> Iterator[Sentence]:
    """Give each sentence its row of probabilities. One with no word and no time is atemporal."""
    rows = zip(*(choices.of(label).tolist() for label in LABELS), strict=True)
    for sentence, row in zip(sentences, rows, strict=True):
        scores = _shares(row) if sentence.has_words else dict(_WORDLESS)
        yield Sentence(sentence.start, sentence.end, best(scores), scores)


def with_orientation(document: Document, classified: Iterable[Sentence]) -> Document:
    """Return the document with its sentences, and the orientation that they add up to."""
    sentences = list(placed_sentences(document, classified))
    return replace(document, sentences=sentences, orientation=best(text_scores(sentences)))


def text_scores(sentences: Sequence[Sentence]) -> dict[Label, float]:
    """Average the sentences' scores, giving more weight to long ones and those with a direction.

    Headings, tables and code count only in a text that has nothing else.
    """
    sentences = [one for one in sentences if one.kind.is_running_text] or sentences
    if len(sentences) < 2:
        return dict(sentences[0].scores if sentences else _WORDLESS)
    totals = [0.0] * len(LABELS)
    for sentence in sentences:
        directedness = sum(_WEIGHTS[label] * score for label, score in sentence.scores.items())
        weight = directedness * (sentence.end - sentence.start)
        for index, label in enumerate(LABELS):
            totals[index] += weight * sentence.scores[label]
    return _shares(totals)


def _shares(amounts: Sequence[float]) -> dict[Label, float]:
    total = sum(amounts)
    return {label: amount / total for label, amount in zip(LABELS, amounts, strict=True)}


def best(scores: dict[Label, float]) -> Label:
    """Return the label with the highest score."""
    return max(scores, key=scores.__getitem__)
