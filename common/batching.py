"""Streams in groups of bounded size."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def sized_batches(
    items: Iterable[Item], size: Callable[[Item], int], enough: int, most: int
) -> Iterator[list[Item]]:
    """Group items until their sizes add up to `enough`, or there are `most` of them."""
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= enough or len(batch) == most:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
