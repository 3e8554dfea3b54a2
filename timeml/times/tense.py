"""Reads which way the clause around a time points, from its words alone.

A tagger and parser would cost twenty times all the rest. The nearest auxiliary, past form or word
of planning settles nearly every case.
"""

from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

from tempocut.timeml.times.tokens import REPORTING, Span, Tokens, word_set


class Tense(NamedTuple):
    """Past (-1), unknown (0) or future (1). One that is not firm yields to a much nearer date."""

    direction: int
    firm: bool = False
    distance: int = 0  # in tokens, to the word that shows it

    def is_firmly(self, direction: int) -> bool:
        return self.firm and self.direction == direction


PAST, FUTURE = Tense(-1, True), Tense(1, True)
LIKELY_PAST, LIKELY_FUTURE, NO_TENSE = Tense(-1), Tense(1), Tense(0)

_PRESENT = Tense(0, True)

_REACH, _SCHEDULE_REACH = 40, 6
_IRREGULAR_PAST = word_set(
    "was were had did wasn't weren't hadn't didn't couldn't been said told went came took gave "
    "got made met left sent saw spoke wrote began broke brought bought built caught chose drew "
    "drove fell felt flew fought found forgot froze grew heard held kept knew led lost paid ran "
    "rang rose sold shot sat slept spent stood stole struck swore taught thought threw woke won "
    "wore became withdrew fled sank ate drank sang swam blew hung lent meant sought shook slid "
    "dealt born done gone seen taken given written spoken begun broken chosen drawn driven fallen "
    "flown grown known risen shown stolen thrown withdrawn sworn overtook undertook underwent "
    "arose rebuilt"
)
_NOT_PAST = word_set(
    "need speed feed seed proceed exceed succeed indeed hundred united wed red bed"
)
_WILL = word_set("will 'll shall won't gonna")
_MODALS = word_set(
    "must should can could would may might can't cannot please pls let need needs lets"
)
_PLANS = word_set(
    "ahead due scheduled planned expected slated booked deadline upcoming forthcoming payable "
    "tentatively effective postponed rescheduled deferred adjourned pencilled penciled reminder "
    "rsvp eta"
)
# "agreed to meet on Friday"
_LOOKING_AHEAD = word_set(
    "going set plan plans planning hope hopes hoping intend intends aim aims want wants like have "
    "has agreed promised decided asked invited ordered pledged vowed offered likely ready is are"
)
_MOVES = word_set(
    "reset moved put pushed delayed extended brought shifted changed set arranged called"
)
_PRESENT_AUXILIARIES = word_set("is are am 'm 're be being isn't aren't get gets")
_PRESENT_FORMS = word_set(
    "is are am 'm 're isn't aren't starts begins opens closes ends expires finishes runs leaves "
    "arrives departs returns resumes meets launches ships goes comes takes kicks renews matures "
    "works suits lands flies plays reopens airs retires joins moves turns"
)
_REQUESTS = word_set(
    "see join come meet send submit call remind book bring register save pay reply apply return "
    "start begin open close end expire leave arrive fly go finish"
)
_ADVERBS = word_set("not also now still just already all then both never")
_PREPOSITIONS = word_set("on in at by until till from for to before after through during of around")
_OPEN_ENDED = word_set("until till to for by before through")
_CLAUSE_OPENERS = word_set(', ; : ( " but and that when while because although though so if')
_PRONOUNS = word_set("i we you they")
_BEFORE_ADJECTIVES = _PREPOSITIONS | word_set("the a an its his her their our my your these those")
_BEFORE_BASE_FORMS = _BEFORE_ADJECTIVES | _PRESENT_AUXILIARIES | _MODALS | _WILL | _PRONOUNS
_PAST_LIKE_PRESENT = word_set("cut hit set put shut quit split read beat spread hurt burst")
_CHANGES_OF_PLAN = word_set("cancelled canceled postponed moved rescheduled confirmed called put")
_LOOKING_BACK = {
    *product(("thanks", "sorry"), ["for"]),
    ("thank", "you"),
    *product(("notes", "minutes", "photos", "email", "message", "actions"), ["from", "of"]),
    *product(("further", "great", "nice", "lovely"), ["to"]),
}


def clause_tense(span: Span) -> Tense:
    """Return the tense of the clause that a time belongs to."""
    tokens = span.tokens
    start = span.start - (span.before() == "the")
    preposition = tokens.word(start - 1)
    if preposition == "since":
        return PAST
    for index in _search_order(span, start):
        tense = _tense_at(tokens, index)
        is_limit = preposition == "for" or (preposition in _OPEN_ENDED and index < start)
        if tense is _PRESENT:
            tense = LIKELY_FUTURE if _states_schedule(span, index) else None
        elif tense and tense.direction < 0 and is_limit:
            tense = _tense_of_limit(tokens, index)
        if tense:
            return tense._replace(distance=abs(index - start))
    return LIKELY_FUTURE if preposition in _OPEN_ENDED and span.after() != "'s" else NO_TENSE


