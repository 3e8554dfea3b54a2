"""The orientation of each sentence, and of the text that they make."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from operator import attrgetter
from pathlib import Path

from tempocut.common.labels import LABELS, Label
from tempocut.lexicon.opening import open_lexicon
from tempocut.timeml.annotations import Document, Sentence, Time
from tempocut.timeml.linear import Classifier
from tempocut.timeml.orientation.features import Describer
from tempocut.timeml.orientation.senses import SenseChooser
from tempocut.timeml.parsing import Parse

MODEL = "orientation"
SHIPPED = Path(__file__).parent

_CHUNK = 512
_CLOSERS = frozenset(".!?…\"'”’)]")
_WORDLESS = {label: float(label == Label.ATEMPORAL) for label in LABELS}
# A greeting, a link or an aside says less of a text's direction than a sentence that has one.
_SAY = {Label.PAST: 1.0, Label.PRESENT: 0.5, Label.FUTURE: 1.0, Label.ATEMPORAL: 0.2}


class Orienter:
    """Judges sentences with the shipped model, or that in a folder. Threads may share one."""

    def __init__(self, models: Path | None = None) -> None:
        self._classifier = Classifier.load(models or SHIPPED, MODEL)
        lexicon = open_lexicon()
        self._describer = Describer(lexicon, SenseChooser(lexicon))

    def orient(self, parse: Parse, document: Document) -> Document:
        """Return a parsed document, which has its times, with its sentences and orientation."""
        spans = sentence_spans(parse, document.text)
        sentences: list[Sentence] = []
        while chunk := list(islice(spans, _CHUNK)):
            sentences += self.judge(parse, document, chunk)
        return replace(document, sentences=sentences, orientation=best(text_scores(sentences)))

    def judge(self, parse: Parse, document: Document, spans: Sequence[range]) -> list[Sentence]:
        """Judge each of some runs of tokens as one sentence."""
        times = [times_among(parse, tokens, document.times) for tokens in spans]
        items = [
            self._describer.features(parse, tokens, found, document.date)
            for tokens, found in zip(spans, times, strict=True)
        ]
        choices = self._classifier.predict(items)[MODEL]
        rows = zip(*(choices.of(label).tolist() for label in LABELS), strict=True)
        sentences = []
        for tokens, found, row in zip(spans, times, rows, strict=True):
            start, end = parse.starts[tokens[0]], parse.ends[tokens[-1]]
            has_words = found or any(map(str.isalpha, document.text[start:end]))
            scores = _shares(row) if has_words else dict(_WORDLESS)
            sentences.append(Sentence(start, end, best(scores), scores))
        return sentences


def text_scores(sentences: Sequence[Sentence]) -> dict[Label, float]:
    """Average the sentences' scores, giving more say to long ones and those with a direction."""
    if len(sentences) < 2:
        return dict(sentences[0].scores if sentences else _WORDLESS)
    totals = [0.0] * len(LABELS)
    for sentence in sentences:
        say = sum(_SAY[label] * score for label, score in sentence.scores.items())
        weight = say * (sentence.end - sentence.start)
        for index, label in enumerate(LABELS):
            totals[index] += weight * sentence.scores[label]
    return _shares(totals)


def sentence_spans(parse: Parse, text: str) -> Iterator[range]:
    """Yield the parser's sentences, joining those that no punctuation or line break parts."""
    first = 0
    for tokens in parse.sentences:
        end = parse.ends[tokens[-1]]
        if (
            tokens.stop == len(parse.words)
            or text[end - 1] in _CLOSERS
            or len(f".{text[end : parse.starts[tokens.stop]]}.".splitlines()) > 1
        ):
            yield range(first, tokens.stop)
            first = tokens.stop


def times_among(parse: Parse, tokens: range, times: Sequence[Time]) -> Sequence[Time]:
    """Return those of a text's times, which are in order, that start within some tokens."""
    first, last = (
        bisect_left(times, offset, key=attrgetter("start"))
        for offset in (parse.starts[tokens[0]], parse.ends[tokens[-1]])
    )
    return times[first:last]


def _shares(amounts: Sequence[float]) -> dict[Label, float]:
    total = sum(amounts)
    return {label: amount / total for label, amount in zip(LABELS, amounts, strict=True)}


def best(scores: dict[Label, float]) -> Label:
    """Return the label with the highest score."""
    return max(scores, key=scores.__getitem__)
