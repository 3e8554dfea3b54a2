"""The reader of WordNet's database files (WNDB).

It works a whole column at a time, with `map`, which is far quicker than a loop over the senses.
"""

import hashlib
import re
from collections.abc import Sequence
from itertools import accumulate, pairwise, repeat
from pathlib import Path
from typing import Any

import numpy as np

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.wordnet.model import LEXFILES, Relations, Senses, Synsets, Wordnet, assemble
from tempocut.wordnet.princeton import with_ilis
from tempocut.wordnet.ranks import nltk_names
from tempocut.wordnet.wndb.archive import read_database_files
from tempocut.wordnet.wndb.glosses import split_gloss
from tempocut.wordnet.wndb.lines import (
    DataLines,
    Files,
    Index,
    lines_of,
    read_data_lines,
    read_index,
    read_inflections,
)
from tempocut.wordnet.wndb.pointers import read_frames, read_pointers

_KEY_DIGIT = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
_KEY_ENDING = {f"{number:x}": f"{number:02}::" for number in range(100)}
_MARKER = re.compile(r"\((a|p|ip)\)")
_TITLE = re.compile(r"^ +\d+ (.*?Word[Nn]et) (\d[\w.+-]*) Copyright", re.MULTILINE)


@collector_paused()
def read_wndb(path: Path) -> Wordnet:
    """Read the database files in a folder, NLTK's data folder, a zip or a jar."""
    files = read_database_files(path)
    try:
        return _parse(files)
    except (ValueError, LookupError) as error:
        cause = f"its files disagree about {error}" if isinstance(error, KeyError) else error
        raise InputError(
            f"the wordnet at {path} is cut short or damaged ({cause}); copy it again"
        ) from error


def _parse(files: Files) -> Wordnet:
    lines, index = read_data_lines(files), read_index(files)
    listed = _listed_words(files, lines, index)
    # A synset may list one word in two cases. That is one sense, but pointers count both.
    first_word = np.searchsorted(listed.synset, listed.synset).tolist()
    first_listing = np.fromiter(map(listed.lemma.index, listed.lemma, first_word), np.int32)
    is_sense = first_listing == np.arange(len(listed))
    senses = listed.take(np.flatnonzero(is_sense))
    if len(senses) < sum(len(set(offsets)) for part in index.values() for offsets in part.values()):
        raise ValueError("its data files lack synsets that its index lists")
    relations = read_pointers(lines, (np.cumsum(is_sense, dtype=np.int32) - 1)[first_listing])
    first_sense = np.searchsorted(senses.synset, np.arange(len(lines.id) + 1)).tolist()
    _add_heads_to_satellite_keys(lines, senses, first_sense, relations)
    entries = map(str.split, lines_of(files, "cntlist.rev"))
    counts = {_MARKER.sub("", entry[0]): int(entry[2]) for entry in entries}
    senses.count[:] = [counts.get(key or "", 0) for key in senses.key]

    title = _TITLE.search(files["data.noun"][:5000].decode(errors="replace"))
    name, version = title.groups() if title else ("wordnet", "unknown")
    digest = hashlib.sha256()
    for contents in files.values():
        digest.update(contents)
    synsets = _synsets(files, lines, listed.form, nltk_names(lines.id, lines.kind, senses))
    return assemble(name, version, digest.hexdigest(), with_ilis(synsets), senses, relations)


def _listed_words(files: Files, lines: DataLines, index: Index) -> Senses:
    """Return a row for each word that a synset lists, with no count yet."""
    synset = np.repeat(np.arange(len(lines.id), dtype=np.int32), lines.word_counts)

    def each_word(of_synset: Sequence[Any]) -> list[Any]:
        return list(np.array(of_synset, object)[synset].tolist())

    written = lines.words[::2]
    position: list[str | None] = [None] * len(written)
    for at in [at for at, word in enumerate(written) if word[-1] == ")"]:
        if marker := _MARKER.search(written[at]):
            written[at], position[at] = written[at][: marker.start()], marker[1]
    words = list(map(str.lower, written))

    pos = each_word([synset_id[-1] for synset_id in lines.id])
    inflections = read_inflections(files)
    offsets = map(dict.__getitem__, map(index.__getitem__, pos), words)
    ranks = map(list.index, offsets, each_word([synset_id[:8] for synset_id in lines.id]))
    numbers = zip(lines.kind, lines.lexfile, strict=True)
    key_middles = each_word([f"%{_KEY_DIGIT[kind]}:{lexfile}:" for kind, lexfile in numbers])
    key_endings = map(_KEY_ENDING.__getitem__, lines.words[1::2])
    return Senses(
        synset=synset,
        lemma=list(map(str.replace, words, repeat("_"), repeat(" "))),
        form=list(map(str.replace, written, repeat("_"), repeat(" "))),
        key=list(map("".join, zip(words, key_middles, key_endings, strict=True))),
        rank=np.fromiter(ranks, np.int32) + 1,
        count=np.zeros_like(synset),
        position=position,
        forms=list(map(dict.get, map(inflections.__getitem__, pos), words, repeat(()))),
        frames=read_frames(lines),
    )


def _synsets(files: Files, lines: DataLines, forms: list[str], names: list[str]) -> Synsets:
    named = dict(line.split()[:2] for line in lines_of(files, "lexnames"))
    lexfiles = named or {f"{number:02}": name for number, name in enumerate(LEXFILES)}
    glosses = list(map(split_gloss, lines.gloss))
    return Synsets(
        id=lines.id,
        name=names,
        pos=[synset[-1] for synset in lines.id],
        satellite=[kind == "s" for kind in lines.kind],
        lexfile=list(map(lexfiles.__getitem__, lines.lexfile)),
        lemmas=[forms[a:b] for a, b in pairwise(accumulate(lines.word_counts, initial=0))],
        definition=[definition for definition, _ in glosses],
        examples=[examples for _, examples in glosses],
        ili=[None] * len(lines.id),
    )


def _add_heads_to_satellite_keys(
    lines: DataLines, senses: Senses, first_sense: list[int], relations: Relations
) -> None:
    is_satellite = np.array(lines.kind) == "s"
    to_head = relations.of_types(["SIMILAR_TO"])
    to_head &= is_satellite[relations.source] & ~is_satellite[relations.target]
    satellites, first = np.unique(relations.source[to_head], return_index=True)
    heads = relations.target[to_head][first]
    keys: list[Any] = senses.key
    for satellite, head in zip(satellites.tolist(), heads.tolist(), strict=True):
        word, _, numbers = keys[first_sense[head]].rpartition("%")
        ending = f"{word}:{numbers.split(':')[2]}"
        for sense in range(first_sense[satellite], first_sense[satellite + 1]):
            keys[sense] = keys[sense][:-1] + ending
