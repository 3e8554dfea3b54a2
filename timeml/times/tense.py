"""Decides which side of the document's date the words around a time point to.

A tagger and parser would cost twenty times all the rest, so verbs are found by their word classes.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tempocut.timeml.times.decisions import log_odds
from tempocut.timeml.times.tokens import BREAK, DETERMINERS, REPORTING, Span, Tokens, word_set
from tempocut.timeml.times.word_classes import bag_features, word_class, word_features

_REACH, _NEAR = 40, 8
_UNSURE, _FIRM = 0.5, 2.0
_AUXILIARIES = {
    word: words.split()[0]
    for words in (
        "will 'll shall won't gonna wont",
        "can can't cannot cant may might must should shouldn't please pls lets",
        "would 'd could wouldn't",
        "is are am 'm 're isn't aren't im",
        "was were wasn't weren't",
        "has have 've hasn't haven't",
        "had hadn't",
        "did didn't didnt couldn't",
        "do does don't doesn't dont",
        "be being",
        "been",
    )
    for word in words.split()
}
_MODALS, _PERFECTS = ("will", "can", "would", "to"), ("has", "had")
_BE = ("is", "was", "be", "been")
# The forms that may precede each form in a verb group.
_GOVERNORS = {"be": (*_MODALS, "is", "was"), "has": _MODALS, "do": _MODALS, "been": _PERFECTS}
_GOVERNORS |= dict.fromkeys(("bare", "V"), (*_MODALS, "do", "did"))
_GOVERNORS |= {"ING": (*_BE, "ED"), "ED": (*_BE, *_PERFECTS)}
_TENSES = dict.fromkeys(("was", "had", "did", "ED"), "past") | {"will": "will", "would": "would"}
_TENSES |= dict.fromkeys(("is", "do", "VS", "V"), "present") | {"can": "can", "opening V": "can"}
_TENSES |= {"opening ED": "opening", "opening VS": "present", "ED|V": "either"}
_VERB_TAGS = word_set("ED VS V ING RARE")
_CAUSING = word_set("will can be get gets getting keep want need needs stay remain remains expect")
_SUBJECTS = word_set("i we you u they he she it who there that this what")
_PREPOSITIONS = word_set(
    "on in at by until till til from for to before after through thru during of around since than "
    "about between with"
)
_SYNONYMS = dict.fromkeys(("", "in", "at", "during"), "on") | {"till": "until", "til": "until"}
_CLAUSE_MARKS = word_set(', ; : ( ) - " but and that which who when while because after so if')


class Tense(NamedTuple):
    """The log-odds that a time is still to come."""

    log_odds: float

    @property
    def direction(self) -> int:
        """Past (-1), unknown (0) or future (1)."""
        return (self.log_odds > _UNSURE) - (self.log_odds < -_UNSURE)

    def is_firmly(self, direction: int) -> bool:
        return self.log_odds * direction > _FIRM


PAST, NO_TENSE, LIKELY_FUTURE, FUTURE = Tense(-20), Tense(0), Tense(1.1), Tense(20)


class _Verb(NamedTuple):
    """A verb with its auxiliaries, such as "will be held", whose forms are `will be ED`."""

    forms: list[str]
    first: int
    head: int

    @property
    def tense(self) -> str:
        """The tense, or an empty string if the verb has none, as an infinitive does."""
        if self.forms[0] == "has":
            return "past" if self.forms[1:2] in (["ED"], ["been"]) else "present"
        is_perfect = len(self.forms) > 2 and self.forms[1] == "has"  # "should have come"
        return "past" if is_perfect else _TENSES.get(self.forms[0], "")


def clause_tense(span: Span) -> Tense:
    """Return how strongly the words around a time put it in the past or the future."""
    if span.before() == "since":
        return PAST
    around = (*span.preceding(_NEAR), *span.following(_NEAR))
    if all(word in _PREPOSITIONS or word == "or" or not word.isalpha() for word in around):
        return NO_TENSE
    return Tense(log_odds(features(span), "future", register(span.tokens)))


def register(tokens: Tokens) -> str:
    return "news" if tokens.is_news else "letter" if len(tokens.words) > _REACH else "note"


def features(span: Span) -> list[str]:
    """Describe a time by its preposition, the verbs on either side, and the nouns that it dates."""
    tokens, start, end = span
    words, sentence, is_possessive = tokens.words, tokens.sentence(start), span.after() == "'s"
    role = "owner" if is_possessive else "attribute" if span.before() in DETERMINERS else "adverb"
    start -= span.before() in DETERMINERS
    link = tokens.word(start - 1) if tokens.word(start - 1) in _PREPOSITIONS else ""
    start -= bool(link)
    opens_range = link == "from" and span.after() in ("to", "-", "until", "through", "onwards")
    link = "on" if opens_range else _SYNONYMS.get(link, link)
    tense, found, slots = _clause(Span(tokens, start, end + is_possessive), link)
    found += ["bias", f"link={link}", f"role,link={role},{link}", f"tense={tense}"]
    found += [f"tense,link={tense},{link}", f"tense,role={tense},{role}"]
    slots |= {"head": start - 1, f"head,{link}": start - 1, role: end + is_possessive}
    if role != "adverb" and word_class(tokens.word(end + is_possessive + 1)).tag.startswith("N"):
        slots[role] += 1  # the "drill" of "Friday's fire drill"
    for slot, index in slots.items():
        found += word_features(slot, tokens.word(index))
    before = words[max(start - _NEAR, sentence.start) : start]
    after = words[end : min(end + _NEAR // 2, sentence.stop)]
    found += [f"opener:{trait}" for trait in word_class(words[sentence.start]).traits]
    found += [f"pair:{first} {second}" for first, second in pairwise([*before, link, *after[:2]])]
    contexts = (role, f"{link},{tense}")
    return found + bag_features("before", before, contexts) + bag_features("after", after, contexts)


def _clause(phrase: Span, link: str) -> tuple[str, list[str], dict[str, int]]:
    """Return the tense of a phrase's verb, its features, and the positions of key words."""
    tokens, start, end = phrase
    words, sentence = tokens.words, tokens.sentence(end - 1)
    left = _verbs(tokens, range(start - 1, max(sentence.start, start - _REACH) - 1, -1))
    right = _verbs(tokens, range(end, min(sentence.stop, end + _REACH)))
    nearest = next(left, None)
    earlier = nearest if nearest and nearest.tense else next((v for v in left if v.tense), None)
    later = next((verb for verb in right if verb.tense), None)
    gap = words[end + (phrase.after() == ",") : later.head] if later else []
    is_apart = not _CLAUSE_MARKS.isdisjoint(gap)
    is_subject = words[end - 1] == "'s" and phrase.before() in REPORTING
    opens = (is_subject or phrase.before() in _CLAUSE_MARKS) and not is_apart
    if not (main := later if later and (opens or not earlier) else earlier):
        return "none", [], {}
    tense, between = f"{'later ' * (main is later)}{main.tense}", words[main.head : start]
    found = [f"plain={main.tense}", f"group={' '.join(main.forms)}"]
    found += [f"tense,gap={tense},{min(abs(start - main.head).bit_length(), 5)}"]
    found += [f"tense,mark={tense},{mark}" for mark in _CLAUSE_MARKS.intersection(between)]
    slots = dict.fromkeys((f"verb,{tense}", f"verb,{tense},{link}"), main.head)
    outer_link = next(filter(_PREPOSITIONS.__contains__, reversed(between)), "")
    slots[f"head,{tense},{outer_link},{link}"] = start - 1  # "baked *for* the party on Friday"
    if nearest and main is earlier:
        outer = next((verb.tense for verb in left if verb.tense), None)
        found += [f"outer={tense},{outer}", f"later={tense},{later and later.tense},{is_apart}"]
        if "to" in nearest.forms:
            found.append(f"infinitive={tense}")
            slots[f"governor,{tense}"] = words.index("to", nearest.first) - 1
    return tense, found, slots


