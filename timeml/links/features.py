"""The features of a pair that may be linked."""

from tempocut.timeml.events.supersenses import word_class
from tempocut.timeml.learning.linear import Features
from tempocut.timeml.links.calendar import calendar_relation
from tempocut.timeml.links.pairs import Kind, Mention, Pair
from tempocut.timeml.parsing import Parse
from tempocut.timeml.syntax import path

_MAX_PATH = 5
_MAX_WORDS_BETWEEN = 4
_MODIFIERS = ("advmod", "prep", "det", "amod", "cc")


def pair_features(pair: Pair) -> Features:
    """Describe a pair for the model of its kind."""
    return _from_parse(pair) + (_from_encoder(pair) if pair.first.side else [])


def _from_encoder(pair: Pair) -> Features:
    kind, first, second = pair
    side = f"encoder {first.side}"
    if kind is Kind.CREATION:
        return [side, f"{side} {first.is_sure}", f"{side} {first.form.tense}"]
    if kind is Kind.TIME:
        return [f"{side} {second.calendar}", f"{side} {second.calendar} {second.governor is first}"]
    sides = f"{side} {second.side}"
    return [
        sides,
        f"{sides} {first.is_sure and second.is_sure}",
        f"{sides} {first.governor is second} {second.governor is first}",
    ]


def _from_parse(pair: Pair) -> Features:
    kind, first, second = pair
    parse, features = first.parse, _cached_event(first, 1)
    if kind is Kind.CREATION:
        return features + _to_date(first)
    if kind is Kind.TIME:
        return features + _to_time(parse, first, second) + _path(parse, first, second)
    features = features + _cached_event(second, 2) + _both_events(first, second)
    if kind is Kind.CLAUSE:
        return features + _in_sentence(first, second) + _path(parse, first, second)
    return features + _across_sentences(parse, first, second)


def _cached_event(event: Mention, side: int) -> Features:
    if side not in event.features:
        event.features[side] = _event(event, side)
    return event.features[side]


def _event(event: Mention, side: int) -> Features:
    parse, form, deps = event.parse, event.form, event.parse.deps
    return [
        f"{side} word {event.word}",
        f"{side} word class {word_class(event.word, parse.tags[event.token])[0]}",
        f"{side} tense {form.tense}",
        f"{side} chain {form.chain}",
        f"{side} class {event.category} {form.tense} {form.aspect}",
        f"{side} role {event.role} {event.opener} {form.tense}",
        f"{side} setting {event.setting} {form.tense}",
        f"{side} calendar {event.calendar}",
        f"{side} main {event.main} {form.negated}",
        *(
            f"{side} child {parse.words[child] if deps[child] in _MODIFIERS else deps[child]}"
            for child in parse.children[event.token]
        ),
    ]


def _to_date(event: Mention) -> Features:
    tense = event.form.tense
    features = [
        f"word tense {event.word} {tense}",
        f"depth {len(event.ancestry)} {event.main}",
        f"sentence {min(event.sentence, 3)} {event.main}",
        f"calendar tense {event.calendar} {tense}",
        f"role {event.role} {tense != 'NONE'}",
    ]
    if governor := event.governor:
        features += (
            f"governor {governor.word} {tense}",
            f"governor class {governor.category} {governor.form.tense} {tense}",
            f"governor role {governor.category} {governor.main} {event.role}",
            f"governor calendar {governor.calendar}",
        )
    return features


def _to_time(parse: Parse, event: Mention, time: Mention) -> Features:
    governs = time.governor is event
    return [
        f"governs {governs} {event.token < time.token}",
        f"governs type {governs} {time.category} {time.opener}",
        f"governs role {governs} {time.role} {event.form.tense == 'NONE'}",
        f"governs class {governs} {event.category}",
        f"governs calendar {governs} {time.calendar} {event.setting}",
        f"time word {time.word}",
        f"time opener {time.opener}",
        f"time calendar {time.calendar} {event.form.tense}",
        *(f"time child {parse.words[child]}" for child in parse.children[time.token]),
    ]


def _both_events(first: Mention, second: Mention) -> Features:
    one, two = first.form, second.form
    tenses = f"{one.tense} {two.tense}"
    return [
        f"tenses {tenses}",
        f"aspects {tenses} {one.aspect} {two.aspect}",
        f"chains {one.chain} / {two.chain}",
        f"classes {first.category} {second.category}",
        f"classes tenses {first.category} {second.category} {tenses}",
        f"settings {first.setting} {second.setting}",
        f"calendars {first.calendar} {second.calendar}",
        f"calendar {calendar_relation(first.bounds, second.bounds)}",
        f"same word {first.word == second.word} {first.category}",
    ]


def _in_sentence(first: Mention, second: Mention) -> Features:
    if second.token in first.ancestry:
        side, upper, lower = "up", second, first
    else:
        side, upper, lower = "down" if first.token in second.ancestry else "apart", first, second
    place = f"{side} {lower.governor is upper}"
    tenses = f"{upper.form.tense} {lower.form.tense} {lower.form.aspect}"
    return [
        f"place {place} {upper.main}",
        f"place role {place} {lower.role} {lower.opener}",
        f"place class {place} {upper.category} {lower.role}",
        f"side tenses {side} {lower.role} {tenses}",
        f"side class tenses {side} {upper.category} {tenses}",
        f"side class chain {side} {upper.category} {lower.form.chain}",
        f"side setting {side} {upper.category} {upper.setting} {lower.setting}",
        f"side classes {side} {upper.category} {lower.category} {lower.form.tense}",
        f"upper word {side} {upper.word}",
        f"upper word role {side} {upper.word} {lower.role} {lower.opener}",
        f"lower word {side} {lower.word}",
    ]


def _across_sentences(parse: Parse, first: Mention, second: Mention) -> Features:
    return [
        f"gap {min(second.sentence - first.sentence, 3)} {first.main} {second.main}",
        f"first sentence {first.sentence == 0}",
        f"opening {parse.words[parse.sentences[second.sentence].start]}",
        f"words {first.word} {second.word}",
    ]


def _path(parse: Parse, first: Mention, second: Mention) -> Features:
    left, right = sorted((first.token, second.token))
    features = [f"distance {(right - left).bit_length()} {left == first.token}"]
    if right - left - 1 <= _MAX_WORDS_BETWEEN:
        features += (f"between {word}" for word in parse.words[left + 1 : right])
    found = path(first.ancestry, second.ancestry)
    if found is None:
        return [*features, f"no path {first.sentence == second.sentence}"]
    deps = parse.deps
    up, down = ([parse.words[t] if deps[t] == "prep" else deps[t] for t in side] for side in found)
    features += (
        f"path shape {len(up)} {len(down)}",
        f"path top {' '.join(up[-1:])} / {' '.join(down[-1:])} {first.category}",
        f"path governors {first.governor is second.governor} {not up} {not down}",
        *(f"path up {step}" for step in up),
        *(f"path down {step}" for step in down),
    )
    if len(up) + len(down) <= _MAX_PATH:
        roles = " / ".join(" ".join([deps[token] for token in side]) for side in found)
        features += (f"path {' '.join(up)} / {' '.join(down)}", f"path roles {roles}")
    return features
