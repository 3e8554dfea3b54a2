"""The examples that the models of `timeml/times/decisions.py` learn from."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from tempocut.timeml.annotations import Document, Time
from tempocut.timeml.orientation.labelled import read_rows
from tempocut.timeml.times import TimeTagger, ambiguity, tense
from tempocut.timeml.times.candidates import find_candidates
from tempocut.timeml.times.grounding import ground
from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.occurrences import Viewpoint, choose_occurrence, remoteness
from tempocut.timeml.times.periods import Grain
from tempocut.timeml.times.reference import Reference
from tempocut.timeml.times.resolution import Resolver
from tempocut.timeml.times.rules import GRAMMAR
from tempocut.timeml.times.tokens import Span, Tokens
from tempocut.timeml.times.values import read_document_date, read_value

LABELS = Path(__file__).with_name("time_labels")
TESTS = Path(__file__).parents[1] / "tests" / "times"

_CHOICE, _VARIANTS = re.compile("<([^<>]+/[^<>]*)>"), 8
_BRACED = re.compile(r"\{([^}|]+)(?:\|(.))?\}")
# Times such as "tomorrow" are plainly past or future, so their contexts need no labelling.
_UNIT = "(?:week|weekend|month|year|[a-z]+day|summer|spring|fall|winter)"
_PAST_OR_FUTURE = re.compile(
    rf"(?i)\b(?:(?P<future>tomorrow|(?:next|later this) {_UNIT})|yesterday|last night"
    rf"|(?:last|earlier this) {_UNIT}|(?:a few |a couple of |a |two |three |\d+ )[a-z]+ ago"
    r"|(?<=\b(?:in|by) )(?P<year>(?:19|20)\d\d)(?![-/]))\b(?: morning| night| afternoon| evening)?"
)
_MONTH = "(?:January|February|July|September|October|November|December)"
_DAY = rf"\b{_MONTH} [12]?\d\b"
_PM = r"(?:[:.][0-5]\d)? ?(?:[ap]\.m\.|[ap]m\b|[AP]M\b|o'clock)"
_NUMBER = r"(?<![\w.,/:$])(?:[3-9]\d{2,3}|\d,\d{3})(?![\w/%]|[.,:]\d| ?[ap]\.?m|\d)"
_NAMES = "John|David|Mary|Susan|Michael|Sara|Jane|Paul|Mike|Linda|Jeff|Steve|Kim|Chris|Bob|Anne|Tom"
_YEARS = "1957|1974|1986|1999|2003|2012|2019|2021"
# A pattern, the kind of ambiguity, whether it is a time, how many to sample, and replacements.
_SUBSTITUTES = [
    (
        r"(?<![\w.,$#])(?:1[78]\d[1-9]|19[1-9]\d|200[1-9])(?![\w]|[.,]\d)",
        "year",
        True,
        5500,
        r"\g<0>",
    ),
    (_NUMBER, "year", False, 2500, _YEARS),
    (r"(?<=\b(?:in|by|In|By) )1[0-8]\d[1-9]\b", "early year", True, 500, "846|410|732|955"),
    (r"(?<=\b(?:in|by|om) )[1-9]\d\d\b(?![.,]\d)", "early year", False, 900, r"\g<0>"),
    (r"\b(?:the )?19(\d0)s\b", "decade", True, 250, r"the \1s"),
    (rf"(?<!\d )\b{_MONTH}\b(?!,? \d)", "month", True, 1800, "April|May|June|August|March|Jan"),
    (rf"\b{_MONTH}(?= [A-Z])", "name in title", True, 200, r"\g<0>"),
    (rf"\b(?:{_NAMES})\b", "month", False, 1200, "April|May|June|Jan"),
    (r"\b(?:Tues|Thurs|Fri)day\b(?!,? \w+\.? \d)", "weekday", True, 900, "Mon|Sat|Sun|Wed|sat|wed"),
    (
        r"(?:(?<=[a-z] [A-Z][a-z]{4} )|(?<=[a-z] [A-Z][a-z]{5} ))[A-Z][a-z]+day\b",
        "name in title",
        True,
        400,
        r"\g<0>",
    ),
    (rf"{_DAY}(?!,? \d)", "day and month", True, 900, "3/4|5/12|10/3|6/21|11/8|2/14|9/9|7/30"),
    (rf"{_DAY}(?!,? \d)", "ordinal", True, 500, "the 3rd|the 12th|the 21st|the 9th"),
    (rf"{_DAY}, \d{{4}}", "numeric date", True, 400, "3.4.19|12.11.20|21.6.2018|5-14-21|10-02-20"),
    (rf"\b(1?\d){_PM}(?! ?[A-Z]{{2}})", "hour", True, 900, r"\1"),
    (
        rf"\b(1?\d){_PM}(?= ?(?:-|to|and|until) ?1?\d{_PM})( ?\S+? ?1?\d){_PM}",
        "hours",
        True,
        300,
        r"\1\2",
    ),
    (
        r"(?<=\b(?:at|by|to) )(?:2[5-9]|[3-9]\d)(?=[.,]? [A-Za-z])",
        "hour",
        False,
        3000,
        "2|3|4|5|6|7|8|9|10|11",
    ),
    (
        r"(?<=[a-z] )(?:1[3-9]|[3-9]\d)( to | and |-)[3-9]\d\b",
        "hours",
        False,
        1500,
        r"2\g<1>4|9\g<1>11|8\g<1>5",
    ),
    (rf"\b1?\d:[0-5]\d(?={_PM}){_PM}", "clock", True, 400, "9:30|10:15|4:45|2:00|11:20"),
]
_IS_FUTURE = {"+": True, "-": False, "F": True, "P": False}
_TAGGER = TimeTagger()


class Example(NamedTuple):
    """A yes-or-no training example. The tagger adds `offset` to the model's log-odds."""

    model: str
    kind: str
    features: list[str]
    answer: bool
    offset: float = 0.0


