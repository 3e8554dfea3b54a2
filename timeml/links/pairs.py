"""Events and times in their sentences, and the pairs of them that may be linked."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from tempocut.common.labels import LABELS
from tempocut.timeml.annotations import (
    CREATION_TIME_ID,
    Document,
    Event,
    Range,
    Time,
    starting_between,
)
from tempocut.timeml.learning.linear import Features
from tempocut.timeml.links.calendar import Bounds, calendar_relation, date_bounds, time_bounds
from tempocut.timeml.parsing import Parse
from tempocut.timeml.syntax import VerbForm, ancestors, opener, verb_form

_FINITE = ("PAST", "PRESENT", "FUTURE", "MODAL")
_NEIGHBOURS = 6
_SURE_THRESHOLD = 0.85
_SECTION_TOKENS = 2_000


class Kind(StrEnum):
    """What an event is linked to. Each kind has its own model."""

    CREATION = "links-to-date"
    TIME = "links-to-times"
    CLAUSE = "links-in-sentences"
    SENTENCE = "links-across-sentences"


@dataclass(slots=True)
class Mention:
    """An event or time in its sentence."""

    parse: Parse
    id: str
    is_event: bool
    token: int
    tokens: range
    # Its head word and that word's ancestors.
    ancestry: list[int]
    sentence: int
    word: str
    # An event's class or a time's type.
    category: str
    role: str
    opener: str
    form: VerbForm
    # The tense and aspect of the nearest finite verb at or above it.
    setting: str
    # The nearest event above it.
    governor: "Mention | None" = None
    # The bounds of a time, or of one that an event governs, and its relation to the text's date.
    bounds: Bounds = None
    calendar: str = ""
    # The encoder's label for an event (past, present, future or atemporal), and whether it is sure.
    side: str = ""
    is_sure: bool = False
    main: bool = False
    follows_a_time: bool = False
    # For a time that begins or ends a range: BEGUN_BY or ENDED_BY, whether the range has both ends,
    # the range's words before this time, and the range's time that is nearest to the verb.
    range_end: str | None = None
    range_is_closed: bool = False
    range_cue: Sequence[str] = ()
    range_head: "Mention | None" = None
    # An event is in many pairs, so its features are cached, by its position (1 or 2) in the pair.
    features: dict[int, Features] = field(default_factory=dict)


class Pair(NamedTuple):
    """An event and what it may be linked to. For a link to the date, `second` is `first`."""

    kind: Kind
    first: Mention
    second: Mention

    @property
    def ids(self) -> tuple[str, str]:
        return self.first.id, CREATION_TIME_ID if self.kind is Kind.CREATION else self.second.id


def sections(parse: Parse, document: Document) -> Iterator[Document]:
    """Split a long document between sentences, so that checking its links takes linear time.

    Sections share only the document's date, so links that are consistent in each are consistent.
    """
    cuts, last = [0], 0
    for sentence in parse.sentences:
        if sentence.start - last >= _SECTION_TOKENS:
            last = sentence.start
            cuts.append(parse.starts[last])
    for start, end in pairwise([*cuts, len(document.text)]):
        yield replace(
            document,
            events=starting_between(document.events, start, end),
            times=starting_between(document.times, start, end),
            ranges=starting_between(document.ranges, start, end),
        )


class Mentions:
    """A document's events and times, placed in its parse."""

    def __init__(self, parse: Parse, document: Document) -> None:
        self._parse = parse
        self._forms: dict[int, VerbForm] = {}
        self._events = [self._mention(event, event.event_class) for event in document.events]
        self._times = [self._mention(time, time.type) for time in document.times]
        self._by_id = {mention.id: mention for mention in self._events + self._times}

        if parse.sides is not None:
            sides = parse.sides[[event.token for event in self._events]]
            likeliest = zip(sides.argmax(axis=1).tolist(), sides.max(axis=1).tolist(), strict=True)
            for event, (side, chance) in zip(self._events, likeliest, strict=True):
                event.side, event.is_sure = LABELS[side], chance >= _SURE_THRESHOLD

        event_at = {event.token: event for event in self._events}
        for mention in self._by_id.values():
            mention.governor = next(
                (event_at[t] for t in mention.ancestry[1:] if t in event_at), None
            )

        self._main: dict[int, Mention] = {}
        for event in sorted(self._events, key=lambda e: (e.form.tense == "NONE", len(e.ancestry))):
            self._main.setdefault(event.sentence, event).main = True

        for mention, time in zip(self._times, document.times, strict=True):
            vague = time.value if time.value.endswith("_REF") else time.type
            calendar = calendar_relation(time_bounds(time), date_bounds(document.date)) or vague
            for dated in (mention, mention.governor or mention):
                dated.bounds, dated.calendar = time_bounds(time), calendar
        for earlier, later in pairwise(self._times):
            later.follows_a_time = earlier.sentence == later.sentence
        for stretch in document.ranges:
            self._place_range(stretch)

    def _place_range(self, stretch: Range) -> None:
        named = {"BEGUN_BY": stretch.from_time, "ENDED_BY": stretch.to_time}
        ends = {end: self._by_id[name] for end, name in named.items() if name in self._by_id}
        for end, time in ends.items():
            first = self._parse.covering(stretch.start, stretch.end).start
            time.range_end, time.range_is_closed = end, all(named.values())
            time.range_cue = self._parse.words[first : time.tokens.start]
            time.range_head = min(
                ends.values(), key=lambda one: (not one.governor, len(one.ancestry))
            )

    def candidates(self) -> Iterator[Pair]:
        """Yield the pairs to classify: a few for each event, however long its sentence."""
        events = self._events
        last_use: dict[str, Mention] = {}
        for index, event in enumerate(events):
            yield Pair(Kind.CREATION, event, event)
            for gap, other in enumerate(events[index + 1 : index + 2 * _NEIGHBOURS]):
                if other.sentence != event.sentence:
                    break
                if gap == 0 or event.token in other.ancestry or other.token in event.ancestry:
                    yield Pair(Kind.CLAUSE, event, other)
            if event.main and (following := self._main.get(event.sentence + 1)):
                yield Pair(Kind.SENTENCE, event, following)
            # A repeated word often refers to the same event.
            earlier, last_use[event.word] = last_use.get(event.word), event
            if earlier and event.sentence - earlier.sentence > (earlier.main and event.main):
                yield Pair(Kind.SENTENCE, earlier, event)
        for time in self._times:
            index = bisect_left(events, time.token, key=attrgetter("token"))
            for event in events[max(index - _NEIGHBOURS, 0) : index + _NEIGHBOURS]:
                if event.sentence == time.sentence:
                    yield Pair(Kind.TIME, event, time)

    def pair(self, source: str, target: str) -> Pair | None:
        """Return any two entities in the order that the models take, or None if both are times."""
        found = [self._by_id[name] for name in (source, target) if name != CREATION_TIME_ID]
        events = sorted((m for m in found if m.is_event), key=attrgetter("token"))
        if not events:
            return None
        if len(found) == 1:
            return Pair(Kind.CREATION, events[0], events[0])
        if len(events) == 1:
            return Pair(Kind.TIME, events[0], next(m for m in found if not m.is_event))
        first, second = events
        return Pair(Kind.CLAUSE if first.sentence == second.sentence else Kind.SENTENCE, *events)

    def _form(self, token: int) -> VerbForm:
        if token not in self._forms:
            self._forms[token] = verb_form(self._parse, token)
        return self._forms[token]

    def _mention(self, entity: Event | Time, category: str) -> Mention:
        parse = self._parse
        token = parse.head_of(entity.start, entity.end)
        ancestry = ancestors(parse, token)
        verbs = (self._form(word) for word in ancestry if parse.tags[word][0] == "V")
        setting = next((form for form in verbs if form.tense in _FINITE), None)
        return Mention(
            parse=parse,
            id=entity.id,
            is_event=isinstance(entity, Event),
            token=token,
            tokens=parse.covering(entity.start, entity.end),
            ancestry=ancestry,
            sentence=bisect_right(parse.sentences, token, key=attrgetter("start")) - 1,
            word=parse.lemmas[token],
            category=category,
            role=parse.deps[token],
            opener=opener(parse, token),
            form=self._form(token),
            setting=f"{setting.tense}{setting.aspect}" if setting else "",
        )
