"""Compressed wordnets, and the size limits that are checked before one is loaded."""

import gzip
import lzma
import zlib
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path

from tempocut.common.errors import InputError

MAX_BYTES = 1_000_000_000
# Wordnets and their exports unpack to between 4 and 30 times their size.
MAX_RATIO = 100
_BYTES_AT_ANY_RATIO = 10_000_000
_CHUNK_BYTES = 1 << 20


def require_size(path: Path, unpacked: int) -> None:
    """Refuse a file that holds, or unpacks to, too many bytes."""
    if unpacked > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES:,} bytes, unpacked")
    if path.is_file() and unpacked > max(_BYTES_AT_ANY_RATIO, MAX_RATIO * path.stat().st_size):
        raise InputError(
            f"{path} is over the limit: it unpacks to more than {MAX_RATIO} times its size"
        )


def require_unpacked_size(path: Path) -> None:
    """Refuse a file that is too large. A compressed one is unpacked, as its header may lie."""
    require_size(path, path.stat().st_size)
    size = 0
    for chunk in unpacked_chunks(path):
        size += len(chunk)
        require_size(path, size)


def unpacked_chunks(path: Path, size: int = _CHUNK_BYTES) -> Iterator[bytes]:
    """Yield the contents of a file that is plain, gzip or xz."""
    try:
        with _open(path) as file:
            while chunk := file.read(size):
                yield chunk
    except (EOFError, gzip.BadGzipFile, zlib.error, lzma.LZMAError) as error:
        raise InputError(f"{path} is cut short or damaged ({error}); copy it again") from error


def _open(path: Path) -> BufferedIOBase:
    with path.open("rb") as file:
        start = file.read(6)
    if start.startswith(b"\x1f\x8b"):
        return gzip.open(path)
    return lzma.open(path) if start == b"\xfd7zXZ\0" else path.open("rb")
