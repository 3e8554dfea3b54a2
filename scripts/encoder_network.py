"""The teacher and the shipped encoder in PyTorch, and the export to ONNX."""

import json
import os
import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from tempocut.common.labels import LABELS
from tempocut.timeml.encoder.inputs import (
    SIDES,
    Dated,
    Pieces,
    PieceSplitter,
    markers_at,
    plain_text,
)
from tempocut.timeml.encoder.model import EVENT_CLASSES

TEACHER_BASE = "FacebookAI/roberta-base"
STUDENT_BASE = "sentence-transformers/all-MiniLM-L6-v2"
POSITIONS = 128
WORD_OUTPUTS = len(EVENT_CLASSES) + len(LABELS)

_HEADS = 12
_DETECTORS = 128
_FROZEN_TEACHER_LAYERS = 4
_LOWER_LAYERS, _UPPER_LAYERS = (0, 1), (2, 3)
_TEACHER_WORD = re.compile(r"'(?:s|t|re|ve|m|ll|d)\b|[^\W_]+|\S")

Weights = dict[str, Tensor]


class Scores(NamedTuple):
    """A batch's logits: `sentences` from each head (the deepest last), and `words` by piece."""

    sentences: Sequence[Tensor]
    words: Tensor


def _linear(weights: Weights, *names: str) -> nn.Linear:
    weight, bias = (torch.cat([weights[f"{n}.{p}"] for n in names]) for p in ("weight", "bias"))
    layer = nn.Linear(weight.shape[1], weight.shape[0], device="meta")
    layer.load_state_dict({"weight": weight, "bias": bias}, assign=True)
    return layer


