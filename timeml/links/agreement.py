"""Rules that override the link models for deadlines, ranges, scheduled dates and future events."""

from tempocut.common.labels import FUTURE, PAST
from tempocut.timeml.events.scheduled import OWING, SCHEDULING
from tempocut.timeml.links.pairs import Mention

# With these words, an event is only before or after a range's bound. It need not reach the bound.
_LOOSE_RANGE_CUES = frozenset(
    ("advance", "after", "before", "beyond", "by", "prior", "than", "within")
)
_LOOSE_RELATIONS = {"BEGUN_BY": "AFTER", "ENDED_BY": "BEFORE"}
_DATE_PREPOSITIONS = ("on", "at", "in", "for", "to", "")
_SCHEDULING = SCHEDULING | {"be"}
_RESCHEDULING = _SCHEDULING | {"adjourn", "defer", "delay", "move", "postpone", "reschedule"}
_COUNTING_FROM = ("after", "of", "from", "following")
_PERIOD_MODIFIERS = frozenset(("past", "last", "next", "first", "previous", "coming"))
_COMPARING = frozenset(("compared", "comparison", "versus", "vs", "vs."))
_CONTRASTING = frozenset(("against", "from", "than"))
_BOUNDING = frozenset(("fewer", "less", "more"))
_CLAUSE_BREAKS = frozenset((",", ";", "(", "--", "—"))
_LONGEST_COMPARISON = 14
_MAX_PAST = 0.5
# The threshold that maximises F1 is half of that maximum F1.
_FUTURE_THRESHOLD = 0.4
_FARTHEST_HEAD = 4


def relation_to_time(event: Mention, time: Mention) -> str | None:
    """Return an event's relation to its deadline, to an end of its range, or to its date."""
    anchor = time.range_head or time
    is_subject = _is_scheduled_subject(event, anchor)
    if not (is_subject or _governs(event, anchor)):
        return None
    if is_deadline(time):
        return "BEFORE"
    if time.category not in ("DATE", "TIME"):
        return None
    if time.range_end and time.range_is_closed:
        return time.range_end
    # "It does not start until Monday" does not mean that it ends on Monday.
    if event.form.negated:
        return None
    if time.range_end:
        return (
            time.range_end
            if _LOOSE_RANGE_CUES.isdisjoint(time.range_cue)
            else _LOOSE_RELATIONS[time.range_end]
        )
    is_dated = is_subject or event.word in OWING
    return "IS_INCLUDED" if is_dated and time.opener in _DATE_PREPOSITIONS else None


def is_deadline(time: Mention) -> bool:
    """Tell `within 30 days` from `within the last 30 days` and `within 2021`."""
    words = time.parse.words
    own = words[time.tokens.start : time.tokens.stop]
    if "within" not in (time.opener, *own[:1], words[max(time.tokens.start - 1, 0)]):
        return False
    is_length = time.category == "DURATION" or any(word in _COUNTING_FROM for word in own)
    return is_length and _PERIOD_MODIFIERS.isdisjoint(own[:3])


def starts_deadline(event: Mention, time: Mention) -> bool:
    """Tell whether a deadline is counted from an event, as in `within 30 days of delivery`."""
    words, end = event.parse.words, time.tokens.stop
    follows = end < event.token and words[end] in _COUNTING_FROM
    return follows and event.opener == words[end] and event.token - end <= 2 * _FARTHEST_HEAD


def future_probability(event: Mention) -> float | None:
    """Return the probability that an event is in the future, or None if it is too low."""
    if event.parse.sides is None:
        return None
    chance = float(event.parse.sides[event.token, FUTURE])
    return chance if chance >= _FUTURE_THRESHOLD else None


def is_still_due(event: Mention, time: Mention) -> bool:
    """Tell whether an event that precedes a time is yet to come, as in `pay by 1 April`."""
    is_owed = is_deadline(time) and not OWING.isdisjoint(time.parse.words[t] for t in time.ancestry)
    return (is_owed or time.calendar == "AFTER") and _may_be_future(event)


def cannot_date(event: Mention, time: Mention) -> bool:
    """Tell whether a time is a deadline, a comparison, or a new date (`postponed to May`)."""
    is_new = time.opener in ("to", "for") and time.calendar == "AFTER" and not _may_be_future(event)
    return is_new or is_deadline(time) or _is_outside_comparison(event, time)


def _is_outside_comparison(event: Mention, time: Mention) -> bool:
    """Tell whether a time is in a phrase like `compared to $4m in 2020`, and an event is not."""
    words, tags = time.parse.words, time.parse.tags
    first = max(time.parse.sentences[time.sentence].start, time.tokens.start - _LONGEST_COMPARISON)
    for cue in reversed(range(first, time.tokens.start)):
        # "From $4m in 2020" is a comparison only if the sentence has an earlier time.
        is_measured = tags[cue + 1] in ("$", "CD") or words[cue : cue + 2] == ["than", "in"]
        is_weak = words[cue] in _CONTRASTING and words[cue - 1] not in _BOUNDING and is_measured
        if words[cue] in _COMPARING or (is_weak and time.follows_a_time and not time.range_end):
            is_separated = not _CLAUSE_BREAKS.isdisjoint(words[time.tokens.stop : event.token])
            return event.token < cue or is_separated
        if words[cue] in _CLAUSE_BREAKS or (
            tags[cue] in ("MD", "VBD", "VBP", "VBZ") and words[cue] != "ended"
        ):
            break
    return False


def _may_be_future(event: Mention) -> bool:
    return event.parse.sides is not None and bool(event.parse.sides[event.token, PAST] < _MAX_PAST)


def _governs(event: Mention, time: Mention) -> bool:
    return time.governor is event and event.token in time.ancestry[1 : _FARTHEST_HEAD + 1]


def _is_scheduled_subject(event: Mention, time: Mention) -> bool:
    """Tell whether an event is the subject of `is on`, `is due` or `is set for` a time."""
    parse = event.parse
    verb = parse.heads[event.token]
    if "subj" not in event.role or verb not in time.ancestry[1 : _FARTHEST_HEAD + 1]:
        return False
    between = time.ancestry[1 : time.ancestry.index(verb) + 1]
    linking = _RESCHEDULING if time.opener == "to" else _SCHEDULING
    return all(parse.lemmas[word] in linking or parse.tags[word] == "IN" for word in between)
