"""Training and scoring the TimeML annotator."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from tempocut.common.atomic import atomic_path
from tempocut.common.errors import InputError, OptionError
from tempocut.common.progress import log, step
from tempocut.timeml.corpus import document_id, is_development
from tempocut.timeml.datasets import AnnotatedCorpus, read_corpus, read_pairs
from tempocut.timeml.evaluation import Measure, score_annotator, score_output
from tempocut.timeml.pipeline import Annotator

if TYPE_CHECKING:
    from tempocut.timeml.orientation.adaptation import Gain


def train_models(
    folders: Sequence[Path],
    out: Path,
    *,
    silver: Sequence[Path] = (),
    pairs: Path | None = None,
    closure: bool = False,
    search: bool = True,
    event_learner: Literal["logistic", "svm", "crf"] | None = None,
    hold_out_dev: bool = False,
    leave_out: Collection[str] = (),
    encoder: bool = True,
    sentences: Path | None = None,
    day_first: bool | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> list["Gain"]:
    """Train on folders of TimeML, on a table of labelled `sentences`, or on both.

    The models go into the new folder `out`. Returns the scores before and after `sentences`.
    """
    from tempocut.timeml.orientation.adaptation import adapt_orientation, read_labelled_texts
    from tempocut.timeml.training import copy_shipped, train

    if not folders and (silver or pairs or leave_out or not sentences):
        raise OptionError(
            "there is no folder of TimeML to train on",
            "name one, or give {sentences} alone to adapt orientation",
        )
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} is in use: name a new or empty folder for the models")
    texts = (
        read_labelled_texts(sentences, day_first=day_first, sheet=sheet, encoding=encoding)
        if sentences
        else []
    )
    with atomic_path(out) as draft:
        if folders:
            corpora = _training_corpora(folders, silver, pairs, leave_out, hold_out_dev)
            train(
                corpora,
                draft,
                closure=closure,
                search=search,
                event_learner=event_learner,
                encoder=encoder,
            )
        else:
            copy_shipped(draft)
        return adapt_orientation(texts, draft) if texts else []


def _training_corpora(
    folders: Sequence[Path],
    silver: Sequence[Path],
    pairs: Path | None,
    leave_out: Collection[str],
    hold_out_dev: bool,
) -> list[AnnotatedCorpus]:
    not_found = {document_id(name) for name in leave_out}
    named = frozenset(not_found)

    def keep(name: str) -> bool:
        not_found.discard(name)
        return name not in named and not (hold_out_dev and is_development(name))

    with step("Reading the corpora"):
        extra = read_pairs(pairs) if pairs else None
        corpora = [read_corpus(folder, pairs=extra, keep=keep) for folder in folders]
        corpora += [read_corpus(folder, silver=True, keep=keep) for folder in silver]
    if extra is not None:
        added = sum(corpus.added_links for corpus in corpora)
        if not added:
            raise InputError(f"no pair in {pairs} joins two events of the corpora: check it")
        log.info("%d of the %d pairs were found", added, sum(map(len, extra.values())))
    if not_found:
        raise InputError(f"there is no document {min(not_found)} to leave out: check its name")
    if not any(d.times or d.events for corpus in corpora for d in corpus.documents):
        raise InputError("the training documents mark no time or event: name annotated TimeML")
    return corpora


def evaluate_timeml(
    folders: Sequence[Path],
    *,
    models: Path | None = None,
    system: Path | None = None,
    dev: bool = False,
) -> list[Measure]:
    """Score the annotator, or the TimeML files in `system`, against folders of gold TimeML."""
    if models and system:
        raise OptionError(
            "finished files are scored without running any model", "drop {system} or {models}"
        )

    def in_split(name: str) -> bool:
        return not dev or is_development(name)

    output = read_corpus(system, keep=in_split) if system else None
    answered = {document.id for document in output.documents} if output else None

    def keep(name: str) -> bool:
        return in_split(name) if answered is None else name in answered

    gold = [read_corpus(folder, keep=keep) for folder in folders]
    if not any(d.times or d.events for corpus in gold for d in corpus.documents):
        raise InputError("no gold document to score marks a time or event: check names and folders")
    return score_output(gold, output) if output else score_annotator(gold, Annotator(models))
