"""The experiments on word senses, on any gold file."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from tempocut.api.wordnets import open_wordnet
from tempocut.common.errors import InputError
from tempocut.common.labels import ATEMPORAL
from tempocut.common.progress import log
from tempocut.experiments.senses.parts import shipped_gold, train_part_only
from tempocut.experiments.senses.study import ResultTable, Study
from tempocut.experiments.senses.tables import EXPERIMENTS, NEED_SCORED_ROWS
from tempocut.lexicon.exports.tempowordnet_file import is_tempowordnet, read_tempowordnet
from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.label_files import LabelFile, read_label_file
from tempocut.solver.methods.catalogue import METHODS, method_name
from tempocut.solver.seeds import DATA, require_every_class, shipped_seeds
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.spellings import NltkNames


def evaluate_senses(
    gold: str = "dev",
    *,
    wordnet: Path | None = None,
    seeds: Path | None = None,
    methods: Sequence[str] = (),
    labellings: Sequence[Path] = (),
    experiments: Sequence[str] = (),
    encoding: str | None = None,
    nltk_names: NltkNames | None = None,
) -> Iterator[ResultTable]:
    """Yield the tables of the experiments on a gold file's path, or a shipped file's name.

    No gold synset is used as a seed, nor any shipped label of the dev or test part. With no methods
    named all are run, unless there are `labellings` to score: files of labels, ours or
    TempoWordNet's.
    """
    chosen = list(dict.fromkeys(map(method_name, methods))) or ([] if labellings else list(METHODS))
    usual = list(EXPERIMENTS) if chosen else ["agreement", "senses", "counts"]
    names = [name.strip().lower() for name in experiments] or usual
    if unknown := [name for name in names if name not in EXPERIMENTS]:
        raise InputError(
            f"there is no experiment {unknown[0]!r}; choose from {', '.join(EXPERIMENTS)}"
        )
    source = open_wordnet(wordnet)
    path = shipped_gold().get(gold) or Path(gold).expanduser()
    read = partial(read_label_file, source, encoding=encoding, nltk_names=nltk_names)
    gold_file = read(path, weighted=True, lenient=_is_shipped(path))
    given = read(seeds).spread(len(source.synsets)) if seeds else shipped_seeds(source)
    if seeds is None or _is_shipped(seeds) or _is_shipped(path):
        given = train_part_only(source, given)
    if shared := int((given[gold_file.rows] != NO_LABEL).sum()):
        log.info("%s seeds are in the gold file, and are not used", f"{shared:,}")
    given[gold_file.rows] = NO_LABEL
    if chosen or experiments:
        require_every_class(given)
    from_files = {str(file): _read_labelling(source, file, read) for file in labellings}
    study = Study(source, gold_file, given, chosen, from_files)
    if not len(study.gold.rows) and set(names) & set(NEED_SCORED_ROWS):
        if experiments or not gold_file.ratings.size:
            raise InputError(
                f"no row of {path} has both a label and a weight, so none can be scored; "
                "give another gold file"
            )
        names = ["agreement"]
    log.info(
        "%s of %s gold rows have a label and a weight, and are scored",
        f"{len(study.gold.rows):,}",
        f"{len(gold_file.rows):,}",
    )
    for name in dict.fromkeys(names):
        yield from EXPERIMENTS[name](study)


def _is_shipped(path: Path) -> bool:
    return (DATA / path.name).resolve() == path.expanduser().resolve()


def _read_labelling(wordnet: Wordnet, path: Path, read: Callable[[Path], LabelFile]) -> Labels:
    if path.is_file() and is_tempowordnet(path):
        labels = read_tempowordnet(path, wordnet).labels
    else:
        labels = read(path).spread(len(wordnet.synsets))
    if missing := int((labels == NO_LABEL).sum()):
        log.info("%s has no label for %s synsets, which count as atemporal", path, f"{missing:,}")
    return np.where(labels == NO_LABEL, np.int8(ATEMPORAL), labels)
