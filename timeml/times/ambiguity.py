"""Decides whether an ambiguous phrase is a time, and not a number, a code or a name."""

import re

from tempocut.timeml.times.decisions import log_odds
from tempocut.timeml.times.tokens import Span, Tokens
from tempocut.timeml.times.word_classes import bag_features, word_class, word_features

_NEAR, _FAR = 7, 40
# Each group is one feature: the shapes of the tokens at these offsets from the phrase.
_OFFSETS = "-1;-2;-2 -1;-3 -2 -1;1;2;1 2;1 2 3;-1 1;-1 1 2"
_GROUPS = {row: list(map(int, row.split())) for row in _OFFSETS.split(";")}
_DATE_FORM = re.compile(
    r"(00|[123])([-./])(00|[123])\2(00|[2347]0?)|70?([-./])(00|[12])\5(00|[123])"
)


def is_time(kind: str, span: Span) -> bool:
    """Decide on a phrase that a rule has marked as ambiguous. `kind` is the rule's name for it."""
    return log_odds(features(span), "time", kind) > 0


def features(span: Span) -> list[str]:
    """Describe a phrase by its own form, and by the forms and classes of the words around it."""
    tokens, start, end = span
    form = " ".join(word_class(word).tag if word[0].isdigit() else word for word in span.words)
    case = _case(span.written)
    shapes = {n: _shape(tokens, start + n if n < 0 else end + n - 1) for n in (-3, -2, -1, 1, 2, 3)}
    before = span.preceding(_NEAR)
    after = tokens.words[end : min(end + _NEAR, tokens.sentence(start).stop)]
    head, ahead = (next(filter(_is_open_class, side), "none") for side in (before[::-1], after))
    found = ["bias", f"form={form}", f"text={span.written[:12].lower()}", f"case={case}"]
    found += [f"form,case={form},{case}", f"informal,case={tokens.is_informal},{case}"]
    found += [f"{name}={','.join(shapes[n] for n in group)}" for name, group in _GROUPS.items()]
    found += [f"{n},own={shapes[n]},{own}" for n in (-1, 1) for own in (form, case)]
    slots = {"before": span.before(), "after": span.after(), "head": head, "ahead": ahead}
    for slot, word in slots.items():
        found += word_features(slot, word)
    found += [f"topic=head,{topic},{span.before()}" for topic in word_class(head).topics]
    found += bag_features("earlier", before, [""]) + bag_features("later", after, [""])
    return found + _series_features(span)


def _is_open_class(word: str) -> bool:
    return word_class(word).tag.isupper()


def _case(written: str) -> str:
    return "AA" if written.isupper() and written[1:] else "Aa" if written[0].isupper() else ""


def _shape(tokens: Tokens, index: int) -> str:
    """Return a word's part of speech and letter case, or a mark with the spaces around it."""
    word = tokens.word(index)
    if not word[0].isalnum():
        return word.join("~" * tokens.touches_previous(index + step) for step in (0, 1))
    tag, _, topics = word_class(word)
    if calendar := next((topic for topic in topics if topic in ("MONTH", "DAY")), None):
        return calendar
    return tag if tag == word and len(word) > 1 else _case(tokens.written(index)) + tag


def _series_features(span: Span) -> list[str]:
    """Compare a number with similar ones nearby: ranges ascend, and dates occur among dates."""
    tokens, start, end = span
    first = tokens.words[start]
    if mark := re.fullmatch(r"\d+([-./])\d+\1\d+", first):
        near = tokens.words[max(start - _FAR, 0) : start] + tokens.words[end : end + _FAR]
        others = (word for word in near if word.count(mark[1]) >= 2 and word[0].isdigit())
        are_dates = {bool(_DATE_FORM.fullmatch(word_class(word).tag)) for word in others}
        return [
            f"others are dates={sorted(are_dates)}",
            f"dash={tokens.source[span.offsets[0] + mark.start(1)]}",
        ]
    pairs = {"from": (span.before(2), first), "to": (first, tokens.word(start + 2))}
    return [
        f"{side},{tokens.word(start + (1 if side == 'to' else -1))}={_step(low, high)}"
        for side, (low, high) in pairs.items()
        if (low + high).isdecimal() and len(low + high) <= 8
    ]


def _step(low: str, high: str) -> str:
    step = int(high) - int(low[-len(high) :])  # the 98 of "1994-98" leaves out its century
    return "back" if step <= 0 else "one" if step == 1 else "few" if step <= 12 else "many"
