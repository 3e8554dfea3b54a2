"""The senses that a form may have, each described by a row of features."""

from collections.abc import Callable, Sequence
from math import log, log1p
from typing import NamedTuple

import numpy as np

from tempocut.lexicon.sense import Sense, WordSense
from tempocut.lexicon.tagging.usage import CLASSES, Usage
from tempocut.lexicon.vectors.encoder import Vectors
from tempocut.lexicon.vectors.senses import gloss_text, gloss_vectors
from tempocut.wordnet.model import LEXFILES

GLOSS_WIDTH, CENTROID_WIDTH = 256, 128
CENTROID_STEP = 1 / 32
CENTROID_COLUMNS = slice(GLOSS_WIDTH, GLOSS_WIDTH + CENTROID_WIDTH)
_CATEGORIES = {name: at for at, name in enumerate([*CLASSES, *LEXFILES], CENTROID_COLUMNS.stop)}
NUMBERS = 13
FEATURES = CENTROID_COLUMNS.stop + len(_CATEGORIES) + NUMBERS


class Candidates(NamedTuple):
    """A form's candidate senses, each with its sense key, and their features. None is "no sense".

    `topic` is the mean vector of the form's glosses, scaled down for a common word.
    """

    senses: list[tuple[Sense, str | None] | None]
    features: Vectors
    topic: Vectors


def describe(
    form: str,
    lemmas: Sequence[tuple[str, str]],
    senses_of: Callable[[str, str], Sequence[WordSense]],
    usage: Usage,
) -> Candidates | None:
    """Return the senses of the lemmas that a form may inflect. The last candidate is "no sense"."""
    uses = usage.classes.get(form, [0] * len(CLASSES))
    shares = {name: (n + 0.3) / (sum(uses) + 1.5) for name, n in zip(CLASSES, uses, strict=True)}
    is_phrase, unused, is_new = " " in form, log(shares["-"]), not any(uses)
    found: list[tuple[Sense, str | None]] = []
    rows, numbers, priors = [], [], []
    for lemma, pos in lemmas:
        senses = senses_of(lemma, pos)
        total, prefix = sum(it.tag_count for it in senses), lemma.replace(" ", "_") + "%"
        for rank, (sense, count, _) in enumerate(senses, 1):
            keys = (key for key in sense.sense_keys if key.startswith(prefix))
            found.append((sense, key := next(keys, None)))
            rows.append(row := usage.rows.get(key or "", 0))
            share = (count + 0.5) / (total + 0.5 * len(senses))
            priors.append(share * shares[pos])
            counts = log1p(count), log1p(total), log(share), 1 / rank, log(rank), log(len(senses))
            spelling = lemma not in sense.lemmas, len(lemma) != len(form), is_phrase
            seen = log(shares[pos]), is_phrase * unused, is_new, usage.offsets[row]
            numbers.append((*counts, *spelling, *seen))
    if not found:
        return None
    features = np.zeros((len(found) + 1, FEATURES), np.float32)
    glosses = gloss_vectors([gloss_text(it.lemmas, it.definition) for it, _ in found], GLOSS_WIDTH)
    features[:-1, :GLOSS_WIDTH] = glosses
    features[:-1, CENTROID_COLUMNS] = usage.centroids[rows] * CENTROID_STEP
    features[:, -NUMBERS:] = [*numbers, (*[0] * 8, is_phrase, unused, 0, 0, 0)]
    for row, names in enumerate([*((it.pos, it.lexfile) for it, _ in found), ["-"]]):
        for name in names:
            if name in _CATEGORIES:
                features[row, _CATEGORIES[name]] = 1
    # "No sense" gets the mean gloss vector, so that a fitting context raises its score as much as
    # it raises the senses'.
    features[-1, :GLOSS_WIDTH] = np.array(priors, np.float32) @ glosses / sum(priors)
    topic = features[-1, :GLOSS_WIDTH] * ((1 - shares["-"]) / (1 + log1p(sum(uses))))
    return Candidates([*found, None], features, topic)
