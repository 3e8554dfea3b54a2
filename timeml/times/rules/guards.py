"""Tests of a phrase's surroundings that several kinds of rule share."""

from tempocut.timeml.times.chart import Guard
from tempocut.timeml.times.tokens import DETERMINERS, Span, word_set
from tempocut.timeml.times.word_classes import DAY_WORDS, LABELS, MEASURES, word_class

DURATION_CUES = word_set("over for during within in throughout")
CLOCK_CUES = word_set("at @ by until till til from")
_FUNCTION_WORDS = DETERMINERS | word_set(
    "ago later earlier and or but so if as at on in to for from by with until till when while "
    "because then than i we you he she it they is was are were will would has had have can could "
    "should may might after before please instead too again now ok okay which who there about "
    "since sharp around between through onwards onward anyway either only"
)
_AFTER_HOURS = word_set("next last every each work works suit suits fine sound sounds latest tops")


def after(words: str) -> Guard:
    """Require one of the words just before the phrase."""
    allowed = word_set(words)
    return lambda span: span.before() in allowed


def not_after(words: str) -> Guard:
    """Refuse a phrase that follows one of the words."""
    refused = word_set(words)
    return lambda span: span.before() not in refused


def not_before(words: str) -> Guard:
    """Refuse a phrase that one of the words follows."""
    refused = word_set(words)
    return lambda span: span.after() not in refused


def all_of(*guards: Guard) -> Guard:
    first, *others = guards
    rest = all_of(*others) if len(others) > 1 else others[0]
    return lambda span: first(span) and rest(span)


def is_unspaced(span: Span) -> bool:
    return all(map(span.tokens.touches_previous, range(span.start + 1, span.end)))


def ends_phrase(span: Span) -> bool:
    """Tell whether the phrase is complete: no noun follows that it might count or describe."""
    following = span.after()
    return following in _FUNCTION_WORDS or not (following[0].isalnum() or following in MEASURES)


def ends_hour(span: Span) -> bool:
    """Tell whether a number may be an hour: nothing follows that it might count."""
    following = span.after()
    if following in {"-", "/", ",", "."} and span.after(2)[0].isdigit():
        return following == "-" or not span.tokens.touches_previous(span.end + 1)
    is_zone = (
        following.isalpha() and following[-1] == "t" and span.tokens.written(span.end).isupper()
    )
    return ends_phrase(span) or is_zone or following in DAY_WORDS or following in _AFTER_HOURS


def describes_noun(span: Span) -> bool:
    """Tell "the May 23 vote" and "June's election" from a time that stands for itself."""
    is_attribute = span.before() in DETERMINERS and not ends_phrase(span)
    return span.after() == "'s" or is_attribute


def is_measure(span: Span) -> bool:
    """Tell whether a unit follows, as in "2000 km"."""
    return span.after() in MEASURES


def counts_things(span: Span) -> bool:
    """Tell whether a plural follows, as in "2000 copies"."""
    return "NS" in word_class(span.after()).tag


def is_rate_unit(span: Span) -> bool:
    """Tell whether the phrase is the "a day" of "$5 a day" or "eight hours a day"."""
    follows_price = span.before()[0].isdigit() and span.before(2) in {"$", "£", "€"}
    follows_time = span.before() in {"minutes", "hours", "days", "nights", "weeks"}
    return span.words[0] in {"a", "an"} and len(span.words) == 2 and (follows_price or follows_time)


def is_labelled(span: Span) -> bool:
    """Tell whether the phrase is an identifier or a price: "room 1905", "no. 12"."""
    return span.before(2 if span.before() in {".", ":"} else 1) in LABELS


def precedes_name(span: Span) -> bool:
    following = span.tokens.written(span.end)
    return following.istitle() and following.lower() not in _FUNCTION_WORDS


def is_outside_names(span: Span) -> bool:
    """Refuse a capitalised word within a title, such as "Daily Mail" or "Man of the Year"."""
    if not span.tokens.written(span.end - 1).istitle():
        return True
    if span.words[0].endswith("ly") and precedes_name(span):
        return False
    opens_sentence = not any(map(str.isalnum, span.preceding(1)))
    return opens_sentence or span.tokens.is_informal
