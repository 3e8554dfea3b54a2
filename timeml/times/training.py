"""Training of the time models."""

from collections.abc import Sequence
from pathlib import Path

from tempocut.timeml.annotations import Document


def train_time_models(documents: Sequence[Document], folder: Path) -> None:
    """Write the time models into `folder`. The rules alone need none."""
    folder.mkdir(parents=True, exist_ok=True)
