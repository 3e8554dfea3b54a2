"""Events and their five attributes."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tempocut.timeml.annotations import Document, Event, Time
from tempocut.timeml.events.features import (
    ENCODER_OUTPUTS,
    encoder_scores,
    form_features,
    word_features,
)
from tempocut.timeml.events.scheduled import scheduled_subjects
from tempocut.timeml.learning.linear import Classifier, Values
from tempocut.timeml.parsing import Parse, batches
from tempocut.timeml.syntax import AUXILIARIES

SHIPPED = Path(__file__).parent
WORD_MODEL = "event-words"
FORM_MODEL = "event-forms"
FORM_ATTRIBUTES = ("tense", "aspect", "polarity", "modality")

_EVENT_TAGS = frozenset(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "NN", "NNS", "JJ"))
# The probability at which a word counts as an event: without the encoder, and with it.
_THRESHOLDS = (0.42, 0.35)
_CHUNK = 4096
# A longer token is an identifier, a URL or encoded data.
_LONGEST_WORD = 40


class EventFinder:
    """One model picks the words that are events and their class; another reads their grammar."""

    def __init__(self, models: Path | None = None) -> None:
        self._words = Classifier.load(models or SHIPPED, WORD_MODEL)
        self._forms = Classifier.load(models or SHIPPED, FORM_MODEL)
        self.reads_encoder = self._words.reads_encoder

    def find(self, batch: Sequence[tuple[Parse, Document]]) -> list[dict[Event, float]]:
        """Return each document's events in order, with their probabilities. Times are skipped."""
        found: list[dict[Event, float]] = [{} for _ in batch]
        dated = (set(scheduled_subjects(parse, one.times)) for parse, one in batch)
        sentences = (
            [_Word(parse, token, document.text, events, token in scheduled) for token in tokens]
            for (parse, document), events, scheduled in zip(batch, found, dated, strict=True)
            for tokens in candidates(parse, document.times)
        )
        for chunk in batches(sentences, len, _CHUNK):
            self._decide(chunk)
        return found

    def _decide(self, sentences: Sequence[Sequence["_Word"]]) -> None:
        words = [word for sentence in sentences for word in sentence]
        features = [word_features(word.parse, word.token) for word in words]
        scores = [encoder_scores(own[0].parse, [word.token for word in own]) for own in sentences]
        values = Values(ENCODER_OUTPUTS, np.vstack(scores))
        choices = self._words.predict(features, list(map(len, sentences)), values)
        threshold = _THRESHOLDS[self.reads_encoder]
        # A scheduled subject is always an event, except for models trained without the encoder.
        floors = [threshold * (word.is_scheduled and self.reads_encoder) for word in words]
        chances = map(max, choices["event"].of("yes").tolist(), floors)
        rows = zip(words, chances, choices["event_class"].best(), strict=True)
        chosen = [row for row in rows if row[1] >= threshold]
        forms = self._forms.predict(
            [form_features(word.parse, word.token) for word, _, _ in chosen]
        )
        attributes = zip(*(forms[name].best() for name in FORM_ATTRIBUTES), strict=True)
        for (word, chance, event_class), form in zip(chosen, attributes, strict=True):
            parse, token, text, events, _ = word
            parts = _whole_word(parse, token)
            start, end = parse.starts[parts[0]], parse.ends[parts[-1]]
            tense, aspect, polarity, modality = form
            event = Event(
                id=f"e{len(events) + 1}",
                start=start,
                end=end,
                text=text[start:end],
                event_class=event_class,
                tense=tense,
                aspect=aspect,
                polarity=polarity,
                modality=modality or None,
            )
            events[event] = chance


class _Word(NamedTuple):
    """A possible event, with its document's text and the events found there so far."""

    parse: Parse
    token: int
    text: str
    events: dict[Event, float]
    is_scheduled: bool


def candidates(parse: Parse, times: Sequence[Time]) -> Iterator[list[int]]:
    """Yield each sentence's verbs, common nouns and adjectives outside times, if it has any.

    One token stands for a hyphenated word.
    """
    excluded = {token for time in times for token in parse.covering(time.start, time.end)}
    done = 0
    for token, word in enumerate(parse.words):
        if word == "-" and token > done and _is_inner_hyphen(parse, token):
            parts = _whole_word(parse, token - 1)
            head = parse.head_of(parse.starts[parts[0]], parse.ends[parts[-1]])
            excluded.update(set(parts) - {head} if excluded.isdisjoint(parts) else parts)
            done = parts[-1]
    tokens = [
        token
        for token, tag in enumerate(parse.tags)
        if tag in _EVENT_TAGS
        and parse.deps[token] not in AUXILIARIES
        and token not in excluded
        and parse.words[token][0].isalpha()
        and len(parse.words[token]) <= _LONGEST_WORD
    ]
    for sentence in parse.sentences:
        if own := tokens[bisect_left(tokens, sentence.start) : bisect_left(tokens, sentence.stop)]:
            yield own


def _whole_word(parse: Parse, token: int) -> range:
    """Return the tokens of a word that spaCy split at its hyphens."""
    first = last = token
    while _is_inner_hyphen(parse, first - 1):
        first -= 2
    while _is_inner_hyphen(parse, last + 1):
        last += 2
    return range(first, last + 1)


def _is_inner_hyphen(parse: Parse, token: int) -> bool:
    return (
        0 < token < len(parse.words) - 1
        and parse.words[token] == "-"
        and parse.ends[token - 1] == parse.starts[token]
        and parse.ends[token] == parse.starts[token + 1]
        and parse.words[token - 1][-1].isalnum()
        and parse.words[token + 1][0].isalnum()
    )
