"""Scoring the orientation model on held-out text, beside simpler systems."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from tempocut.common.labels import LABELS, Label
from tempocut.evaluation.orientation.measures import Figures, resampled_f1, with_interval
from tempocut.evaluation.orientation.samples import DIRECTED, Sample
from tempocut.evaluation.orientation.training import Describe, describing, fit
from tempocut.lexicon.opening import open_lexicon
from tempocut.timeml.grammar import verb_form
from tempocut.timeml.linear import Classifier
from tempocut.timeml.orientation.orienter import MODEL
from tempocut.timeml.orientation.senses import SenseChooser

System = Callable[[Sequence[Sample]], list[Label]]

_TENSES = {"PAST": Label.PAST, "PRESENT": Label.PRESENT, "FUTURE": Label.FUTURE}


def train_systems(corpus: Sequence[Sample], written: Sequence[Sample]) -> dict[str, System]:
    """Train the model with each way to choose senses, and add the baseline."""
    choosers = {
        "tempocut": SenseChooser(open_lexicon()),
        "commonest sense": SenseChooser(open_lexicon(), overlap_weight=0),
        "no sense labels": None,
    }
    systems: dict[str, System] = {}
    for name, chooser in choosers.items():
        describe = describing(chooser)
        systems[name] = partial(_by_model, fit(corpus, written, describe), describe)
    return systems | {"tense only": lambda samples: list(map(by_tense, samples))}


def score_systems(
    systems: Mapping[str, System], tests: Mapping[str, Sequence[Sample]]
) -> Iterator[Figures]:
    """Score each system on each set. In a three-way set, what is timeless counts as present."""
    for test, samples in tests.items():
        gold = [sample.label for sample in samples]
        labels = LABELS if Label.ATEMPORAL in gold else DIRECTED
        for name, system in systems.items():
            guesses = [guess if guess in labels else Label.PRESENT for guess in system(samples)]
            future = resampled_f1(gold, guesses, [Label.FUTURE], macro=True)[0]
            yield {
                "test": test,
                "items": len(samples),
                "system": name,
                **with_interval("macro_f1", resampled_f1(gold, guesses, labels, macro=True)),
                "accuracy": round(100 * float(np.mean(np.array(gold) == guesses)), 1),
                "future_f1": round(float(future), 1),
            }


def by_register(written: Sequence[Sample]) -> dict[str, list[Sample]]:
    """Group written samples by the file that they came from."""
    groups = defaultdict(list)
    for sample in written:
        groups[sample.document.id].append(sample)
    return groups


def by_tense(sample: Sample) -> Label:
    """Answer with the tense of the first main verb."""
    root = next(token for token in sample.tokens if sample.parse.heads[token] == token)
    return _TENSES.get(verb_form(sample.parse, root).tense, Label.ATEMPORAL)


def _by_model(model: Classifier, describe: Describe, samples: Sequence[Sample]) -> list[Label]:
    return list(map(Label, model.predict(list(map(describe, samples)))[MODEL].best()))
