"""Writing an export, whole or not at all."""

import gzip
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from tempocut.common.atomic import atomic_path
from tempocut.common.collector import collector_paused
from tempocut.common.errors import OptionError
from tempocut.common.paths import is_gzipped
from tempocut.lexicon.export_formats import ExportFormat, export_format, separator
from tempocut.lexicon.exports.licence import write_notice_beside
from tempocut.lexicon.exports.liwc import write_liwc
from tempocut.lexicon.exports.lmf import write_lmf
from tempocut.lexicon.exports.synset_table import write_synset_table
from tempocut.lexicon.exports.tempowordnet_file import write_tempowordnet
from tempocut.lexicon.exports.word_table import word_senses, write_word_table
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.lexicon.labelling import Labelling
from tempocut.wordnet.model import Wordnet

WORD_LISTS = (ExportFormat.WORDS, ExportFormat.LIWC)


def write_export(
    path: Path,
    wordnet: Wordnet,
    labelling: Labelling,
    format: str | None = None,
    *,
    foreign: Sequence[ForeignSense] = (),
    lang: str | None = None,
) -> None:
    """Write an export, gzipped if `path` ends in `.gz`, with the wordnet's licence notice.

    `foreign` words go into the word lists and WN-LMF. `lang` keeps a word list to one language.
    """
    format = export_format(path, format, labelling.scheme.name)
    require_word_list(format, lang)
    with atomic_path(path) as draft, collector_paused():
        with _create(draft, is_gzipped(path)) as out:
            if format == ExportFormat.LMF:
                write_lmf(out, wordnet, labelling, foreign)
            elif format == ExportFormat.TEMPOWORDNET:
                write_tempowordnet(out, wordnet, labelling)
            elif format == ExportFormat.LIWC:
                write_liwc(out, wordnet, labelling, word_senses(wordnet, foreign, lang))
            elif format == ExportFormat.WORDS:
                senses = word_senses(wordnet, foreign, lang)
                write_word_table(out, senses, labelling, separator(path, format))
            else:
                write_synset_table(out, wordnet, labelling, separator(path, format))
        # Only XML can hold the notice without confusing the programs that read the file.
        if format != ExportFormat.LMF:
            write_notice_beside(path, wordnet, foreign if format in WORD_LISTS else ())


def require_word_list(format: ExportFormat, lang: str | None) -> None:
    """Refuse a choice of language for a format that is not a list of words."""
    if lang is not None and format not in WORD_LISTS:
        raise OptionError(
            f"{format} is not a word list", "leave out {lang}, or make {format} words or liwc"
        )


def _create(path: Path, gzipped: bool) -> TextIO:
    if gzipped:
        return gzip.open(path, "wt", compresslevel=4, encoding="utf-8", newline="")
    return path.open("w", encoding="utf-8", newline="")
