"""Words that state a relation outright. The corpora hold too few for the models to learn them."""

from tempocut.timeml.closure import inverse
from tempocut.timeml.links.pairs import Kind, Mention, Pair
from tempocut.timeml.parsing import Parse

CONFIDENCE = 0.8

# The relation of an event to the event or time that follows the word.
_TO_EVENTS = {
    "after": "AFTER",
    "before": "BEFORE",
    "during": "IS_INCLUDED",
    "following": "AFTER",
    "once": "AFTER",
    "since": "AFTER",
}
_TO_TIMES = {
    "after": "AFTER",
    "before": "BEFORE",
    "by": "BEFORE",
    "since": "BEGUN_BY",
    "through": "ENDED_BY",
    "till": "ENDED_BY",
    "until": "ENDED_BY",
}
_RANGE_WORDS = 6


def signalled(pair: Pair) -> str | None:
    """Return the relation that a connective, a preposition or a command states for a pair."""
    kind, first, second = pair
    parse = first.parse
    if kind is Kind.CREATION:
        return "AFTER" if _is_command(parse, first) else None
    if _attached(second, first):
        return _TO_EVENTS.get(second.opener) if second.is_event else _to_time(parse, first, second)
    if second.is_event and _attached(first, second) and first.opener in _TO_EVENTS:
        return inverse(_TO_EVENTS[first.opener])
    return None


def _attached(lower: Mention, upper: Mention) -> bool:
    # In the parse, a range's `to` depends on its `from`, so it is one level deeper.
    depth = 3 if lower.opener == "to" else 2
    return lower.governor is upper and upper.token in lower.ancestry[1 : depth + 1]


def _to_time(parse: Parse, event: Mention, time: Mention) -> str | None:
    if time.category not in ("DATE", "TIME"):
        return None
    if time.opener == "from" and "to" in parse.words[time.token : time.token + 2]:
        return "BEGUN_BY"
    preceding = parse.words[max(time.token - _RANGE_WORDS, 0) : time.token]
    if time.opener == "to" and "from" in preceding:
        return "ENDED_BY"
    # "It does not start until Monday" does not mean that it ends on Monday.
    return None if event.form.negated else _TO_TIMES.get(time.opener)


def _is_command(parse: Parse, event: Mention) -> bool:
    return (
        event.role == "ROOT"
        and event.form.chain in ("VB", "do.VB VB")
        and not any("subj" in parse.deps[child] for child in parse.children[event.token])
    )
