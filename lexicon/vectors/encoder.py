"""The sentence encoder, all-MiniLM-L6-v2, which is downloaded on first use.

Each text is encoded alone. The 8-bit model scales its values by the whole input, so in a batch a
text's vector would depend on the other texts.
"""

import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tempocut.common.atomic import atomic_path
from tempocut.common.downloads import download, is_intact
from tempocut.common.errors import DownloadError
from tempocut.common.folders import cache_folder
from tempocut.common.onnx import open_network
from tempocut.common.progress import step

Vectors = NDArray[np.float32]

WIDTH = 384
_MODEL = "Xenova/all-MiniLM-L6-v2"
_FILES = {
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_MOST_PIECES = 254
_FIRST, _LAST = 101, 102


class Encoder:
    """Turns text into word pieces, and those into vectors. It serves any number of threads.

    With `layers` (1 to 5), a piece's vector is the concatenation of those layers' states, and no
    later layer is run.
    """

    def __init__(self, layers: Sequence[int] = ()) -> None:
        from tokenizers import Tokenizer

        network, tokenizer = map(_pinned_file, _FILES)
        self._network = open_network(_truncated(network, layers) if layers else network)
        settings = json.loads(tokenizer.read_bytes()) | {"padding": None, "truncation": None}
        loaded: Any = Tokenizer.from_str(json.dumps(settings))
        # From version 1, the library encodes only with a compiled tokenizer.
        self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded

    def pieces(self, text: str) -> list[int]:
        """Return the numbers of a text's word pieces."""
        readable = text.encode(errors="replace").decode()
        return list(self._tokenizer.encode(readable, add_special_tokens=False).ids)

    def piece_vectors(self, pieces: Sequence[int]) -> Vectors:
        """Return a vector for each piece in context, and for the start and end markers."""
        ids = np.array([[_FIRST, *pieces, _LAST]], np.int64)
        inputs = {"attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._network.run(None, {"input_ids": ids, **inputs})
        return np.hstack([layer[0] for layer in states])

    def text_vector(self, text: str) -> Vectors:
        """Return the meaning of a text's first 200 words or so, as a vector of length 1."""
        return unit_length(self.piece_vectors(self.pieces(text)[:_MOST_PIECES]).mean(axis=0))


open_encoder = cache(Encoder)


def unit_length(vectors: Vectors) -> Vectors:
    """Scale a vector, or each row of a matrix, to length 1, in place. Zeros stay zeros."""
    vectors /= np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None] + 1e-12
    return vectors


def _truncated(network: Path, layers: Sequence[int]) -> Path:
    """Return a cached copy of the network that stops at these layers and outputs their states."""
    path = cache_folder() / "encoder" / f"layers-{'-'.join(map(str, layers))}.onnx"
    if not path.is_file():
        import onnx.utils

        names = [f"/encoder/layer.{layer - 1}/output/LayerNorm/Add_1_output_0" for layer in layers]
        model = onnx.load(network)
        model.graph.value_info.extend(onnx.ValueInfoProto(name=name) for name in names)
        inputs = [value.name for value in model.graph.input]
        path.parent.mkdir(exist_ok=True)
        with atomic_path(path) as draft:
            onnx.save(onnx.utils.Extractor(model).extract_model(inputs, names), draft)
    return path


def _pinned_file(name: str) -> Path:
    sha256, file_name = _FILES[name], Path(name).name
    if given := os.environ.get("TEMPOCUT_ENCODER"):
        for path in (Path(given, place).expanduser() for place in (name, file_name)):
            if is_intact(path, sha256):
                return path
        raise DownloadError(f"TEMPOCUT_ENCODER is {given}, which lacks {name} of {_MODEL}")
    path = cache_folder() / "encoder" / file_name
    if not is_intact(path, sha256):
        source = f"{_MODEL}/resolve/main/{name}"
        try:
            with step(f"Downloading the sentence encoder's {file_name} (once)"):
                download(
                    "https://huggingface.co", source, path, sha256, mirror_variable="HF_ENDPOINT"
                )
        except DownloadError as error:
            raise DownloadError(
                f"{error}. To work offline, set TEMPOCUT_ENCODER to a folder that holds "
                f"{' and '.join(_FILES)} of {_MODEL}"
            ) from error
    return path
