"""Adapting orientation to a user's own labelled texts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold

from tempocut.common.errors import InputError, OptionError
from tempocut.common.labels import LABELS, Label
from tempocut.common.progress import log, step
from tempocut.common.schemes import TEMPORAL
from tempocut.files.document_dates import read_date
from tempocut.files.tables import read_table
from tempocut.lexicon.cache import open_lexicon
from tempocut.timeml.annotations import Document
from tempocut.timeml.encoder.model import encode
from tempocut.timeml.learning.adapting import adapt
from tempocut.timeml.learning.linear import Classifier
from tempocut.timeml.orientation.features import Described, Describer
from tempocut.timeml.orientation.orienter import MODEL, best, classify_described, text_scores
from tempocut.timeml.orientation.training import VARIANCES, training_set
from tempocut.timeml.pipeline import Annotator

FOLDS = 5
FEWEST_TEXTS = 20
MOST_CHARACTERS = 10_000_000

_REQUIRED = {"text": ["text", "sentence"], "label": ["label", "orientation"]}
_OPTIONAL = {"date": ["date"]}


class LabelledText(NamedTuple):
    """A row of a user's table."""

    document: Document
    label: Label


@dataclass(frozen=True, slots=True)
class Gain:
    """A measure in per cent, before adapting and, cross-validated, after."""

    measure: str
    before: float
    after: float


def read_labelled_texts(
    path: Path, *, day_first: bool | None, sheet: str | None, encoding: str | None
) -> list[LabelledText]:
    """Read a table of `text`, `label` and optionally `date`, skipping incomplete rows."""
    table = read_table(path, _REQUIRED, _OPTIONAL, sheet=sheet, encoding=encoding)
    texts, skipped, characters = [], 0, 0
    for row in table:
        try:
            if row.problem:
                raise InputError(row.problem)
            if not (row.text("label") and any(map(str.isalnum, row.text("text")))):
                skipped += 1
                continue
            document = Document("", row.text("text"), read_date(row.get("date"), day_first))
            texts.append(LabelledText(document, LABELS[TEMPORAL.number(row.text("label"))]))
        except OptionError as error:
            raise OptionError(f"{table.where(row)}: {error.cause}", error.advice) from None
        except InputError as error:
            raise InputError(f"{table.where(row)}: {error}") from None
        if (characters := characters + len(document.text)) > MOST_CHARACTERS:
            raise InputError(f"{path} has over {MOST_CHARACTERS:,} characters; give a sample of it")
    if skipped:
        log.warning("Left out %d of the rows, which have no text or no label", skipped)
    _check_enough(path, texts)
    # Drop repeated rows, which would otherwise get extra weight.
    return list({(_key(one.document), one.document.date, one.label): one for one in texts}.values())


def _check_enough(path: Path, texts: Sequence[LabelledText]) -> None:
    counts = Counter({_key(text.document): text.label for text in texts}.values())
    if counts.total() < FEWEST_TEXTS:
        raise InputError(
            f"{path} has too few rows: {counts.total()} different labelled texts; "
            f"give at least {FEWEST_TEXTS}, and 200 or more for a clear gain"
        )
    if sum(count >= FOLDS for count in counts.values()) < 2:
        found = ", ".join(f"{count} {label}" for label, count in counts.most_common())
        raise InputError(
            f"{path} has too few rows of a second label ({found}); "
            f"give at least {FOLDS} texts for each of two labels"
        )


def adapt_orientation(texts: Sequence[LabelledText], folder: Path) -> list[Gain]:
    """Adapt the orientation model in `folder`, and cross-validate what that gains."""
    base, lexicon = Classifier.load(folder, MODEL), open_lexicon()
    basic, full = Describer(lexicon), Describer(lexicon, all_features=True)
    before: list[Label] = []
    described: list[list[Described]] = []
    with step("Reading the texts", len(texts)) as advance:
        for document in Annotator(folder, only_times=True).annotate(one.document for one in texts):
            sentences = list(encode(document))
            before += _predict(base, [basic.describe(sentences)])
            described.append(full.describe(sentences))
            advance(1)
    gold = [text.label for text in texts]

    def adapted(rows: Sequence[int]) -> Classifier:
        examples = training_set([described[row] for row in rows], [[gold[row]] for row in rows])
        return adapt(base, examples, VARIANCES)

    after: dict[int, Label] = {}
    with step("Adapting orientation"):
        for known, unseen in _folds(texts):
            answers = _predict(adapted(known), [described[row] for row in unseen])
            after |= zip(unseen, answers, strict=True)
        adapted(range(len(texts))).save(folder, MODEL)
    figures = _figures(gold, before), _figures(gold, [after[row] for row in range(len(texts))])
    return [Gain(name, *(own[name] for own in figures)) for name in figures[0]]


def _folds(texts: Sequence[LabelledText]) -> Iterator[tuple[list[int], list[int]]]:
    """Split the rows, keeping the copies of a text together."""
    keys = [_key(text.document) for text in texts]
    splitter = GroupKFold(FOLDS, shuffle=True, random_state=0)
    for known, unseen in splitter.split(keys, groups=np.array(keys, object)):
        yield known.tolist(), unseen.tolist()


def _key(document: Document) -> str:
    return " ".join(document.text.lower().split())


def _predict(classifier: Classifier, texts: Sequence[Sequence[Described]]) -> list[Label]:
    classified = classify_described(classifier, list(chain.from_iterable(texts)))
    return [best(text_scores(list(islice(classified, len(own))))) for own in texts]


def _figures(gold: Sequence[Label], answers: Sequence[Label]) -> dict[str, float]:
    used = [label for label in LABELS if label in gold]
    f1 = f1_score(gold, answers, labels=used, average=None, zero_division=0)
    shares = {"accuracy": np.mean(np.array(gold) == answers), "macro F1": f1.mean()}
    shares |= {f"{label} F1": own for label, own in zip(used, f1, strict=True)}
    return {name: round(100 * float(share), 1) for name, share in shares.items()}
