"""Classifying sentences with a model of format 1, by their words, clauses, times and senses."""

import re
import tomllib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tempocut.common.labels import LABELS, Label
from tempocut.lexicon.cache import open_lexicon
from tempocut.timeml.annotations import Document, Sentence
from tempocut.timeml.encoder.inputs import UNDATED_YEARS
from tempocut.timeml.learning.linear import Classifier, Features
from tempocut.timeml.orientation.legacy.clauses import FRAME, MAIN, Clause, clause_of, find_clauses
from tempocut.timeml.orientation.lesk import SenseChooser, entry
from tempocut.timeml.orientation.orienter import MODEL, scored_sentences
from tempocut.timeml.orientation.spans import ParsedSpan, sentence_spans
from tempocut.timeml.orientation.topics import Topics
from tempocut.timeml.parsing import Parse, batches
from tempocut.timeml.times.values import read_document_date

_LONGEST_QUERY = 10

_QUERY = "query"
_PERSONAL = frozenset(("i", "im", "we", "me", "my", "our", "he", "she", "they", "u", "so", "!"))
_DIGIT = re.compile(r"\d")
_YEAR = re.compile(r"(?:fy)?(1[0-9]{3}|2[01][0-9]{2})s?")
_MOST_COUNTED = 4


class Mark(NamedTuple):
    """A cue phrase, sense or time at a token. `lean` is the direction in time that it suggests."""

    token: int
    group: str
    kind: str
    lean: str


class LegacyOrienter:
    """Classifies the sentences that the parser found."""

    def __init__(self, classifier: Classifier) -> None:
        lexicon = open_lexicon()
        self._classifier, self._oriented = classifier, lexicon.oriented_lemmas
        self._chooser, self._topics = SenseChooser(lexicon), Topics(lexicon)

    def classify(self, parse: Parse, document: Document) -> Iterator[Sentence]:
        """Classify each sentence of a parsed document whose times have been found."""
        for batch in batches(sentence_spans(parse, document), lambda span: span.end - span.start):
            choices = self._classifier.predict(list(map(self._features, batch)))
            yield from scored_sentences(batch, choices[MODEL])

    def _features(self, span: ParsedSpan) -> Features:
        """Describe a span as one sentence. A feature's first word is its group."""
        parse, document, tokens = span
        clauses = find_clauses(parse, tokens)
        shape = _shape(span)
        leans = sorted({clause.lean for clause in clauses.values() if clause.role == MAIN})
        tense = "+".join(leans)
        features = [f"shape {shape}", f"tense all {shape} {tense}", *_words(span, shape)]
        for clause in clauses.values():
            features += _clause(parse, clause, shape)
        if shape == _QUERY:
            features += self._topics.features(parse.lemmas[tokens.start : tokens.stop], span.words)

        marks = [
            *find_cues(parse, tokens),
            *self._senses(parse, tokens),
            *_times(span),
            *_years(parse, tokens, document.date),
        ]
        for token, group, kind, lean in marks:
            mark = f"{group} {lean} {kind}"
            features += (mark, f"{mark} {shape}", f"{group} {lean}", f"lean {lean} {shape}")
            if shape != _QUERY:
                home = clause_of(parse, token, clauses)
                role, place = (home.role, home.lean) if home else ("", "")
                features += (
                    f"{mark} in {role} {place}",
                    f"{mark} under {tense}",
                    f"{mark} as {parse.tags[token][:2]} {role}",
                    f"lean {lean} {group} in {role} {place}",
                )
        features += _count_features(marks, clauses.values(), shape, tense)
        return list(dict.fromkeys(features))

    def _senses(self, parse: Parse, tokens: range) -> Iterator[Mark]:
        for token in tokens:
            if entry(parse, token) in self._oriented:
                sense = self._chooser.choose(parse, token)
                if sense and sense.temporal != Label.ATEMPORAL:
                    yield Mark(token, "sense", sense.pos, sense.temporal)


def _shape(span: ParsedSpan) -> str:
    """Tell queries and headlines, whose tags are unreliable, from questions and statements."""
    words = span.words
    if words[-1] == "?":
        return "question"
    is_impersonal = span.parse.tags[span.tokens.start][0] == "W" or _PERSONAL.isdisjoint(words)
    is_query = len(words) <= _LONGEST_QUERY and words[-1] != "." and is_impersonal
    return _QUERY if is_query else "statement"


