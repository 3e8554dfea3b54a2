"""The models of a corpus's conventions, which users may train: whether it marks such doubtful
words as "recent", and which type it gives a phrase that could have two.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tempocut.common.errors import InputError
from tempocut.timeml.times.candidates import Candidate
from tempocut.timeml.times.decisions import Weights, score
from tempocut.timeml.times.meanings import Meaning

SHIPPED = Path(__file__).parent


def features(candidate: Candidate) -> list[str]:
    """Describe a candidate by its words, their neighbours and what the grammar made of it."""
    span = candidate.span
    words, last = " ".join(span.words), span.words[-1]
    kind = f"{candidate.reading}/{len(span.words)}{'s' * last.endswith('s')}"
    before, after = (_mask_number(word) for word in (span.before(), span.after()))
    register = "informal" if span.tokens.is_informal else "edited"
    return [
        f"register={register}",
        f"kind={kind}",
        f"words={words}",
        f"before={before}",
        f"after={after}",
        f"two before={_mask_number(span.before(2))} {before}",
        f"kind,register={kind},{register}",
        f"kind,before={kind},{before}",
        f"kind,after={kind},{after}",
        f"words,register={words},{register}",
    ]


def _mask_number(word: str) -> str:
    return "9" if word[0].isdigit() else word


class TimeModels(NamedTuple):
    """Weights that say whether a phrase is a time, and its type (positive: the last by name)."""

    extent: Weights
    types: dict[str, Weights]

    @classmethod
    def load(cls, folder: Path) -> "TimeModels":
        """Read what `save` wrote, or the `times.npz` of release 0.2.0."""
        if (folder / "times.npz").exists():
            from tempocut.timeml.learning.linear import Classifier

            stored = Classifier.load(folder, "times")
            columns = (stored.weights[1:, 1::2] - stored.weights[1:, ::2]).T.tolist()
            weights = (dict(zip(stored.features, column, strict=True)) for column in columns)
            types = dict(zip(stored.decisions, weights, strict=True))
            return cls(types.pop("extent"), types)
        path = folder / "times.json"
        try:
            read = json.loads(path.read_bytes())
            types = {reading: _as_weights(model) for reading, model in read["types"].items()}
            return cls(_as_weights(read["extent"]), types)
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            problem = f"the model {path} is missing or damaged"
            raise InputError(f"{problem}: name a folder that `tempocut train` wrote") from error

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "times.json").write_text(json.dumps({"format": 1, **self._asdict()}) + "\n")
        (folder / "times.npz").unlink(missing_ok=True)

    def choose(self, candidate: Candidate) -> Meaning | None:
        """Return a candidate's meaning, or None if it is doubtful and the model rejects it."""
        if candidate.doubtful and score(self.extent, features(candidate)) <= 0:
            return None
        model = len(candidate.meanings) > 1 and self.types.get(candidate.reading)
        pick = max if model and score(model, features(candidate)) > 0 else min
        return candidate.meanings[pick(candidate.meanings)]


@cache
def shipped_models() -> TimeModels:
    return TimeModels.load(SHIPPED)


def _as_weights(stored: dict[str, float]) -> Weights:
    return {name: float(weight) for name, weight in stored.items()}
