"""References to the past, the present or the future as a whole."""

from tempocut.timeml.times.meanings import Vague
from tempocut.timeml.times.rules.base import words
from tempocut.timeml.times.rules.guards import after, all_of, ends_phrase, is_outside_names
from tempocut.timeml.times.tense import clause_tense
from tempocut.timeml.times.tokens import Span
from tempocut.timeml.times.word_classes import word_class

_PAST, _PRESENT, _FUTURE = Vague(-1), Vague(0), Vague(1)


def _is_about_time(span: Span) -> bool:
    """Refuse "now that", "now and then" and "as soon as he left"."""
    following = (span.after(), span.after(2))
    if span.words[-1] == "soon":
        is_past = clause_tense(span).is_firmly(-1)  # "they soon left" is not in the future
        return (
            not is_past
            and span.before() != "as"
            and following[0] not in {"after", "afterwards", "as"}
        )
    if span.before() == following[0] == "as" and span.words == ["recently"]:
        return False
    if span.words[-1] == "future" and following[0] == "of":
        return False  # "the future of the firm" is not a time
    if span.words == ["the", "future"] and span.before() != "in" and not ends_phrase(span):
        return word_class(following[0]).tag in {"VS", "NS|VS", "ED"}
    is_idiom = following in {("and", "then"), ("and", "again")} or following[0] == "that"
    return (not is_idiom or span.words[0] == "right") and is_outside_names(span)


def _describes_noun(span: Span) -> bool:
    """Refuse the current of a river, and "current account"."""
    return not ends_phrase(span) and span.after() not in {"account", "affairs", "assets", "flows"}


def _closes_range(span: Span) -> bool:
    """Tell "from March to date" and "2019 - present" from "up to date"."""
    return span.before(2)[0].isdigit() or not {"from", "since"}.isdisjoint(span.preceding(4))


def _is_now(span: Span) -> bool:
    """Leave an opening "Now," to the model, since it may just start a new topic."""
    return _is_about_time(span) and (
        bool(span.preceding(1)) or span.written != "Now" or span.after() != ","
    )


words(
    "VAGUE",
    {
        "currently|presently|nowadays": _PRESENT,
        "these days": _PRESENT,
        "the? present -? day": _PRESENT,
        "recently|lately": _PAST,
        "more recently": _PAST,
        "long ago": _PAST,
        "a while|moment ago|back": _PAST,
        "some time ago": _PAST,
        "a long time ago": _PAST,
        "the other day": _PAST,
        "the recent|distant past": _PAST,
        "the near|foreseeable|distant|immediate future": _FUTURE,
        "a later date": _FUTURE,
        "someday": _FUTURE,
        "as soon as possible": _FUTURE,
    },
    when=_is_about_time,
)
words("VAGUE", {"right? now": _PRESENT}, when=_is_now)
words("VAGUE", {"now": _PRESENT}, when=_is_about_time, doubtful=True)
words("VAGUE", {"the past": _PAST, "the? future": _FUTURE}, when=all_of(after("in"), ends_phrase))
words(
    "VAGUE",
    {"the moment|minute": _PRESENT, "the? present time|moment?": _PRESENT},
    when=all_of(
        after("at"),
        lambda span: span.after() != "of" and (ends_phrase(span) or span.after() == "i"),
    ),
)
words(
    "VAGUE",
    {"this time|moment": _PRESENT, "this point|moment in time": _PRESENT},
    when=all_of(after("at"), ends_phrase, lambda span: not clause_tense(span).is_firmly(-1)),
)
words("VAGUE", {"this day": _PRESENT}, when=after("to"))
words("VAGUE", {"the time being": _PRESENT}, when=after("for"))
words(
    "VAGUE",
    {"date": _PRESENT, "the? present": _PRESENT},
    when=all_of(after("to - until"), ends_phrase, _closes_range),
)
words(
    "VAGUE",
    {"soon": _FUTURE},
    when=lambda span: _is_about_time(span) and not span.after().isalnum(),
)
words("VAGUE", {"current": _PRESENT}, when=_describes_noun, doubtful=True)
words("VAGUE", {"the past": _PAST}, when=ends_phrase, doubtful=True)
words(
    "VAGUE",
    {
        "recent|previously": _PAST,
        "the? future": _FUTURE,
        "soon|shortly|asap": _FUTURE,
        "the near|short|long term": _FUTURE,
    },
    when=_is_about_time,
    doubtful=True,
)
