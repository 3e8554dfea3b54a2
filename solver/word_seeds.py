"""Choosing the senses of seed words: those that are like the other seeds of their label."""

import hashlib
import io
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tempocut.common.atomic import atomic_path
from tempocut.common.folders import home_folder
from tempocut.common.progress import log, step
from tempocut.common.schemes import UNCLEAR, Scheme
from tempocut.common.wording import first_few
from tempocut.files.tables import write_delimited
from tempocut.lexicon.inflections import irregular_lemmas
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Flags, Floats, constraints
from tempocut.solver.learning.folds import FOLDS, stratified_folds
from tempocut.solver.learning.meaning import meaning_classifier
from tempocut.solver.seed_files import SeedWord
from tempocut.wordnet.model import Rows, Wordnet
from tempocut.wordnet.morphology import base_forms, respellings
from tempocut.wordnet.spellings import PARTS_OF_SPEECH, as_lemma

_ROUNDS = 2
# Besides its best sense, a word seeds each sense whose margin is at least this many logits, and at
# least this share of the best margin.
_MIN_MARGIN, _MIN_SHARE_OF_BEST = 0.5, 0.6
# The weight of a sense's log frequency, which is added to its margin to pick the best sense.
_USAGE_WEIGHT = 0.1
_MOST_SHOWN = 40


def seeds_of_words(
    wordnet: Wordnet, scheme: Scheme, words: Sequence[SeedWord], given: Labels
) -> Labels:
    """Return the labels of the senses that the words seed, and tell the user which those are.

    `given` are the other seeds. Each word starts as its commonest sense. Its senses are then scored
    by a classifier that was trained without it, and it always seeds the one that fits best.
    """
    words, word, sense = _candidates(wordnet, list(dict.fromkeys(words)))
    seeds = np.full_like(given, NO_LABEL)
    if not words:
        return seeds
    label_of_word = np.array([each.label for each in words], np.int8)
    senses, label, fold = wordnet.senses, label_of_word[word], stratified_folds(label_of_word)[word]
    row = senses.synset[sense]
    usage = _USAGE_WEIGHT * np.log((senses.count[sense] + 1) / senses.rank[sense].clip(1))
    fit, chosen = usage, _is_best(word, usage)
    with step("Choosing the senses of the seed words"):
        for done in range(_ROUNDS + 1):
            # If several words have one synset, the best-fitting word is written last, and so wins.
            order = np.flatnonzero(chosen)[np.argsort(fit[chosen], kind="stable")]
            seeds[:], folds = NO_LABEL, np.full(len(seeds), FOLDS, np.int32)
            seeds[row[order]], folds[row[order]] = label[order], fold[order]
            if done < _ROUNDS:
                scores = meaning_classifier(wordnet).fit(constraints(seeds, given), scheme, folds)
                logits = scores.logits[:, row, fold]
                is_own = np.arange(len(logits))[:, None] == label
                fit = (logits * is_own).sum(axis=0) - np.where(is_own, -np.inf, logits).max(axis=0)
                least = np.maximum(_MIN_SHARE_OF_BEST * _highest(word, fit), _MIN_MARGIN)
                chosen = (fit >= least) | _is_best(word, fit + usage)
    _report(wordnet, scheme, words, word, row, constraints(seeds, given)[row] == label)
    return seeds


def _candidates(wordnet: Wordnet, words: list[SeedWord]) -> tuple[list[SeedWord], Rows, Rows]:
    """Return the words that the wordnet has, and pairs of such a word's number and a sense."""
    senses_of: dict[str, list[int]] = defaultdict(list)
    for sense, lemma in enumerate(wordnet.senses.lemma):
        senses_of[as_lemma(lemma)].append(sense)
    lemmas, irregulars, pos_of = sorted(senses_of), irregular_lemmas(wordnet), wordnet.sense_pos

    def senses(word: SeedWord) -> list[int]:
        text, parts = as_lemma(word.text), word.pos or PARTS_OF_SPEECH
        if stem := text.endswith("*") and text.rstrip("*"):
            begun = lemmas[bisect_left(lemmas, stem) : bisect_left(lemmas, stem + "\U0010ffff")]
            single = (lemma for lemma in begun if " " not in lemma[len(stem) :])
            return [it for lemma in single for it in senses_of[lemma] if pos_of[it] in parts]
        for spelling in (text, *respellings(text)):
            forms = [(it, pos) for pos in parts for it in base_forms(spelling, pos, irregulars)]
            # A word that is a lemma is not taken for a form of another: "boring" is not "bore".
            for fitting in ([pair for pair in forms if pair[0] == spelling], forms):
                found = [
                    s for it, pos in fitting for s in senses_of.get(it, ()) if pos_of[s] == pos
                ]
                if found:
                    return list(dict.fromkeys(found))
        return []

    found = {word: senses(word) for word in words}
    if unknown := [word.text for word in words if not found[word]]:
        listed = first_few(unknown, _MOST_SHOWN)
        log.warning("Left out the seed words that %s does not have: %s", wordnet.title, listed)
    words = [word for word in words if found[word]]
    pairs = [(number, sense) for number, word in enumerate(words) for sense in found[word]]
    numbers, their_senses = np.array(pairs, np.int32).reshape(-1, 2).T
    return words, numbers, their_senses


def _highest(word: Rows, values: Floats) -> Floats:
    highest = np.full(word[-1] + 1, -np.inf)
    np.maximum.at(highest, word, values)
    return highest[word]


def _is_best(word: Rows, values: Floats) -> Flags:
    order = np.lexsort((-values, word))
    is_best = np.zeros(len(word), np.bool_)
    is_best[order] = np.diff(word[order], prepend=-1) != 0
    return is_best


def _report(
    wordnet: Wordnet, scheme: Scheme, words: list[SeedWord], word: Rows, row: Rows, seeded: Flags
) -> None:
    """Write every sense of every word to a reusable seed file, and log the first few words."""
    synsets, table = wordnet.synsets, io.StringIO()
    lines = [("word", "name", "sense_key", "synset", "label", "definition")]
    names: dict[int, dict[str, None]] = {number: {} for number in range(len(words))}
    for number, at, is_seed in dict.fromkeys(zip(word.tolist(), row.tolist(), seeded, strict=True)):
        label = scheme.labels[words[number].label] if is_seed else UNCLEAR
        key, name = "".join(wordnet.sense_keys(at)[:1]), synsets.name[at]
        lines.append((words[number].text, name, key, synsets.id[at], label, synsets.definition[at]))
        names[number] |= {name: None} if is_seed else {}
    write_delimited(table, lines, "\t")
    data = table.getvalue().encode()
    # The name has a hash of the contents, so that a table which the user edited is never replaced.
    path = home_folder() / f"{scheme.name}-seeds-{hashlib.sha256(data).hexdigest()[:8]}.tsv"
    if not path.exists():
        with atomic_path(path) as draft:
            draft.write_bytes(data)
    for number, each in enumerate(words[:_MOST_SHOWN]):
        log.info("  %s (%s): %s", each.text, scheme.labels[each.label], ", ".join(names[number]))
    log.warning(
        "%s words seed %s of their %s senses. See which in %s; you can edit it and use it as seeds",
        *(f"{count:,}" for count in (len(words), len(set(row[seeded])), len(set(row)))),
        path,
    )
