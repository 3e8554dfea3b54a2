"""Remake the models in `timeml/times/`.

    uv run scripts/train_time_models.py CORPORA nltk_data [--word-classes]

CORPORA holds `tempeval3/`, `tweets/`, `wikiwars/` and `ewt-sentences.tsv`. The tagger's current
models are used to find the times in the training texts. It takes about a minute.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer
from time_examples import (
    Example,
    from_annotations,
    from_explicit_times,
    from_real_labels,
    from_substitutes,
    from_tests,
    from_written,
)
from time_word_classes import write_word_classes

from tempocut.timeml.annotations import Document
from tempocut.timeml.corpus import is_development, read_folder
from tempocut.timeml.orientation.public_texts import read_public_texts
from tempocut.timeml.times import train_time_models
from tempocut.timeml.times.decisions import WEIGHTS, Weights

# How much an example counts, by its source.
_SOURCE_WEIGHTS = {
    "tests": 3.0,
    "written": 3.0,
    "real": 2.0,
    "annotated": 1.0,
    "substitutes": 0.5,
    "explicit times": 0.5,
}
# Each model's prior variances: for the weights that all kinds of example share, and for one kind's.
_VARIANCES = {"time": (0.08, 0.25), "future": (0.12, 0.04), "antecedent": (0.5, 0.1)}
# A factor on the prior variance, by feature group. "=" covers any other group that "=" follows.
_VARIANCE_FACTORS = {
    "bias": 30,
    "substituted": 30,
    "form": 6,
    "topic": 3,
    "earlier": 0.25,
    "later": 0.25,
    "plain": 12,
    "tense": 8,
    "=": 3,
    "pair": 0.5,
    "text": 1,
    "opener": 1,
    "before": 0.5,
    "after": 0.5,
}
_SMALLEST_WEIGHT, _ROUNDS, _MARGIN = 0.05, 6, 0.6
Array = NDArray[Any]
_MASC_TAG = re.compile(r"_[^\s_]+(?=\s|$)")
_MASC_SPACE = re.compile(r" (?=[,.;:?!)%]|n't\b|'(?:s|ll|re|ve|d|m)\b)|(?<=[($#]) ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("nltk_data", type=Path)
    parser.add_argument("--word-classes", action="store_true", help="remake their table first")
    options = parser.parse_args()
    texts = read_public_texts([options.nltk_data, options.corpora / "ewt-sentences.tsv"])
    for path in sorted(options.nltk_data.glob("corpora/masc_tagged/written/*.txt")):
        text = _MASC_SPACE.sub("", _MASC_TAG.sub("", path.read_text("utf-8", "replace")))
        texts[f"masc/{path.stem}"] = Document(path.stem, text)
    names = ("tempeval3/TimeBank", "tempeval3/AQUAINT", "tempeval3/silver", "tweets", "wikiwars")
    corpora = {Path(name).name: read_folder(options.corpora / name) for name in names}
    for name in corpora.keys() - {"silver"}:
        corpora[name] = [document for document in corpora[name] if not is_development(document.id)]
    if options.word_classes:
        documents = (*texts.values(), *corpora["silver"])
        write_word_classes((d.text for d in documents), options.nltk_data / "corpora" / "brown")
    models = fit(list(examples(texts, corpora)))
    WEIGHTS.write_text(json.dumps(models, separators=(",", ":"), sort_keys=True) + "\n")
    annotated = [*corpora["TimeBank"], *corpora["AQUAINT"], *corpora["tweets"]]
    train_time_models(annotated, WEIGHTS.parent)


def examples(
    texts: Mapping[str, Document], corpora: Mapping[str, Sequence[Document]]
) -> Iterator[tuple[str, Example]]:
    """Yield each example with its source, which is a key of `_SOURCE_WEIGHTS`."""
    for name in sorted(corpora.keys() - {"silver"}):
        for document in corpora[name]:
            yield from (("annotated", example) for example in from_annotations(document))
    plain = [*texts.values(), *corpora["silver"]]
    for document in plain:
        yield from (("explicit times", example) for example in from_explicit_times(document))
    substituted = from_substitutes([*plain, *corpora["wikiwars"]])
    yield from (("substitutes", example) for example in substituted)
    yield from (("real", example) for example in from_real_labels(texts))
    yield from (("tests", example) for example in from_tests())
    for name in ("times", "sides", "antecedents"):
        yield from (("written", example) for example in from_written(name))


def fit(sourced: Sequence[tuple[str, Example]]) -> dict[str, Weights]:
    """Fit each model's logistic regression. SciPy is used because scikit-learn has no offsets."""
    models: dict[str, Weights] = defaultdict(dict)
    for model, variances in _VARIANCES.items():
        own = [(source, example) for source, example in sourced if example.model == model]
        vectoriser = DictVectorizer()
        rows = vectoriser.fit_transform(
            Counter(
                f"{part}\t{name}"
                for part in (model, f"{model}/{example.kind}")
                for name in example.features
            )
            for _, example in own
        )
        names = [name.split("\t", 1) for name in vectoriser.feature_names_]
        widths = np.sqrt(
            [variances[part != model] * _variance_factor(name) for part, name in names]
        )
        answers, offsets, weights = np.array(
            [
                (it.answer, it.offset - _sampling_bias(source, it), _SOURCE_WEIGHTS[source])
                for source, it in own
            ]
        ).T
        is_tested = np.array([source == "tests" for source, _ in own])
        found = _regression(rows, widths, answers, offsets, weights, is_tested)
        for (part, name), weight in zip(names, found.tolist(), strict=True):
            if weight:
                models[part][name] = weight
    return models


def _sampling_bias(source: str, example: Example) -> float:
    """Return the log-odds by which hard cases over-represent false years and months."""
    return 1.0 if source in ("written", "real") and example.kind in ("year", "month") else 0.0


def _variance_factor(feature: str) -> float:
    """Regularise the few features of form and grammar less than the many word features."""
    group, mark = re.match("([^=:]*)(.?)", feature).groups()
    return _VARIANCE_FACTORS.get(group, _VARIANCE_FACTORS.get(mark, 1))


def _regression(
    rows: csr_matrix,
    widths: Array,
    answers: Array,
    offsets: Array,
    weights: Array,
    is_tested: Array,
) -> Array:
    """Minimise the log loss, raising each test example's weight until it is right by a margin."""

    def loss(steps: Array) -> tuple[float, Array]:
        scores = rows @ (steps * widths) + offsets
        cost = weights @ (np.logaddexp(0, scores) - answers * scores) + steps @ steps / 2
        return cost, widths * (rows.T @ (weights * (expit(scores) - answers))) + steps

    steps = np.zeros(rows.shape[1])
    for _ in range(_ROUNDS):
        steps = minimize(loss, steps, jac=True, method="L-BFGS-B", options={"maxiter": 60}).x
        kept = np.where(abs(steps * widths) < _SMALLEST_WEIGHT, 0, steps * widths).round(2)
        is_unsure = is_tested & ((rows @ kept + offsets) * (2 * answers - 1) < _MARGIN)
        if not is_unsure.any():
            break
        weights[is_unsure] *= 3
    return kept


if __name__ == "__main__":
    main()