def _norm(weights: Weights, name: str) -> nn.LayerNorm:
    own = {part: weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")}
    layer = nn.LayerNorm(len(own["bias"]))
    layer.load_state_dict(own)
    return layer


def _markers(width: int) -> nn.Embedding:
    markers = nn.Embedding(1 + len(SIDES), width, padding_idx=0)
    markers.weight.data *= 0.02
    return markers


class Embeddings(nn.Module):
    """A base model's frozen embeddings of word pieces and positions."""

    def __init__(self, weights: Weights, first_place: int) -> None:
        super().__init__()
        self.words = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"])
        places = weights["embeddings.position_embeddings.weight"][first_place:][:POSITIONS]
        segment = weights["embeddings.token_type_embeddings.weight"][0]
        self.register_buffer("places", places + segment)
        self.norm = _norm(weights, "embeddings").requires_grad_(False)

    def forward(self, ids: Tensor) -> Tensor:
        return self.norm(self.words(ids) + self.get_buffer("places")[: ids.shape[1]])


class Layer(nn.Module):
    """One of BERT's layers, with the query, key and value projections in one matrix."""

    def __init__(self, weights: Weights, number: int) -> None:
        super().__init__()
        name = f"encoder.layer.{number}"
        projections = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        self.project = _linear(weights, *projections)
        self.merge = _linear(weights, f"{name}.attention.output.dense")
        self.first_norm = _norm(weights, f"{name}.attention.output")
        self.widen = _linear(weights, f"{name}.intermediate.dense")
        self.narrow = _linear(weights, f"{name}.output.dense")
        self.second_norm = _norm(weights, f"{name}.output")

    def forward(self, states: Tensor, padding: Tensor | None) -> Tensor:
        size, width = 1 if padding is None else len(padding), self.merge.in_features
        parts = self.project(states).view(size, -1, 3 * _HEADS, width // _HEADS).transpose(1, 2)
        queries, keys, values = parts.split(_HEADS, dim=1)
        scores = queries @ keys.transpose(2, 3) * (width // _HEADS) ** -0.5
        if padding is not None:
            scores = scores.masked_fill(padding[:, None, None], -1e4)
        attended = (scores.softmax(-1) @ values).transpose(1, 2).reshape(size, -1, width)
        states = self.first_norm(states + self.merge(attended))
        return self.second_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Layers(nn.ModuleList):
    """Some of a base model's layers. `padding` is None for a single sentence."""

    def __init__(self, weights: Weights, numbers: Iterable[int]) -> None:
        super().__init__(Layer(weights, number) for number in numbers)

    def forward(self, states: Tensor, padding: Tensor | None) -> Tensor:
        for layer in self:
            states = layer(states, padding)
        return states


class SentenceHead(nn.Module):
    """Scores a sentence by its mean state, and by detectors that are max-pooled over its pieces."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.detect = nn.Linear(width, _DETECTORS)
        self.score = nn.Linear(width + _DETECTORS, len(LABELS))

    def forward(self, states: Tensor, padding: Tensor | None) -> tuple[Tensor, Tensor]:
        detected = self.detect(states).relu()
        if padding is None:
            mean = states.mean(1)
        else:
            real = ~padding[..., None]
            mean, detected = (states * real).sum(1) / real.sum(1), detected * real
        vector = torch.cat([mean, detected.amax(1)], dim=1)
        return self.score(vector), vector


class Upper(nn.Module):
    """The top layers, with heads for the sentence and for each piece."""

    def __init__(self, weights: Weights, numbers: Iterable[int], width: int) -> None:
        super().__init__()
        self.layers = Layers(weights, numbers)
        self.head = SentenceHead(width)
        self.word_head = nn.Linear(width, WORD_OUTPUTS)

    def forward(
        self, states: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return the sentences' scores and vectors, and the pieces' scores."""
        states = self.layers(states, padding)
        return *self.head(states, padding), self.word_head(states)


class Teacher(nn.Module):
    """RoBERTa, which is case-sensitive. Its lowest layers are frozen, to save time."""

    def __init__(self) -> None:
        super().__init__()
        stored = load_file(hf_hub_download(TEACHER_BASE, "model.safetensors"))
        weights = {name.removeprefix("roberta."): value for name, value in stored.items()}
        self.embeddings = Embeddings(weights, first_place=2)
        self.frozen = Layers(weights, range(_FROZEN_TEACHER_LAYERS)).requires_grad_(False)
        self.markers = _markers(768)
        self.upper = Upper(weights, range(_FROZEN_TEACHER_LAYERS, 12), 768)
        vocabulary = Path(hf_hub_download(TEACHER_BASE, "tokenizer.json"))
        self._tokenizer = Tokenizer.from_file(str(vocabulary)).compile()

    def pieces(self, sentence: str, dated: Iterable[Dated]) -> Pieces:
        """Split a sentence, adding the start and end tokens."""
        plain = plain_text(sentence)
        ids, places = [0], [-1]
        for word in _TEACHER_WORD.finditer(plain):
            space = " " if plain[word.start() - 1 : word.start()].isspace() else ""
            own = self._tokenizer.encode(space + word[0], add_special_tokens=False).ids
            ids += own
            places += [word.start(), *[word.end() - 1] * (len(own) - 1)]
        starts = np.array([*places, len(sentence)])
        return Pieces(np.array([*ids, 2]), markers_at(starts, dated), starts)

    def forward(self, ids: Tensor, markers: Tensor, padding: Tensor) -> Scores:
        states = self.frozen(self.embeddings(ids), padding) + self.markers(markers)
        sentences, _, words = self.upper(states, padding)
        return Scores([sentences], words)


class Lower(nn.Module):
    """The student's embeddings and first layers, whose output is enough for an easy sentence."""

    def __init__(self, weights: Weights, width: int) -> None:
        super().__init__()
        self.embeddings = Embeddings(weights, first_place=0)
        self.markers = _markers(width)
        self.layers = Layers(weights, _LOWER_LAYERS)
        self.head = SentenceHead(width)

    def forward(
        self, ids: Tensor, markers: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Return the sentences' scores and the pieces' states."""
        states = self.layers(self.embeddings(ids) + self.markers(markers), padding)
        return self.head(states, padding)[0], states


class Student(nn.Module):
    """The encoder that ships, in two halves. Creating it writes its vocabulary to `folder`."""

    WIDTH = 384

    def __init__(self, folder: Path) -> None:
        super().__init__()
        weights = load_file(hf_hub_download(STUDENT_BASE, "model.safetensors"))
        self.lower = Lower(weights, self.WIDTH)
        self.upper = Upper(weights, _UPPER_LAYERS, self.WIDTH)
        vocabulary = json.loads(Path(hf_hub_download(STUDENT_BASE, "tokenizer.json")).read_bytes())
        vocabulary |= {"padding": None, "truncation": None}
        (folder / "tokenizer.json").write_text(json.dumps(vocabulary), "utf-8")
        self._folder, self._splitter = folder, PieceSplitter(folder / "tokenizer.json")

    def pieces(self, sentence: str, dated: Iterable[Dated]) -> Pieces:
        """Split a sentence, adding the start and end tokens."""
        [pieces] = self._splitter.chunks(self._splitter.split(sentence, dated), len(sentence))
        return pieces

    def forward(self, ids: Tensor, markers: Tensor, padding: Tensor) -> Scores:
        early, states = self.lower(ids, markers, padding)
        late, _, words = self.upper(states, padding)
        return Scores([early, late], words)

    def export(self) -> None:
        """Write both halves with 8-bit weights, for one sentence at a time."""
        ids = torch.ones(1, 9, dtype=torch.int64)
        inputs = {"ids": ids, "markers": ids.clone()}
        _export(self.lower, inputs, ["scores", "states"], self._folder / "lower.onnx")
        inputs = {"states": torch.ones(1, 9, self.WIDTH)}
        _export(self.upper, inputs, ["scores", "vector", "words"], self._folder / "upper.onnx")


def _export(half: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    from onnxruntime.quantization import QuantType, quantize_dynamic

    with tempfile.TemporaryDirectory() as scratch:
        exact = Path(scratch, "exact.onnx")
        torch.onnx.export(
            half,
            tuple(inputs.values()),
            exact,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: {1: "pieces"} for name in (*inputs, outputs[-1])},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(
            exact,
            path,
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            # With all 8 bits, sums overflow on processors that lack VNNI.
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
