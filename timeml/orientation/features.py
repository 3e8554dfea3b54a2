"""What the model sees of a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tempocut.common.labels import Label
from tempocut.lexicon.index import Lexicon
from tempocut.timeml.annotations import Time
from tempocut.timeml.linear import Features
from tempocut.timeml.orientation.clauses import MAIN, Clause, clause_of, find_clauses
from tempocut.timeml.orientation.cues import find_cues
from tempocut.timeml.orientation.senses import SenseChooser, entry
from tempocut.timeml.parsing import Parse

_YEAR = re.compile(r"(?:fy)?(1[0-9]{3}|2[01][0-9]{2})s?")
_DIGIT = re.compile(r"\d")
_LONGEST_QUERY = 10
_PERSONAL = frozenset(("i", "im", "we", "me", "my", "our", "he", "she", "they", "u", "so", "!"))
_LONG_AGO = 2000


class Describer:
    """Describes sentences by their words, clauses, times, cues and oriented senses."""

    def __init__(self, lexicon: Lexicon, chooser: SenseChooser | None = None) -> None:
        self._oriented = lexicon.oriented_lemmas
        self._chooser = chooser or SenseChooser(lexicon)

    def features(
        self, parse: Parse, tokens: range, times: Sequence[Time], date: str | None
    ) -> Features:
        """Describe some tokens, given the times among them. A feature's first word is its group."""
        clauses = find_clauses(parse, tokens)
        shape = _shape(parse, tokens)
        forms = sorted({clause.form for clause in clauses.values() if clause.role == MAIN})
        tense = "+".join(forms[:2])
        features = [f"shape {shape}", f"tense all {shape} {tense}"]
        features += _words(parse, tokens, shape)
        for clause in clauses.values():
            features += _clause(parse, clause, shape)

        marks = [
            *((token, f"cue {name}") for token, name in find_cues(parse, tokens)),
            *self._senses(parse, tokens),
            *_times(parse, times),
            *_years(parse, tokens, date),
        ]
        for token, mark in marks:
            features += (mark, f"{mark} {shape}")
            if shape != "query":
                home = clause_of(parse, token, clauses)
                place = f"{home.role} {home.form}" if home else ""
                features += (f"{mark} in {place}", f"{mark} under {tense}")
                features.append(f"{mark} as {parse.tags[token][:2]} {home and home.role}")
        if not marks:
            features.append(f"shape unmarked {shape} {tense}")
        return list(dict.fromkeys(features))

    def _senses(self, parse: Parse, tokens: range) -> Iterator[tuple[int, str]]:
        for token in tokens:
            if entry(parse, token) in self._oriented:
                sense = self._chooser.choose(parse, token)
                if sense and sense.temporal != Label.ATEMPORAL:
                    yield token, f"sense {sense.temporal}"


def _shape(parse: Parse, tokens: range) -> str:
    """Tell queries and headlines, whose tags are unreliable, from questions and statements."""
    words = parse.words[tokens.start : tokens.stop]
    if len(words) <= _LONGEST_QUERY and words[-1] not in ".?" and _PERSONAL.isdisjoint(words):
        return "query"
    return "question" if words[-1] == "?" else "statement"


def _words(parse: Parse, tokens: range, shape: str) -> Iterator[str]:
    words = [_DIGIT.sub("0", word) for word in parse.words[tokens.start : tokens.stop]]
    yield from (f"word {word}" for word in words)
    yield from (f"word pair {first} {second}" for first, second in pairwise(["^", *words, "$"]))
    if shape == "query":
        yield from (f"word query {parse.lemmas[token]}" for token in tokens)
    yield from (f"word tag {shape} {parse.tags[token]}" for token in tokens)


def _clause(parse: Parse, clause: Clause, shape: str) -> Iterator[str]:
    verb, role, form = clause.verb, clause.role, clause.form
    lemma = parse.lemmas[verb]
    yield f"tense {form}"
    yield f"tense {role} {form}"
    yield f"tense {role} {form} {shape}"
    yield f"clause verb {role} {form} {lemma}"
    if role == MAIN:
        yield f"clause subject {form} {clause.subject}"
        yield f"clause lemma {lemma}"
    else:
        yield f"clause place {form} {parse.deps[verb]} {clause.opener}"
        yield f"clause governor {form} {parse.lemmas[parse.heads[verb]]}"


def _times(parse: Parse, times: Sequence[Time]) -> Iterator[tuple[int, str]]:
    for time in times:
        token = parse.covering(time.start, time.end).start
        before = parse.words[token - 1] if token and parse.tags[token - 1] == "IN" else ""
        yield token, f"time {time.orientation}"
        yield token, f"time {time.orientation} {time.type} {before}"


def _years(parse: Parse, tokens: range, date: str | None) -> Iterator[tuple[int, str]]:
    """Compare every number that may be a year with the date, for names such as `Euro 2028`."""
    now = int(date[:4]) if date and date[:4].isdecimal() else None
    for token in tokens:
        if found := _YEAR.fullmatch(parse.words[token]):
            year = int(found[1])
            if now is None:
                side = "earlier" if year < _LONG_AGO else "undated"
            else:
                side = "earlier" if year < now else "later" if year > now else "same"
            yield token, f"time year {side}"