def _verbs(tokens: Tokens, indexes: range) -> Iterator[_Verb]:
    """Yield the verb groups in the order in which `indexes` meets them."""
    group: list[tuple[int, str]] = []
    for index in indexes:
        word = tokens.words[index]
        form = _verb_form(tokens, index) if _may_be_verb(word) else None
        if not (form or group):
            continue
        if form and group:
            (_, first), (_, second) = sorted([group[-1], (index, form)])
            joins = second == "to" or first.removeprefix("opening ") in _GOVERNORS.get(second, ())
        else:
            joins = word in _SUBJECTS or word == "not" or "ADV" in word_class(word).tag
        if group and not joins:
            yield _Verb([form for _, form in sorted(group)], min(group)[0], max(group)[0])
            group = []
        if form:
            group.append((index, form))
    if group:
        yield _Verb([form for _, form in sorted(group)], min(group)[0], max(group)[0])


@lru_cache(maxsize=1 << 15)
def _may_be_verb(word: str) -> bool:
    is_function = word in _AUXILIARIES or word in ("to", "'s")
    return is_function or not _VERB_TAGS.isdisjoint(word_class(word).tag.split("|"))


def _verb_form(tokens: Tokens, index: int) -> str | None:
    """Return an auxiliary's name or a verb's form, unless the word is something else here."""
    word, before = tokens.words[index], tokens.word(index - 1)
    if word in _AUXILIARIES:
        return None if tokens.written(index) == "May" else _AUXILIARIES[word]
    if word == "'s":
        return "is" if before in _SUBJECTS else None
    if word == "to":
        governed = tokens.word(index + 1) not in ("to", BREAK) and _verb_form(tokens, index + 1)
        return "to" if governed in ("bare", "be", "has", "do") else None
    tags = word_class(word).tag.split("|")
    if _VERB_TAGS.isdisjoint(tags) or (before in DETERMINERS - _SUBJECTS and index > 1):
        return None
    if before == "not" or word_class(before).tag == "ADV":
        before = tokens.word(index - 2)
    auxiliary = _AUXILIARIES.get(before, before)
    is_base = "V" in tags or "RARE" in tags
    if is_base and auxiliary in _GOVERNORS["bare"] and tokens.written(index).islower():
        return "bare"
    form: str | None = next((form for form in ("ED", "VS", "V", "ING") if form in tags), None)
    if form == "ED" and "V" in tags and auxiliary not in _GOVERNORS["ED"]:
        form = "V" if word in ("come", "run", "become", "let") else "ED|V"
    if form is None or (before in _PREPOSITIONS and before != "after"):
        return form if form == "ING" else None
    if not before[-1].isalnum() and before != "-":
        return None if "NS" in tags else f"opening {form}"
    if tokens.written(index).istitle() and not tokens.is_informal:
        return None  # part of a name
    return _form_in_clause(tokens, index, form, before)


def _form_in_clause(tokens: Tokens, index: int, form: str, before: str) -> str | None:
    """Tell a verb that has a subject from a noun, and from the participle of "get it fixed"."""
    earlier, tag = word_class(before).tag, word_class(tokens.words[index]).tag
    near = [_AUXILIARIES.get(word, word) for word in tokens.words[max(index - 4, 0) : index]]
    if form == "ED":
        has_subject = (
            before in _SUBJECTS - {"it", "this"} or _AUXILIARIES.get(before) in _GOVERNORS["ED"]
        )
        return "participle" if not has_subject and _CAUSING.intersection(near) else form
    if form == "ING":
        return form
    if form == "V" and "did" in near:
        return "bare"
    if before in _SUBJECTS or "|" not in tag or (form == "ED|V" and "N" in earlier):
        return form
    is_object = any(
        word in ("will", "can", "to") or word_class(word).tag in ("ED", "V") for word in near[:-1]
    )
    agrees = earlier.startswith(("N", "UNKNOWN")) and ("NS" in earlier) == (form == "V")
    return form if agrees and not is_object else None
