"""The experiments that apply the lexicon to text: sentences, tweets and temporal relations."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from tempocut.common.errors import InputError, OptionError
from tempocut.common.labels import ATEMPORAL, LABELS
from tempocut.common.progress import step
from tempocut.experiments.texts import relations, scoring, sentences
from tempocut.experiments.texts.scoring import Figures
from tempocut.lexicon.cache import open_lexicon
from tempocut.solver.hierarchy import cut_labels
from tempocut.solver.methods.catalogue import learner, method_name
from tempocut.solver.seeds import shipped_seeds
from tempocut.timeml.annotations import Document
from tempocut.timeml.corpus import is_development, read_folder
from tempocut.timeml.orientation import samples
from tempocut.timeml.orientation.labelled import Labelled, real_sentences
from tempocut.timeml.orientation.lesk import SenseChooser
from tempocut.timeml.orientation.public_texts import read_public_texts
from tempocut.timeml.pipeline import Annotator
from tempocut.wordnet.reading import princeton

_NO_LEXICON = "none"
_LEXICONS = (_NO_LEXICON, "twnl", "twnp", "twnh", "mc2", "default")


def evaluate_sentences(
    folders: Sequence[Path],
    tweets: Path | None = None,
    lexicons: Sequence[str] = (),
    *,
    texts: Sequence[Path] = (),
    models: Path | None = None,
) -> dict[str, list[Figures]]:
    """Score orientation and future events, and the paper's classifier with each lexicon.

    `texts` are the public corpora that hold the model-labelled held-out sentences.
    """
    methods, annotator = _methods(lexicons), Annotator(models)
    with step("Labelling the corpora's sentences"):
        corpus = list(samples.corpus_samples(_read(folders)))
        posts = {"tweets": samples.tweet_samples(_read([tweets]))} if tweets else {}
    held_out = samples.balanced(one for one in corpus if is_development(one.span.document.id))
    balanced = samples.balanced(corpus)
    if not held_out or len(balanced) < len(samples.DIRECTED) * sentences.FOLDS:
        raise InputError(
            "too few sentences are linked to their document's date as past, present and future: "
            "name larger corpora, such as TimeBank and AQUAINT"
        )
    with step("Scoring orientation and future events"):
        public = read_public_texts([*folders, *texts])
        tests = {
            name: [Labelled(s.text, s.document.date, name, "", (label,)) for s, label in own]
            for name, own in {"corpus": held_out, **posts}.items()
        }
        model = list(scoring.score_orientation(annotator, tests | _registers(public)))
        marked = [one for one in real_sentences("held-out", public) if one.sides]
        events = [scoring.score_future_events(annotator, marked)] if marked else []
    oriented, chooser = _lexicons(methods), SenseChooser(open_lexicon())
    with step("Cross-validating the paper's classifier"):
        paper = [
            row
            for name, items in {"corpus": balanced, **posts}.items()
            for row in sentences.compare_lexicons(name, items, oriented, chooser)
        ]
    return {"model": model, "events": events, "paper": paper}


def _registers(public: Mapping[str, Document]) -> dict[str, list[Labelled]]:
    """Group the held-out sentences by register, and then all together."""
    groups: dict[str, list[Labelled]] = {}
    held_out = list(real_sentences("held-out", public))
    for sentence in held_out:
        groups.setdefault(f"held-out {sentence.register}", []).append(sentence)
    if len(groups) > 1:
        groups["held-out, all"] = held_out
    if fragments := list(real_sentences("held-out-fragments", public)):
        groups["held-out fragments"] = fragments
    return groups


def evaluate_relations(
    folders: Sequence[Path], test: Path | None = None, lexicons: Sequence[str] = ()
) -> list[Figures]:
    """Score the paper's relation classifier on `test`, or else on the development documents."""
    methods = _methods(lexicons)
    documents = _read(folders)
    held_out = _read([test]) if test else [d for d in documents if is_development(d.id)]
    names = {document.id for document in held_out}
    with step("Describing the annotated pairs"):
        chooser = SenseChooser(open_lexicon())
        training = list(relations.read_pairs([d for d in documents if d.id not in names], chooser))
        pairs = list(relations.read_pairs(held_out, chooser))
    if not pairs or len({pair.document for pair in training}) < relations.FOLDS:
        raise OptionError(
            "too few documents have links",
            f"name at least {relations.FOLDS} to train on, and others as {{test}}",
        )
    oriented = _lexicons(methods)
    with step("Training and scoring the paper's classifier"):
        return list(relations.compare_lexicons(training, pairs, oriented))


def _read(folders: Sequence[Path]) -> list[Document]:
    return [document for folder in dict.fromkeys(folders) for document in read_folder(folder)]


def _methods(names: Sequence[str]) -> list[str]:
    return [
        _NO_LEXICON if name.strip().lower() == _NO_LEXICON else method_name(name)
        for name in names or _LEXICONS
    ]


def _lexicons(methods: Sequence[str]) -> dict[str, sentences.Oriented]:
    """Label WordNet 3.0 by each method, from the shipped seeds."""
    lexicons: dict[str, sentences.Oriented] = {method: {} for method in methods}
    if labelling := [method for method in lexicons if method != _NO_LEXICON]:
        wordnet = princeton()
        seeds = shipped_seeds(wordnet)
        for method in labelling:
            with step(f"Labelling WordNet by {method}"):
                labels = cut_labels(learner(method, wordnet)(seeds), seeds)
            rows = np.flatnonzero(labels != ATEMPORAL).tolist()
            lexicons[method] = {wordnet.synsets.id[row]: LABELS[labels[row]] for row in rows}
    return lexicons
