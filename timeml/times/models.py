"""The learned part: which doubtful candidates are times, and which type an ambiguous one has."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from tempocut.common.atomic import atomic_path
from tempocut.common.errors import InputError
from tempocut.timeml.times.candidates import Candidate
from tempocut.timeml.times.meanings import Meaning

SHIPPED = Path(__file__).parent
_FILE = "times.json"
_FORMAT = 1

Weights = dict[str, float]


def features(candidate: Candidate) -> list[str]:
    """Describe a candidate by its words, their neighbours and what the grammar made of it."""
    span = candidate.span
    words, last = " ".join(span.words), span.words[-1]
    kind = f"{candidate.reading}/{len(span.words)}{'s' * last.endswith('s')}"
    before, after = (_word_class(word) for word in (span.before(), span.after()))
    register = "informal" if span.tokens.is_informal else "edited"
    return [
        f"register={register}",
        f"kind={kind}",
        f"words={words}",
        f"before={before}",
        f"after={after}",
        f"two before={_word_class(span.before(2))} {before}",
        f"kind,register={kind},{register}",
        f"kind,before={kind},{before}",
        f"kind,after={kind},{after}",
        f"words,register={words},{register}",
    ]


def _word_class(word: str) -> str:
    return "9" if word[0].isdigit() else word


@dataclass(frozen=True)
class TimeModels:
    """Linear models as plain weights, by feature.

    There is a type model for each pair of rival types; a positive score picks the second.
    """

    extent: Weights
    types: dict[str, Weights]

    @classmethod
    def load(cls, folder: Path) -> "TimeModels":
        path = folder / _FILE
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] == _FORMAT:
                return cls(stored["extent"], stored["types"])
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise InputError(f"cannot read the time models {path}: run `tempocut train`") from error
        raise InputError(f"{path} is from another version of tempocut: run `tempocut train` again")

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        with atomic_path(folder / _FILE) as draft:
            stored = {"format": _FORMAT, **asdict(self)}
            draft.write_text(json.dumps(stored, indent=0, sort_keys=True), encoding="utf-8")

    def choose(self, candidate: Candidate) -> Meaning | None:
        """Return the candidate's meaning, or None if it is no time. A sure one is never refused."""
        meanings = candidate.meanings
        if len(meanings) == 1 and not candidate.doubtful:
            return next(iter(meanings.values()))
        present = features(candidate)
        if candidate.doubtful and _score(self.extent, present) <= 0:
            return None
        pick = max if _score(self.types.get(candidate.reading, {}), present) > 0 else min
        return meanings[pick(meanings)]


def _score(weights: Weights, present: list[str]) -> float:
    return sum(weights.get(feature, 0.0) for feature in present)
