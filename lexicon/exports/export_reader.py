"""Reading back an export of synsets, as a wordnet with its labels."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.files.tables import is_binary_table
from tempocut.lexicon.exports.synset_table import (
    NO_COUNT,
    SynsetRow,
    as_labelling,
    parse_label_fields,
    read_synset_table,
    scheme_of_table,
)
from tempocut.lexicon.exports.tempowordnet_file import is_tempowordnet, read_tempowordnet
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.sense import is_satellite
from tempocut.wordnet.lmf.lmf_reader import read_lmf_file
from tempocut.wordnet.lmf.parser import LmfLexicon, is_xml
from tempocut.wordnet.model import Relations, Senses, Synsets, Wordnet, assemble
from tempocut.wordnet.ranks import princeton_usage
from tempocut.wordnet.reading import princeton
from tempocut.wordnet.spellings import as_lemma
from tempocut.wordnet.unpacking import require_unpacked_size

_FIELD = re.compile(r"(\w+)=(\S+)")
_ADVICE = "give a file that `tempocut export` wrote"


class Export(NamedTuple):
    """What an export holds. Only WN-LMF has the words of other languages."""

    wordnet: Wordnet
    labelling: Labelling
    foreign: Sequence[ForeignSense] = ()


@collector_paused()
def read_export(path: Path) -> Export:
    """Read an export. Synsets that a TempoWordNet file lacks have `NO_LABEL`."""
    if is_xml(path):
        return _read_lmf(path)
    if not is_binary_table(path) and is_tempowordnet(path):
        wordnet = princeton()
        found = read_tempowordnet(path, wordnet)
        if found.left_over:
            count, first = len(found.left_over), found.left_over[0]
            log.warning("%s: %d offsets are not WordNet 3.0's, such as %s", path, count, first)
        none = np.full_like(found.labels, NO_LABEL)
        return Export(wordnet, Labelling(found.labels, found.scores, none, none))
    require_unpacked_size(path)
    scheme = scheme_of_table(path)
    rows = sorted(read_synset_table(path, scheme))
    if not rows:
        raise InputError(f"{path} has no rows; {_ADVICE}")
    return Export(_as_wordnet(rows, path.name), as_labelling((r.labelled for r in rows), scheme))


def _read_lmf(path: Path) -> Export:
    wordnet, synsets, other_languages = read_lmf_file(path)
    labelled = []
    for synset in sorted(synsets, key=lambda synset: synset["id"]):
        fields = dict(_FIELD.findall(synset.get("dc:description", "")))
        try:
            labelled.append(parse_label_fields(fields | {"temporal": synset.get("dc:type", "")}))
        except ValueError as error:
            raise InputError(
                f"{path} has no label for {synset['id']} ({error}); {_ADVICE}"
            ) from error
    foreign = [sense for lexicon in other_languages for sense in _foreign(lexicon, wordnet)]
    return Export(wordnet, as_labelling(labelled), foreign)


def _foreign(lexicon: LmfLexicon, wordnet: Wordnet) -> Iterator[ForeignSense]:
    language = lexicon.attributes.get("language", "")
    row_of = {it["id"]: wordnet.row_of_id.get(it.get("dc:source", "")) for it in lexicon.synsets}
    for entry, sense in lexicon.senses:
        if (row := row_of.get(sense["synset"])) is not None:
            yield ForeignSense(as_lemma(entry.form), language, row, entry.form)


def _as_wordnet(rows: Sequence[SynsetRow], name: str) -> Wordnet:
    """Make a wordnet of the rows. WordNet 3.0 gives the senses' ranks and counts."""
    words = [(at, form, key) for at, row in enumerate(rows) for form, key in _keyed_forms(row)]
    if not words:
        raise InputError(f"{name} has no lemmas; {_ADVICE}")
    owners, forms, keys = map(list, zip(*words, strict=True))
    synset, (rank, count) = np.array(owners, np.int32), princeton_usage(keys)
    # A row has one count for all its words. If that differs from the sum of their counts in WordNet
    # 3.0, the first word gets all of it.
    stated = np.array([row.uses for row in rows], np.int32)[synset]
    differs = (stated != NO_COUNT) & (stated != np.bincount(synset, count)[synset])
    count = np.where(differs, stated * (np.diff(synset, prepend=-1) > 0), count)
    lemmas = list(map(str.lower, forms))
    senses = Senses(synset, lemmas, forms, keys, rank, count, [None] * len(keys), [()] * len(keys))
    synsets = Synsets(
        id=[row.synset for row in rows],
        name=[row.name for row in rows],
        pos=[row.pos for row in rows],
        satellite=[is_satellite(row.name) for row in rows],
        lexfile=[row.lexfile for row in rows],
        lemmas=[list(row.lemmas) for row in rows],
        definition=[row.definition for row in rows],
        examples=[[] for _ in rows],
        ili=[row.ili for row in rows],
    )
    return assemble(name, "", "", synsets, senses, Relations(*np.empty((6, 0), np.int32)))


def _keyed_forms(row: SynsetRow) -> list[tuple[str, str | None]]:
    """Pair each word, in its first spelling, with its sense key."""
    forms = list({form.lower(): form for form in reversed(row.lemmas)}.values())
    forms.sort(key=row.lemmas.index)
    if len(forms) == len(row.sense_keys):
        return list(zip(forms, row.sense_keys, strict=True))
    key_of = {as_lemma(key.rpartition("%")[0]): key for key in row.sense_keys}
    return [(form, key_of.get(as_lemma(form))) for form in forms]
