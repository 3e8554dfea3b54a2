"""Opening a neural network with ONNX Runtime."""

import os
from pathlib import Path
from typing import Any


def open_network(network: Path) -> Any:
    """Return a session that runs the network on one thread."""
    # ONNX Runtime otherwise reports its use to its makers.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # A sentence is too little work to share, and `jobs` already fills the cores.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # The fused step is four times slower than its two parts.
    return onnxruntime.InferenceSession(
        network, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )
