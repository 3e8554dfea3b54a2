"""Users' bytes as text, decoded strictly, with line ends left as they are."""

import codecs
import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import filterfalse
from pathlib import Path
from typing import IO, TextIO, cast

from tempocut.common.errors import InputError, OptionError
from tempocut.common.paths import is_gzipped
from tempocut.common.progress import log
from tempocut.files.pipes import shown

LONGEST_LINE = 20_000_000

# With a second one-byte code page to choose from, chardet misreads Excel's Windows-1252.
_CANDIDATES = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp932", "gb18030")
# More than chardet reads, so that it never sees a character cut in two.
_BLOCK_BYTES = 1 << 18
_ASCII, _CONTEXT_BYTES = bytes(range(128)), 200
_BYTES_AT_ANY_RATIO, _MAX_RATIO = 20_000_000, 100
_FIX = "save it as UTF-8, or name its encoding with {encoding}"
SAVE_AS_TEXT = "save it as text in UTF-8, or as a .docx, .pdf, .eml or .xlsx file"


class DecodingError(OptionError):
    """A byte does not fit the encoding of the rest of its file."""


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """Open a file, which may be gzipped."""
    try:
        with gzip.open(path) if is_gzipped(path) else path.open("rb") as opened:
            yield cast(IO[bytes], opened)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{path} is not a whole gzip file; copy or download it again") from error


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[TextIO]:
    """Open a file, which may be gzipped, to read it as a stream of text."""
    with open_bytes(path) as opened, as_text(opened, shown(path), encoding) as text:
        yield text


@contextmanager
def as_text(stream: IO[bytes], name: str, encoding: str | None = None) -> Iterator[TextIO]:
    """Decode a stream that can be rewound: from `encoding`, or else from the detected one."""
    codec = codec_name(encoding or _detect_encoding(stream, name))
    stream.seek(0)
    try:
        yield io.TextIOWrapper(stream, "utf-8-sig" if codec == "utf-8" else codec, newline="")
    except UnicodeError as error:
        near = ""
        if isinstance(error, UnicodeDecodeError):
            around = error.object[max(error.start - 25, 0) : error.end + 15]
            near = f", near {repr(around)[1:]}"
        raise DecodingError(f"{name} has a byte that is not {codec.upper()}{near}", _FIX) from None


def codec_name(encoding: str) -> str:
    """Return Python's name for an encoding that a user typed, or refuse it."""
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise OptionError(
            f"{encoding!r} is not an encoding", "give {encoding} a name such as utf-8 or cp1252"
        ) from None
    return codecs.lookup(encoding).name


def lines_of(file: TextIO, path: Path) -> Iterator[str]:
    """Yield a file's lines, and refuse one that is too long before it fills the memory."""
    while line := file.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            raise InputError(
                f"{shown(path)} has a line of over {LONGEST_LINE:,} characters; split it"
            )
        yield line


def refuse_zip_bomb(file: IO[bytes], path: Path) -> None:
    """Check a Word or Excel file by the sizes that it declares."""
    with zipfile.ZipFile(file) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
        packed = sum(part.compress_size for part in archive.infolist())
    refuse_bomb(path, packed, unpacked)


def refuse_bomb(path: Path, packed: int, unpacked: int) -> None:
    """Refuse a file whose contents are far larger than any real one's of its size."""
    if unpacked > max(_BYTES_AT_ANY_RATIO, packed * _MAX_RATIO):
        raise InputError(
            f"{path} unpacks to over {_BYTES_AT_ANY_RATIO:,} bytes and {_MAX_RATIO} times its "
            "size; split it"
        )


def _detect_encoding(stream: IO[bytes], name: str) -> str:
    # ASCII says nothing of the encoding, so chardet gets the first line that is not ASCII.
    blocks = iter(partial(stream.read, _BLOCK_BYTES), b"")
    if not (block := next(filterfalse(bytes.isascii, blocks), None)):
        return "utf-8"
    import chardet

    lines = (block + next(blocks, b"")).splitlines(keepends=True)
    line = next(filterfalse(bytes.isascii, lines))
    sample = line[-len(line.lstrip(_ASCII)) - _CONTEXT_BYTES :]
    found = chardet.detect(sample, include_encodings=_CANDIDATES)["encoding"]
    if found is None:
        raise InputError(f"{name} is not plain text; {SAVE_AS_TEXT}")
    if not found.lower().startswith("utf-8"):
        words = sample.decode(found, "ignore").split()
        _announce(name, found, next(filterfalse(str.isascii, words), "")[:40])
    return found


@cache
def _announce(name: str, encoding: str, word: str) -> None:
    """Report a guessed encoding once, with a word by which the user can check the guess."""
    check = f"; if {word!r} looks wrong, name its encoding" if word else ""
    log.warning("%s is read as %s%s", name, encoding, check)
