"""Linear classifiers over named features, stored as plain arrays."""

import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tempocut.common.errors import InputError

# Models of format 2 may use the encoder's outputs as features.
FORMAT_VERSION = 2

Features = list[str]
Floats = NDArray[np.float32]
Transitions = list[list[float]]


class Values(NamedTuple):
    """Features that are numbers: `numbers` is (items, names)."""

    names: Sequence[str]
    numbers: Floats


@dataclass(frozen=True, slots=True)
class Choices:
    """One decision for each of several items: `probabilities` is (items, labels)."""

    labels: Sequence[str]
    probabilities: Floats

    def best(self) -> list[str]:
        """Return each item's likeliest label."""
        return [self.labels[index] for index in self.probabilities.argmax(axis=1).tolist()]

    def of(self, label: str) -> Floats:
        """Return each item's probability of a label."""
        if label not in self.labels:
            return np.zeros(len(self.probabilities), np.float32)
        return self.probabilities[:, self.labels.index(label)]


@dataclass(eq=False, repr=False)
class Classifier:
    """Several decisions that are made from the same features.

    `weights` has a column for each label of each decision. Its first row is the bias, and then it
    has a row for each feature. A decision that has `transitions` is made by a CRF.
    `reads_encoder` says that some of its features come from the encoder.
    """

    decisions: Mapping[str, Sequence[str]]
    features: Sequence[str]
    weights: Floats
    transitions: Mapping[str, Transitions] = field(default_factory=dict)
    reads_encoder: bool = False

    def __post_init__(self) -> None:
        # Binary search over sorted hashes is twice as fast as a dictionary: fewer cache misses.
        hashes = np.fromiter(map(hash, self.features), np.int64, len(self.features))
        order = np.argsort(hashes)
        self._hashes = np.append(hashes[order], np.iinfo(np.int64).max)
        self._sorted_weights = np.vstack([self.weights[1:][order], np.zeros_like(self.weights[0])])

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        # Another process hashes strings differently, so it must build its own index.
        return type(self), astuple(self)

    def predict(
        self, items: Sequence[Features], chains: Sequence[int] = (), values: Values | None = None
    ) -> dict[str, Choices]:
        """Make every decision for each item, which has at least one feature.

        `chains` gives the lengths of the runs of items that a CRF decides together.
        """
        lengths = np.fromiter(map(len, items), np.intp, len(items))
        weights = self.weights_of(chain.from_iterable(items))
        scores = np.add.reduceat(weights, lengths.cumsum() - lengths)
        scores += self.weights[0]
        if values:
            # A matrix product would round differently in batches of different sizes.
            scores += (values.numbers[:, :, None] * self.weights_of(values.names)).sum(axis=1)
        choices, first = {}, 0
        for name, labels in self.decisions.items():
            part = scores[:, first : first + len(labels)]
            if name in self.transitions:
                part = in_context(part, self.transitions[name], chains)
            odds = np.exp(part - part.max(axis=1, keepdims=True))
            choices[name] = Choices(labels, odds / odds.sum(axis=1, keepdims=True))
            first += len(labels)
        return choices

    def weights_of(self, features: Iterable[str]) -> Floats:
        """Return a row for each feature, which is zero if the model does not know it."""
        hashes = np.fromiter(map(hash, features), np.int64)
        rows = self._hashes.searchsorted(hashes)
        rows[self._hashes[rows] != hashes] = -1
        weights: Floats = self._sorted_weights[rows]
        return weights

    def save(self, folder: Path, name: str) -> None:
        """Write a NumPy archive: a JSON header and the weights at half precision."""
        header = {
            "version": FORMAT_VERSION,
            "decisions": self.decisions,
            "features": self.features,
            "transitions": self.transitions,
            "reads_encoder": self.reads_encoder,
        }
        np.savez_compressed(
            folder / f"{name}.npz",
            header=np.frombuffer(json.dumps(header).encode(), np.uint8),
            weights=self.weights.astype(np.float16),
        )

    @classmethod
    def load(cls, folder: Path, name: str) -> Self:
        """Read what `save` wrote."""
        path = folder / f"{name}.npz"
        advice = "name a folder that this version's `tempocut train` wrote"
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
                header = json.loads(archive["header"].tobytes())
                weights = archive["weights"].astype(np.float32)
            version = header["version"]
        except FileNotFoundError:
            raise InputError(f"there is no model {path}: {advice}") from None
        except (EOFError, KeyError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            raise InputError(f"the model {path} is damaged: {advice}") from error
        if version not in range(1, FORMAT_VERSION + 1):
            raise InputError(
                f"the model {path} has format {version}, not {FORMAT_VERSION}: {advice}"
            )
        optional = {key: header[key] for key in ("transitions", "reads_encoder") if key in header}
        return cls(header["decisions"], header["features"], weights, **optional)


def in_context(scores: Floats, transitions: Transitions, chains: Iterable[int]) -> Floats:
    """Add to each item's scores the evidence from the rest of its chain, by forward-backward.

    The softmax of the result is the CRF's probability of each label.
    """
    lengths = np.fromiter(chains, np.intp)
    ends, forwards = lengths.cumsum(), np.array(transitions)
    total = scores.copy()
    for origins, way, steps in ((ends - lengths, 1, forwards), (ends - 1, -1, forwards.T)):
        messages = np.zeros_like(scores)
        for distance in range(1, lengths.max(initial=0)):
            items = origins[lengths > distance] + way * distance
            sent = scores[items - way] + messages[items - way]
            messages[items] = np.logaddexp.reduce(sent[:, :, None] + steps, axis=1)
        total += messages
    return total
