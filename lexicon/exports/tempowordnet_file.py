"""TempoWordNet's format: one line for each synset of Princeton's WordNet 3.0."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import numpy as np
from numpy.typing import NDArray

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.common.labels import ATEMPORAL, LABELS
from tempocut.common.progress import log
from tempocut.files.decoding import open_text
from tempocut.lexicon.exports.synset_table import Scores, parse_scores
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.lexicon.sense_columns import format_scores
from tempocut.wordnet.matching import match_synsets
from tempocut.wordnet.model import NO_ROW, Wordnet
from tempocut.wordnet.princeton import rows_by_pos
from tempocut.wordnet.reading import princeton
from tempocut.wordnet.spellings import as_ids
from tempocut.wordnet.unpacking import require_unpacked_size

# Its users' scripts split a line at each run of three or more spaces.
_HEADER = (
    "#ID    Name    POS   Gloss  Prob_of_being_Past    Prob_of_being_Present    "
    "Prob_of_being_Future    Prob_of_being_Atemporal\n"
)
_SCORES = "{}   {}   {}   {}"
_POS_ORDER = "arnv"
_START = re.compile(r"^[ \t]*(#ID\s|\d+[ \t]+\S+[ \t]+[nvars][ \t])", re.MULTILINE | re.IGNORECASE)
_CHARACTERS_SEARCHED = 2000


@dataclass(frozen=True, eq=False)
class TempoWordNet:
    """A file's labels, one row a synset of some wordnet: `NO_LABEL` and zeros where it has none.

    `left_over` holds the file's ids that found no synset in that wordnet.
    """

    labels: Labels
    scores: NDArray[np.float64]
    left_over: list[str]


def write_tempowordnet(out: TextIO, wordnet: Wordnet, labelling: Labelling) -> None:
    """Write the synsets that WordNet 3.0 also has, under its names. Warn about the others."""
    if np.isnan(labelling.scores).any():
        raise InputError(
            "that run stored no scores, and TempoWordNet's format gives a label only by its "
            "scores; export it as tsv or lmf"
        )
    wordnet30 = princeton(wordnet)
    synsets, senses = wordnet30.synsets, wordnet30.senses
    matches = match_synsets(wordnet30, wordnet).tolist()
    if max(matches) == NO_ROW:
        raise InputError(
            f"{wordnet.name} shares no sense key or ILI with WordNet 3.0, whose offsets "
            "TempoWordNet's format needs; export it as tsv or lmf"
        )
    scores = format_scores(labelling, _SCORES)
    ranks = senses.rank[wordnet30.sense_bounds[:-1]].tolist()
    out.write(_HEADER)
    for row in rows_by_pos(synsets, _POS_ORDER):
        if matches[row] != NO_ROW:
            word, pos, _ = synsets.name[row].rsplit(".", 2)
            offset, gloss = int(synsets.id[row][:-2]), " ".join(synsets.definition[row].split())
            # As in older NLTK, a satellite is numbered among all of its word's adjectives.
            name = f"{word}.{pos}.{ranks[row]:02}"
            out.write(f"{offset}    {name}    {pos}    {gloss}    {scores[matches[row]]}\n")
    written = set(matches)
    if lost := [synset for row, synset in enumerate(wordnet.synsets.id) if row not in written]:
        count = f"{len(lost):,}"
        log.warning("Left out %s synsets that WordNet 3.0 lacks, such as %s", count, lost[0])


def read_tempowordnet(path: Path, wordnet: Wordnet) -> TempoWordNet:
    """Read a file in TempoWordNet's format onto the synsets of `wordnet`.

    A synset gets the label with the highest score. A tie with atemporal goes to atemporal.
    """
    with collector_paused():
        scores_of = _read_scores(path)
    wordnet30 = princeton(wordnet)
    rows30 = np.array([wordnet30.row_of_id.get(synset, NO_ROW) for synset in scores_of])
    rows = np.where(rows30 == NO_ROW, NO_ROW, match_synsets(wordnet30, wordnet)[rows30])
    found = rows != NO_ROW
    scores = np.zeros((len(wordnet.synsets), len(LABELS)))
    # Synsets that a later edition merged share their scores.
    np.add.at(scores, rows[found], np.array(list(scores_of.values()))[found])
    totals = scores.sum(axis=1, keepdims=True)
    np.divide(scores, totals, out=scores, where=totals > 0)
    best = np.where(scores[:, ATEMPORAL] == scores.max(axis=1), ATEMPORAL, scores.argmax(axis=1))
    labels = np.where(totals[:, 0] > 0, best, NO_LABEL).astype(np.int8)
    left_over = [synset for synset, kept in zip(scores_of, found.tolist(), strict=True) if not kept]
    return TempoWordNet(labels, scores, left_over)


def is_tempowordnet(path: Path) -> bool:
    """Say whether a file starts as TempoWordNet's files do, with or without their header."""
    with open_text(path) as file:
        return _START.search(file.read(_CHARACTERS_SEARCHED)) is not None


def _read_scores(path: Path) -> dict[str, Scores]:
    require_unpacked_size(path)
    scores_of: dict[str, Scores] = {}
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            fields = line.split()
            is_title = not scores_of and not (len(fields) > 6 and fields[0].isdigit())
            if not fields or fields[0].startswith("#") or is_title:
                continue
            try:
                scores = parse_scores(fields[3:][-len(LABELS) :])
                synset = as_ids(f"{fields[0]}-{fields[2]}")[0]
                if scores_of.setdefault(synset, scores) != scores:
                    raise ValueError(f"{synset} is there twice, with different scores")
            except ValueError as error:
                raise InputError(
                    f"{path}, line {number}: {error}; each line needs an offset, a name, a part "
                    "of speech, a gloss and four scores"
                ) from error
    if not scores_of:
        raise InputError(
            f"{path} has no line in TempoWordNet's format: an offset, a name, a part of speech, "
            "a gloss and four scores, with spaces or tabs between them"
        )
    return scores_of
