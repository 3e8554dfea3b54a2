"""Topic features for search queries, which have no tense. `spanish armada` is past by topic."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tempocut.lexicon.index import Lexicon
from tempocut.timeml.learning.linear import Features

_DATED_GLOSS = re.compile(r"\b1\d{3}\b|\b(?:BC|ancient|century|medieval|extinct|World War)\b")
_NAMES_CACHED = 20_000
_LONGEST_NAME = 3


class Topics:
    """Finds each noun's lexicographer file, and whether its gloss suggests history."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._topic = lru_cache(_NAMES_CACHED)(self._look_up)

    def features(self, *spellings: Sequence[str]) -> Iterator[str]:
        """Describe the longest names among some words. Each of `spellings` lists all the words."""
        first, stop = 0, len(spellings[0])
        while first < stop:
            for end in range(min(first + _LONGEST_NAME, stop), first, -1):
                names = (" ".join(forms[first:end]) for forms in spellings)
                if found := next(filter(None, map(self._topic, names)), None):
                    yield from found
                    break
            first = end

    def _look_up(self, name: str) -> Features:
        senses = self._lexicon.senses(name, "n") if len(name) > 3 else []
        if not senses:
            return []
        sense = senses[0].sense
        # A sense key's second number is its lexicographer file: food, person, event.
        field = "".join(key.split(":")[1] for key in sense.sense_keys[:1])
        features = [f"topic field {field}"]
        if _DATED_GLOSS.search(sense.definition):
            is_sure = len(senses) == 1 or " " in name
            features += ("topic dated", f"topic dated {is_sure}", f"topic dated {field}")
        return features
