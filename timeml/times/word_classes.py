"""Word classes, which let the models generalise to words not seen in training.

`scripts/train_time_models.py` writes the table: each common word's parts of speech, its WordNet
lexicographer file, two clusters of similar words, and any topics, such as mishaps.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tempocut.timeml.times.tokens import word_set

TABLE = Path(__file__).with_name("word_classes.tsv")

DAY_WORDS = word_set(
    "today tomorrow tmrw tonight yesterday morning afternoon evening night monday tuesday "
    "wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat weekdays "
    "mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends weekday daily"
)
MONTH_WORDS = word_set(
    "january february march april may june july august september october november december "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
# After one of these, "from 3 to 4" is about amounts.
CHANGES = word_set(
    "rose rise rises fell fall falls grew dropped drop increased increase decreased decrease cut "
    "raised reduced jumped climbed improved score scored scores rated rating scale ages aged "
    "grades number count range ranges ranged"
)
MEASURES = word_set(
    "% percent per pct million billion trillion thousand hundred bn k m km kg g mg lb lbs ft sq "
    "mm cm ml mph rpm hz mhz ghz kb mb gb tb px x kw mw kwh cc ms kcal yen euro euros eur usd gbp "
    "dollars pounds cents € ° square metric degrees miles metres meters points units items mah "
    "psi dpi ppm oz hp mbps litres liters seconds minutes mins hours hrs days weeks months years "
    "times"
)
# A number after one of these is a name or a price.
LABELS = word_set(
    "# $ £ € ¥ ₹ § usd eur gbp rs no nr number num ref reference id code pin room rm suite apt "
    "apartment flat unit box order invoice ticket issue bug case claim account acct po pr sku "
    "part item serial model version ver v build release rev revision port error status ext "
    "extension flight train bus route gate seat platform page pages p pp line row section article "
    "clause chapter rule form figure table step iso rfc resolution bill batch lot locker badge "
    "postcode zip password passcode highway score phone tel fax dial commit patch firmware "
    "channel cve directive class chapters rooms items steps lines sections questions policy docket"
)
MOVES = word_set(
    "reset moved put pushed delayed extended brought shifted changed postponed rescheduled "
    "deferred adjourned"
)
_LISTS = {"DAY": DAY_WORDS, "MONTH": MONTH_WORDS, "MEASURE": MEASURES, "LABEL": LABELS}
_LISTS |= {"CHANGE": CHANGES, "MOVE": MOVES}
_ENDINGS = {"ed": "ED", "ing": "ING", "ly": "ADV", "ss": "N", "s": "NS|VS"}
_DIGITS = re.compile(r"\d+")


class WordClass(NamedTuple):
    """`tag` is a word's parts of speech, such as `N|V`, or a function word itself.

    `ED` is a past form, `VS` a verb in -s, and `RARE` a word that is seldom a verb.
    """

    tag: str
    traits: tuple[str, ...]  # the word, its tag, its clusters and its lexicographer file
    topics: tuple[str, ...]


@lru_cache(maxsize=1 << 15)
def word_class(word: str) -> WordClass:
    """Classify a token in lower case. A number is known only by its form."""
    if word[0].isdigit():
        form = _DIGITS.sub(lambda digits: _number_form(digits[0]), word[:24])
        return WordClass(form, (form,), ("NUMBER",))
    lines, key = _table(), f"{word}\t"
    line = lines[bisect_left(lines, key, hi=len(lines) - 1)]
    if line.startswith(key):
        tag, *groups = line.split("\t")[1:]
    else:
        guesses = (tag for ending, tag in _ENDINGS.items() if word.endswith(ending))
        tag, groups = next(guesses, "UNKNOWN") if word[0].isalpha() else word, []
    topics = [group for group in groups if group.isalpha()]
    traits = (word, tag if tag != word else "function", *groups[: len(groups) - len(topics)])
    return WordClass(tag, traits, (*topics, *(name for name in _LISTS if word in _LISTS[name])))


@lru_cache(maxsize=1 << 14)
def word_features(slot: str, word: str) -> tuple[str, ...]:
    """Return the features of a word, prefixed with the name of its position."""
    _, traits, topics = word_class(word)
    return *(f"{slot}:{trait}" for trait in traits), *(f"topic={slot},{name}" for name in topics)


def bag_features(side: str, words: Sequence[str], contexts: Sequence[str]) -> list[str]:
    """Return bag-of-words features: each word, its finer cluster, and its topics by context."""
    classes = list(map(word_class, words))
    topics = {topic for found in classes for topic in found.topics}
    traits = {f"{side}:{trait}" for found in classes for trait in found.traits[:4:3]}
    return [*traits, *(f"topic={side},{topic},{c}" for topic in topics for c in contexts)]


def _number_form(digits: str) -> str:
    """Return a digit for what a number could be: a month (1), a day (3), a modern year (7)..."""
    if len(digits) == 4 and "1000" <= digits < "2200":
        era = "7" if "1900" <= digits < "2060" else "6"
        return era + "0" * digits.endswith("00")
    if len(digits) > 2:
        return "0" * (digits[0] == "0") + ("5" if len(digits) == 3 else "9")
    if digits[0] == "0":
        return "0" * len(digits)
    return "1" if int(digits) < 10 else "2" if digits < "13" else "3" if digits < "32" else "4"


@cache
def _table() -> list[str]:
    return TABLE.read_text("utf-8").splitlines()
