"""Finding scheduled events, as in `The exam is on 5 June`. The news corpora have too few."""

from collections.abc import Iterator, Sequence

from tempocut.timeml.annotations import Time
from tempocut.timeml.events.supersenses import word_class
from tempocut.timeml.parsing import Parse

OWING = frozenset(("due", "payable"))
SCHEDULING = OWING | {"plan", "schedule", "set", "slate"}

_PREPOSITIONS = frozenset(("at", "before", "by", "for", "in", "on", "within"))


def scheduled_subjects(parse: Parse, times: Sequence[Time]) -> Iterator[int]:
    """Yield the subject of each `is on`, `is due` or `is set for` that a time follows."""
    lemmas = parse.lemmas
    for time in times:
        last = verb = parse.covering(time.start, time.end).start - 1
        # Skip a time that only modifies a noun, as in `at 2019 levels`.
        if verb < 2 or parse.heads[parse.head_of(time.start, time.end)] > last:
            continue
        verb -= lemmas[verb] in _PREPOSITIONS
        is_scheduled = lemmas[verb] in SCHEDULING
        verb -= is_scheduled
        if verb < last and lemmas[verb] == "be" and (is_scheduled or time.type in ("DATE", "TIME")):
            head = parse.heads[verb] if parse.deps[verb] == "auxpass" else verb
            for child in parse.children[head]:
                if "subj" in parse.deps[child] and not _is_person(parse, child):
                    yield child


def _is_person(parse: Parse, token: int) -> bool:
    return word_class(parse.lemmas[token], parse.tags[token])[0] == "noun.person"
