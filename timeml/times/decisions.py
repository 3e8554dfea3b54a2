"""The shipped logistic regressions, which decide what the grammar cannot.

`scripts/train_time_models.py` fits them. They are read without NumPy, which takes longer to import
than most texts take to tag.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import repeat
from pathlib import Path

WEIGHTS = Path(__file__).with_name("decisions.json")

Weights = dict[str, float]


def log_odds(features: Sequence[str], model: str, kind: str) -> float:
    """Score features by a model's shared weights plus its weights for one kind of case."""
    return sum(score(_weights().get(name, {}), features) for name in (model, f"{model}/{kind}"))


def score(weights: Weights, features: Sequence[str]) -> float:
    return round(sum(map(weights.get, features, repeat(0.0))), 6)  # ignore the order of sums


@cache
def _weights() -> dict[str, Weights]:
    weights: dict[str, Weights] = json.loads(WEIGHTS.read_bytes())
    return weights
