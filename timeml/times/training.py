"""Fits the extent and type models to annotated documents."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from tempocut.timeml.annotations import Document
from tempocut.timeml.times.ambiguity import is_time
from tempocut.timeml.times.candidates import Candidate, find_candidates
from tempocut.timeml.times.decisions import Weights
from tempocut.timeml.times.models import TimeModels, features
from tempocut.timeml.times.rules import GRAMMAR
from tempocut.timeml.times.tokens import Tokens

_C_VALUES = (0.1, 0.3, 1.0, 3.0)
_FOLDS = 2
_SMALLEST_WEIGHT = 0.01


def train_time_models(documents: Sequence[Document], folder: Path) -> None:
    """Learn the time models from the documents' times, and write them into `folder`."""
    examples = [example for document in documents for example in _examples(document)]
    doubtful = [(c, kind is not None) for c, kind in examples if c.doubtful]
    rivals = defaultdict(list)
    for candidate, kind in examples:
        if len(candidate.meanings) > 1 and kind in candidate.meanings:
            rivals[candidate.reading].append((candidate, kind == max(candidate.meanings)))
    types = {reading: _fit(cases) for reading, cases in rivals.items()}
    TimeModels(_fit(doubtful), types).save(folder)


def _examples(document: Document) -> Iterator[tuple[Candidate, str | None]]:
    """Pair each candidate with the type of the annotated time that it overlaps, if any."""
    types = {offset: time.type for time in document.times for offset in range(time.start, time.end)}
    tokens = Tokens(document.text)
    for window, chart in GRAMMAR.parse(tokens, is_time):
        for candidate in find_candidates(tokens, chart, window):
            yield candidate, types.get(candidate.span.offsets[1] - 1)


def _fit(examples: Sequence[tuple[Candidate, bool]]) -> Weights:
    """Fit a logistic regression, choosing its regularisation by cross-validation."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GridSearchCV

    answers = [answer for _, answer in examples]
    if min(answers.count(True), answers.count(False)) < _FOLDS:
        return {}
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform(dict.fromkeys(features(c), 1) for c, _ in examples)
    search = GridSearchCV(
        LogisticRegression(fit_intercept=False, max_iter=1000),
        {"C": _C_VALUES},
        scoring="neg_log_loss",
        cv=_FOLDS,
    )
    weights = search.fit(rows, answers).best_estimator_.coef_[0]
    named = zip(vectorizer.feature_names_, weights.round(3).tolist(), strict=True)
    return {name: weight for name, weight in named if abs(weight) >= _SMALLEST_WEIGHT}