def _search_order(span: Span, start: int) -> Iterator[int]:
    """Look back for the verb first, unless the time opens its clause."""
    tokens = span.tokens
    sentence = tokens.sentence(span.start)
    leftwards = range(start - 1, max(sentence.start, start - _REACH) - 1, -1)
    rightwards = range(span.end, min(sentence.stop, span.end + _REACH))
    opener = tokens.word(start - 2 if tokens.word(start - 1) in _PREPOSITIONS else start - 1)
    is_subject = opener in REPORTING and span.after() == "'s"  # "said Friday's vote will"
    if is_subject or (opener in _CLAUSE_OPENERS and _has_own_clause(span)):
        return chain(rightwards, leftwards)
    return chain(leftwards, rightwards)


def _states_schedule(span: Span, verb: int) -> bool:
    """Tell "the vote is on Friday" from a present tense that has no bearing on the time."""
    if verb > span.start and span.before() == "the" and span.tokens.words[verb] in {"is", "are"}:
        return False  # "the March invoice is unpaid"
    if not span.tokens.is_news:
        return True
    distance = span.start - verb if verb < span.start else verb - span.end
    return distance <= _SCHEDULE_REACH and span.after() != "'s"


def _has_own_clause(span: Span) -> bool:
    """Tell "..., but on Friday we will" from "..., on Friday, and" at the end of a clause."""
    following = span.after(2) if span.after() == "," else span.after()
    return following.isalpha() and following not in _CLAUSE_OPENERS | _PREPOSITIONS | {"or"}


def _tense_of_limit(tokens: Tokens, verb: int) -> Tense:
    """A past verb says little of a time that it only leads up to: "was moved to Friday"."""
    is_perfect = not {"has", "have", "'ve"}.isdisjoint(tokens.words[max(verb - 3, 0) : verb])
    return LIKELY_FUTURE if is_perfect or tokens.words[verb] in _MOVES else LIKELY_PAST


def _tense_at(tokens: Tokens, index: int) -> Tense | None:
    """Return what one token says of the tense, if anything."""
    word, following = tokens.words[index], tokens.word(index + 1)
    before = tokens.word(index - 1)
    if before in _ADVERBS or before.endswith("ly"):
        before = tokens.word(index - 2)
    if word in _WILL:
        return FUTURE
    if word in _PLANS:
        return _plan_tense(before, word, following)
    if (following == "to" and word in _LOOKING_AHEAD) or (before, word) == ("to", "be"):
        return LIKELY_FUTURE
    if word == "been" and following in _CHANGES_OF_PLAN:
        return LIKELY_FUTURE
    if _is_past_form(word):
        is_name = tokens.written(index).istitle() and before.isalpha() and not tokens.is_informal
        is_verb = before not in _BEFORE_ADJECTIVES and before not in _PRESENT_AUXILIARIES
        return PAST if is_verb and not is_name else None
    if word in _PAST_LIKE_PRESENT:
        has_subject = before.isalpha() and before not in _BEFORE_BASE_FORMS
        return Tense(-1, firm=following in {"in", "on"}) if has_subject else None
    if (word, following) in _LOOKING_BACK or (word == "following" and not before.isalpha()):
        return None if before == "be" else LIKELY_PAST  # "it would be great to"
    if word in _MODALS:
        return None if tokens.written(index) == "May" else LIKELY_FUTURE
    if word in _REQUESTS:
        has_subject = before in _PRONOUNS or not before.isalpha() or before.endswith("s")
        return _PRESENT if has_subject and tokens.word(index - 2) != "did" else None
    return _PRESENT if word in _PRESENT_FORMS else None


def _is_past_form(word: str) -> bool:
    is_regular = word.endswith("ed") and len(word) > 3 and word not in _NOT_PAST
    return is_regular or word in _IRREGULAR_PAST


def _plan_tense(before: str, word: str, following: str) -> Tense | None:
    if word == "due" and before in {"was", "were"}:
        return LIKELY_PAST
    is_cause = (word, following) == ("due", "to") and before not in _PRESENT_AUXILIARIES
    is_over = before in {"than", "as"} or following == "was"  # "as planned", "the deadline was"
    return None if is_cause or is_over else LIKELY_FUTURE
