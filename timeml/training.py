"""Training the annotator's models from TimeML documents."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from tempocut.common.progress import log, step
from tempocut.timeml.datasets import AnnotatedCorpus
from tempocut.timeml.encoder.model import encode, score_words
from tempocut.timeml.events.training import EventTrainer
from tempocut.timeml.links.training import LinkTrainer
from tempocut.timeml.orientation.training import train_orientation
from tempocut.timeml.parsing import parse_texts
from tempocut.timeml.times import train_time_models
from tempocut.timeml.times.models import shipped_models


def train(
    corpora: Sequence[AnnotatedCorpus],
    folder: Path,
    *,
    closure: bool,
    search: bool,
    event_learner: str | None,
    encoder: bool,
) -> None:
    """Write every model into `folder`.

    With `closure`, links that follow from the annotated ones count too. With `search`, each
    decision's learner and cost are chosen by cross-validation. `event_learner` fixes the learner
    of event extents. Without `encoder`, events and links come from the linear models alone.
    """
    copy_shipped(folder)
    labelled = [corpus for corpus in corpora if not corpus.silver]
    if timed := [d for corpus in labelled if corpus.marks("times") for d in corpus.documents]:
        with step("Training the time models"):
            train_time_models(timed, folder)
    else:
        log.warning("No examples of times: their models stay as shipped")
    train_orientation([d for corpus in labelled for d in corpus.documents], folder)
    marked = [corpus for corpus in corpora if corpus.marks("events")]
    trainers = (
        EventTrainer(marked, event_learner, encoder=encoder),
        LinkTrainer(closure=closure, encoder=encoder),
    )
    sources = [(corpus, document) for corpus in marked for document in corpus.documents]
    with step("Parsing and describing documents", len(sources)) as advance:
        parses = parse_texts(document.text for _, document in sources)
        for number, (parse, (corpus, document)) in enumerate(zip(parses, sources, strict=True), 1):
            if encoder:
                score_words(parse, list(encode(document)))
            for trainer in trainers:
                trainer.learn(parse, document, corpus, number)
            advance(1)
    for trainer in trainers:
        for name, examples in trainer.examples.items():
            if missing := examples.unanswered():
                log.warning("No examples of %s: %s stays as shipped", " or ".join(missing), name)
            else:
                with step(f"Training {name}"):
                    examples.fit(search=search).save(folder, name)


def copy_shipped(folder: Path) -> None:
    """Write the shipped models into `folder`. Training then replaces some or all of them."""
    shipped_models().save(folder)
    for package in ("events", "links", "orientation"):
        for model in Path(__file__).with_name(package).glob("*.npz"):
            shutil.copyfile(model, folder / model.name)