def from_annotations(document: Document) -> Iterator[Example]:
    """Yield examples from a document whose times are all annotated."""

    def is_marked(kind: str, span: Span) -> bool:
        return any(
            _covers(time.start, time.end, span)
            and (
                time.type in ("TIME", "SET")
                if "hour" in kind
                else time.type == "DATE" or ("year" not in kind and kind != "wait")
            )
            for time in document.times
        )

    yield from _time_examples(Tokens(document.text), is_marked)
    yield from _from_values(document)


def from_tests() -> Iterator[Example]:
    """Yield examples from the tests' tables, so that retraining can fix a failing sentence."""
    for name in ("everyday", "sentences", "kinds"):
        documents: dict[tuple[str, str], list[Time]] = defaultdict(list)
        for row in read_rows(TESTS / f"{name}.tsv"):
            text, extent = row["text"], row["extent"]
            times = documents[text, row["reference_date"]]
            if extent:
                found = re.compile(rf"(?<!\d){re.escape(extent)}").search(
                    text, times[-1].end if times else 0
                )
                assert found, row
                times.append(Time("t", *found.span(), extent, row["type"], row["value"]))
        for (text, date), times in documents.items():
            yield from from_annotations(Document(name, text, date or None, times=times))


def from_written(name: str) -> Iterator[Example]:
    """Yield examples from a file of model-written sentences. Its header explains the markup."""
    for line in (LABELS / f"{name}.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("# "):
            pick = Random(line).choice
            variants = [
                _CHOICE.sub(lambda found, pick=pick: pick(found[1].split("/")), line)
                for _ in range(_VARIANTS)
            ]
            for variant in dict.fromkeys(variants):
                yield from _from_marked(variant.replace("¶", "\n\n"), name)


def _from_marked(line: str, name: str) -> Iterator[Example]:
    text, marks = _BRACED.sub(r"\1", line), []
    for mark in _BRACED.finditer(line):
        start = len(_BRACED.sub(r"\1", line[: mark.start()]))
        marks.append((start, start + len(mark[1]), mark[2]))

    def label(kind: str, span: Span) -> bool | None:
        first, last = span.offsets
        for start, end, sign in marks:
            if first < end and start < last:
                return _covers(start, end, span) and (kind == "military hour") == (sign == "h")
        return None if marks else False

    if name == "times":
        yield from _time_examples(Tokens(text), label)
    for start, end, sign in marks:
        if sign in _IS_FUTURE:
            yield from _future_examples_at(text, start, end, _IS_FUTURE[sign])
        elif sign in ("^", "="):
            yield from _antecedent_examples_at(text, start, sign == "^")


def from_real_labels(documents: Mapping[str, Document]) -> Iterator[Example]:
    """Yield examples from the spans of real text on which both model-labelling passes agree."""
    rows = defaultdict(list)
    for row in read_rows(LABELS / "real.tsv"):
        if len(set(row["labels"])) == 1:
            text = row["text"].replace("¶", "\n") or documents[row["document"]].text
            rows[row["document"], text].append(
                (int(row["start"]), int(row["end"]), row["labels"][0])
            )
    for (_, text), marks in rows.items():
        yield from _from_labels(text, marks)


def _from_labels(text: str, marks: list[tuple[int, int, str]]) -> Iterator[Example]:
    def label(_: str, span: Span) -> bool | None:
        first, last = span.offsets
        for start, end, answer in marks:
            if answer in "YFP" and _covers(start, end, span):
                return True
            if answer == "N" and first < end and start < last:
                return False
        return None

    yield from _time_examples(Tokens(text), label)
    for start, end, answer in marks:
        if answer in _IS_FUTURE:
            yield from _future_examples_at(text, start, end, _IS_FUTURE[answer])


def from_explicit_times(document: Document) -> Iterator[Example]:
    """Use the contexts of "tomorrow" and "last month" as examples of future and past."""
    tokens, year = None, int((document.date or "0")[:4])
    for found in _PAST_OR_FUTURE.finditer(document.text):
        is_future = int(found["year"]) > year if found["year"] else bool(found["future"])
        if found["year"] and not 0 < abs(int(found["year"]) - year) <= 2:
            continue
        tokens = tokens or Tokens(document.text)
        # Skip the tables and headlines of Reuters (1987), which would be taken for personal notes.
        if year == 1987 and not tokens.is_news:
            continue
        span = Span(tokens, *(bisect_left(tokens.starts, offset) for offset in found.span()))
        if span.words and span.before() != "the":
            yield _future_example(span, is_future)


def from_substitutes(documents: Sequence[Document]) -> Iterator[Example]:
    """Make examples by replacing a clear phrase with an ambiguous one: "Susan" with "April"."""
    random = Random(0)
    for pattern, kind, answer, count, choices in _SUBSTITUTES:
        found = []
        for document in documents:
            found += islice(re.finditer(pattern, document.text), 12)
        for match in random.sample(found, min(count, len(found))):
            before = match.string[max(match.start() - 100, 0) : match.start()]
            written = match.expand(random.choice(choices.split("|")))
            tokens = Tokens(f"{before}{written}{match.string[match.end() :][:80]} .")
            for own, span in _ambiguous_spans(tokens):
                if own == kind and span.offsets[0] <= len(before) < span.offsets[1]:
                    features = ambiguity.features(span) + ["substituted"] * (written != match[0])
                    yield Example("time", kind, features, answer)


def _ambiguous_spans(tokens: Tokens) -> list[tuple[str, Span]]:
    proposals: dict[tuple[str, Span], None] = {}
    for _ in GRAMMAR.parse(tokens, lambda *proposal: proposals.setdefault(proposal) is None):
        pass
    return list(proposals)


def _covers(start: int, end: int, span: Span) -> bool:
    first = span.start + (span.words[0] == "the")
    return start <= span.tokens.starts[first] and span.offsets[1] - (span.words[-1] == ".") <= end


def _time_examples(tokens: Tokens, label: Callable[[str, Span], bool | None]) -> Iterator[Example]:
    """Label each ambiguous span as a time or not. Skip those inside a time that is found anyway."""
    proposals = _ambiguous_spans(tokens)
    unambiguous = [
        candidate.span
        for window, chart in (GRAMMAR.parse(tokens, lambda *_: False) if proposals else ())
        for candidate in find_candidates(tokens, chart, window)
    ]
    answers = {proposal: label(*proposal) for proposal in proposals}
    accepted = [span for (_, span), answer in answers.items() if answer]
    for (kind, span), answer in answers.items():
        wholes = (*unambiguous, *(whole for whole in accepted if whole != span))
        is_part = any(whole.start <= span.start and span.end <= whole.end for whole in wholes)
        if answer is not None and (not is_part or kind in ("month or verb", "wait")):
            yield Example("time", kind, ambiguity.features(span), answer)


def _future_examples_at(text: str, start: int, end: int, is_future: bool) -> Iterator[Example]:
    for span, _, continues in _TAGGER.expressions(text):
        if span.offsets[0] < end and start < span.offsets[1] and not continues:
            yield _future_example(span, is_future)


def _future_example(span: Span, is_future: bool, offset: float = 0.0) -> Example:
    register = tense.register(span.tokens)
    return Example("future", register, tense.features(span), is_future, offset)


def _antecedent_examples_at(text: str, start: int, answer: bool) -> Iterator[Example]:
    for span, point, resolver in _points(Document("", text, "2021-03-10")):
        unit = point.shift.unit if point.shift else point.cycle
        is_marked = span.offsets[0] <= start < span.offsets[1] and point.anaphoric
        if is_marked and unit and (mention := resolver.discourse.candidate(unit)):
            features = resolver.discourse.features(span, unit, mention)
            yield Example("antecedent", unit.name, features, answer)


def _from_values(document: Document) -> Iterator[Example]:
    """Use annotated values to label which Friday was meant, or what "the next day" follows."""
    today, values = read_document_date(document.date), {t.end: t.value for t in document.times}
    for span, point, resolver in _points(document):
        meant, discourse = read_value(values.get(span.offsets[1]) or "?"), resolver.discourse
        if not (meant and meant.days() and (now := today.days())):
            continue
        if point.anaphoric and point.shift and (mention := discourse.candidate(point.shift.unit)):
            unit = point.shift.unit
            readings = [
                ground(point, point.shift.of(at.at(unit))) for at in (mention.period, today)
            ]
            fits = [bool(reading and reading.value == meant.value) for reading in readings]
            if fits[0] != fits[1]:
                features = discourse.features(span, unit, mention)
                yield Example("antecedent", unit.name, features, fits[0])
        elif (
            point.cycle
            and point.cycle > Grain.DAY
            and point.direction is None
            and not discourse.is_history
        ):
            point = point._replace(hour=None, minute=None, second=None, part=None)
            past, future = (
                (period := choose_occurrence(point, point.cycle, Viewpoint(today, way, False)))
                and period.days()
                for way in (tense.PAST, tense.FUTURE)
            )
            if past and future and past != future and meant.days() in (past, future):
                offset = remoteness(past, now) - remoteness(future, now)
                yield _future_example(span, meant.days() == future, offset)


def _points(document: Document) -> Iterator[tuple[Span, Point, Resolver]]:
    """Yield each date that does not continue a list or range, before the resolver has seen it."""
    expressions = _TAGGER.expressions(document.text)
    resolver = Resolver(expressions, Reference(read_document_date(document.date)))
    for index, (span, point, continues) in enumerate(expressions):
        if isinstance(point, Point):
            if not continues:
                yield span, point, resolver
            resolver.resolve(index, point)
