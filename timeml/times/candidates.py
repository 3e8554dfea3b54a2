"""Collects the stretches of text that the grammar can read as times."""

from collections.abc import Iterator
from typing import NamedTuple

from tempocut.timeml.times.chart import Chart
from tempocut.timeml.times.meanings import Length, Meaning, Point, Recurrence, Vague, timex_type
from tempocut.timeml.times.rules.guards import ends_phrase, precedes_name
from tempocut.timeml.times.tokens import QUOTES, Span, Tokens, word_set
from tempocut.timeml.times.word_classes import word_class

_WHOLE_EXPRESSIONS = frozenset({"DATE", "DURATION", "SET", "VAGUE"})
_TITLE_WORDS = word_set(
    "morning evening night week minutes hours days years century today tonight tomorrow"
)


class Candidate(NamedTuple):
    """A span with its possible meanings, by TIMEX3 type."""

    span: Span
    meanings: dict[str, Meaning]
    doubtful: bool

    @property
    def reading(self) -> str:
        """The types that it may have, such as DATE+DURATION."""
        return "+".join(sorted(self.meanings))


def find_candidates(tokens: Tokens, chart: Chart, window: range) -> list[Candidate]:
    """Return a window's candidates in text order. Of two that overlap, the longer wins."""
    taken: set[int] = set()
    kept = []
    for candidate in sorted(_all_candidates(tokens, chart), key=_rank):
        span = candidate.span
        covered = range(span.start, span.end)
        if (
            taken.isdisjoint(covered)
            and _stands_alone(candidate)
            and not (_is_title(span) or _takes_article_of_noun(span))
        ):
            taken.update(covered)
            if span.start in window:
                kept.append(candidate)
    return sorted(kept, key=lambda candidate: candidate.span.start)


def _rank(candidate: Candidate) -> tuple[int, bool, int]:
    span = candidate.span
    return span.start - span.end, candidate.doubtful, span.start


def _all_candidates(tokens: Tokens, chart: Chart) -> Iterator[Candidate]:
    for start, phrases in chart.items():
        if not (wholes := [phrase for phrase in phrases if phrase[0] in _WHOLE_EXPRESSIONS]):
            continue
        by_end: dict[int, Candidate] = {}
        for _, end, meaning, doubtful in sorted(wholes, key=lambda phrase: phrase[3]):
            assert isinstance(meaning, Point | Length | Recurrence | Vague)
            candidate = by_end.setdefault(end, Candidate(Span(tokens, start, end), {}, doubtful))
            # Beside a certain reading, keep a doubtful one only if it is a set ("a day" as a rate).
            if doubtful == candidate.doubtful or isinstance(meaning, Recurrence):
                candidate.meanings.setdefault(timex_type(meaning), meaning)
        yield from by_end.values()


def _stands_alone(candidate: Candidate) -> bool:
    """Refuse part of a code, a file name, an address or a hashtag, unless it is a whole date."""
    text = candidate.span.tokens.text
    start, end = candidate.span.offsets
    before, after = text[max(start - 2, 0) : start].rjust(2), text[end : end + 2].ljust(2)
    first, last = text[start], text[end - 1]
    if _is_full_date(candidate) and not (before[1].isalnum() or after[0].isalnum()):
        return before[1] not in "#$£€" and not (after[0] == "." and after[1].isdigit())
    is_repeat = before[1] in "xX" and not before[0].isalnum() and "DURATION" in candidate.meanings
    if (
        (before[1].isalnum() and not is_repeat)
        or before[1] in "_#$£€\\"
        or (before[1] == "@" and first.isalpha())
    ):
        return False
    if last.isalnum() and (after[0].isalnum() or after[0] in "_%"):
        return False
    is_address = after[0] == "@" and after[1].islower()
    is_file_name = last.isdigit() and after[0] == "." and (after[1].islower() or after[1].isdigit())
    if is_address or is_file_name:
        return False
    is_in_compound = any(pair[0] == "-" and pair[1].isalpha() for pair in (before[::-1], after))
    return not (is_in_compound and candidate.doubtful)


def _is_full_date(candidate: Candidate) -> bool:
    point = candidate.meanings.get("DATE")
    return isinstance(point, Point) and None not in (point.year, point.month, point.day)


def _takes_article_of_noun(span: Span) -> bool:
    """In "the third-quarter loss", the article belongs to "loss"."""
    words = span.words
    if len(words) != 4 or words[::2] != ["the", "-"] or words[-1].endswith("s"):
        return False
    return not (ends_phrase(span) or word_class(span.after()).tag == "ED")


def _is_title(span: Span) -> bool:
    """Refuse the names of shows and firms: "60 Minutes", "20th Century Fox", "the Today show"."""
    tokens, last = span.tokens, span.end - 1
    if tokens.words[last] not in _TITLE_WORDS or not tokens.written(last).istitle():
        return False
    if len(span.words) == 1:
        return span.before() == "the"
    is_quoted = span.before() in QUOTES
    return (is_quoted or precedes_name(span)) and not tokens.is_informal
