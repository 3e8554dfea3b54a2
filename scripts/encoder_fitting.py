"""Training a network, and using its predictions as the targets for another."""

import random
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from encoder_data import Example
from encoder_network import POSITIONS, Scores, Student, Teacher
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from tempocut.common.labels import LABELS
from tempocut.timeml.encoder.model import EVENT_CLASSES

Network = Teacher | Student

_BATCH_PIECES = 640
_WARM_UP_STEPS = 40
_NEW_LAYER_RATE_FACTOR = 8
_EARLY_WEIGHT, _CLASS_WEIGHT, _SIDE_WEIGHT = 0.4, 0.25, 0.3


class Tokenised(NamedTuple):
    """An example as one network's word pieces. `rows` are the words' first pieces."""

    number: int
    ids: Tensor
    markers: Tensor
    rows: Tensor


def train(network: Network, examples: Sequence[Example], rates: tuple[float, float]) -> None:
    """Train for one epoch, moving the learning rate linearly from `rates[0]` to `rates[1]`."""
    groups: tuple[list[Tensor], ...] = ([], [])
    for name, weights in network.named_parameters():
        groups["head" in name or "markers" in name].append(weights)
    optimiser = torch.optim.AdamW([{"params": group} for group in groups], fused=True)
    steps = list(_batches(network, examples))
    random.shuffle(steps)
    total = 0.0
    for step, (batch, rate) in enumerate(
        zip(steps, np.linspace(*rates, len(steps)), strict=True), 1
    ):
        for group, factor in zip(optimiser.param_groups, (1, _NEW_LAYER_RATE_FACTOR), strict=True):
            group["lr"] = float(rate) * min(step / _WARM_UP_STEPS, 1) * factor
        loss = _loss(_run(network, batch), batch, [examples[one.number] for one in batch])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        total += loss.item()
        if step % 25 == 0:
            print(f"{step}/{len(steps)}: {total / 25:.1f}, {time.process_time():.0f} s", flush=True)
            total = 0.0


@torch.no_grad()
def answers(network: Network, examples: Sequence[Example]) -> list[Example]:
    """Return the examples with the network's probabilities as their targets."""
    answered = list(examples)
    for batch in _batches(network, examples):
        scores = _run(network, batch)
        for one, sentence, words in zip(batch, scores.sentences[-1], scores.words, strict=True):
            classes, sides = (part.softmax(-1) for part in _word_heads(words[one.rows]))
            answered[one.number] = examples[one.number]._replace(
                orientation=sentence.float().softmax(-1), classes=classes, sides=sides
            )
    return answered


def _batches(network: Network, examples: Sequence[Example]) -> Iterator[list[Tokenised]]:
    """Group examples of similar length, to reduce padding. Very long ones are left out."""
    tokenised = []
    for number, example in enumerate(examples):
        ids, markers, starts = network.pieces(example.text, example.dated)
        if len(ids) <= POSITIONS:
            rows = starts[1:-1].searchsorted(example.starts, side="right")
            tokenised.append(Tokenised(number, *map(torch.from_numpy, (ids, markers, rows))))
    batch: list[Tokenised] = []
    for item in sorted(tokenised, key=lambda one: len(one.ids) + random.random()):
        batch.append(item)
        if len(batch) * (len(item.ids) + 2) >= _BATCH_PIECES:
            yield batch
            batch = []
    if batch:
        yield batch


def _run(network: Network, batch: Sequence[Tokenised]) -> Scores:
    ids = pad_sequence([one.ids for one in batch], batch_first=True, padding_value=-1)
    markers = pad_sequence([one.markers for one in batch], batch_first=True)
    with torch.autocast("cpu", torch.bfloat16):
        scores: Scores = network(ids.clamp(min=0), markers, ids < 0)
    return scores


def _word_heads(words: Tensor) -> tuple[Tensor, ...]:
    return words.float().split([len(EVENT_CLASSES), len(LABELS)], dim=1)


def _loss(scores: Scores, batch: Sequence[Tokenised], examples: Sequence[Example]) -> Tensor:
    owners = [index for index, one in enumerate(batch) for _ in range(len(one.rows))]
    classes, sides = _word_heads(scores.words[owners, torch.cat([one.rows for one in batch])])
    orientation = torch.stack([example.orientation for example in examples])
    *early, late = scores.sentences
    terms = (
        (1.0, late, orientation),
        *((_EARLY_WEIGHT, own, orientation) for own in early),
        (_CLASS_WEIGHT, classes, torch.cat([example.classes for example in examples])),
        (_SIDE_WEIGHT, sides, torch.cat([example.sides for example in examples])),
    )
    return -sum(
        weight * (own.float().log_softmax(-1) * wanted).sum() for weight, own, wanted in terms
    )