def _words(span: ParsedSpan, shape: str) -> Iterator[str]:
    parse, _, tokens = span
    words = _DIGIT.sub("0", " ".join(span.words)).split()
    yield from (f"word {word}" for word in words)
    yield from (f"word pair {first} {second}" for first, second in pairwise(["^", *words, "$"]))
    if shape == _QUERY:
        yield from (f"word query {parse.lemmas[token]}" for token in tokens)
    yield from (f"word tag {shape} {parse.tags[token]}" for token in tokens)


def _clause(parse: Parse, clause: Clause, shape: str) -> Iterator[str]:
    verb, role, form, lean = clause.verb, clause.role, clause.form, clause.lean
    lemma = parse.lemmas[verb]
    yield f"tense {role} {form}"
    yield f"tense lean {lean}"
    yield f"tense lean {role} {lean} {shape}"
    yield f"clause verb {role} {lean} {lemma}"
    if role == MAIN:
        yield f"clause subject {form} {clause.subject}"
        yield f"clause lemma {lemma}"
    else:
        yield f"clause place {form} {parse.deps[verb]} {clause.opener}"
        yield f"clause governor {form} {parse.lemmas[parse.heads[verb]]}"


def _count_features(
    marks: Sequence[Mark], clauses: Collection[Clause], shape: str, tense: str
) -> Iterator[str]:
    """Count the evidence for each direction, so that one stray word counts for little."""
    leans = {(mark.token, mark.lean) for mark in marks}
    leans |= {(clause.verb, clause.lean) for clause in clauses if clause.role != FRAME}
    counts = Counter(lean for _, lean in leans)
    for lean, count in sorted(counts.items()):
        if lean in LABELS:
            yield from (f"lean count {lean} {n}" for n in range(min(count, _MOST_COUNTED)))
    lead = max(-2, min(counts[Label.FUTURE] - counts[Label.PAST], 2))
    yield f"lean lead {lead} {shape}"
    yield f"lean lead {lead} {tense}"


def _times(span: ParsedSpan) -> Iterator[Mark]:
    parse = span.parse
    for time in span.times:
        token = parse.covering(time.start, time.end).start
        before = parse.words[token - 1] if token and parse.tags[token - 1] == "IN" else ""
        yield Mark(token, "time", f"{time.type} {before}", time.orientation or Label.ATEMPORAL)


def _years(parse: Parse, tokens: range, date: str | None) -> Iterator[Mark]:
    """Compare every number that may be a year with the date, for names such as `Euro 2028`."""
    for token in tokens:
        if found := _YEAR.fullmatch(parse.words[token]):
            year, now = int(found[1]), read_document_date(date).year
            first, last = (now, now) if now else UNDATED_YEARS
            within = Label.PRESENT if now else "undated"
            lean = Label.PAST if year < first else Label.FUTURE if year > last else within
            yield Mark(token, "time", "year", lean)


def find_cues(parse: Parse, tokens: range) -> Iterator[Mark]:
    """Yield the longest phrases of `cues.toml`, from left to right. Words and lemmas both match."""
    phrases, words, lemmas = _phrases(), parse.words, parse.lemmas
    done = tokens.start
    for token in tokens:
        if token < done:
            continue
        matches = [
            (len(rest), name, lean)
            for first in {words[token], lemmas[token]}
            for rest, name, lean in phrases.get(first, ())
            if token + len(rest) < tokens.stop
            and all(word in (words[at], lemmas[at]) for at, word in enumerate(rest, token + 1))
        ]
        if matches:
            more, name, lean = max(matches)
            yield Mark(token, "cue", name, lean)
            done = token + 1 + more


@cache
def _phrases() -> dict[str, list[tuple[list[str], str, str]]]:
    """Index the phrases by their first word."""
    leans = tomllib.loads(Path(__file__).with_name("cues.toml").read_text("utf-8"))
    phrases: dict[str, list[tuple[list[str], str, str]]] = {}
    for lean, classes in leans.items():
        for name, listed in classes.items():
            for first, *rest in map(str.split, listed.split(",")):
                phrases.setdefault(first, []).append((rest, name, lean))
    return phrases
