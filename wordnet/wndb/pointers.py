"""The pointers of WordNet's database files as relations, and the verb frames that follow them."""

from itertools import accumulate
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tempocut.wordnet.lmf.relations import NAME_NUMBERS, types_and_kinds
from tempocut.wordnet.model import NO_ROW, Relations, Rows
from tempocut.wordnet.wndb.lines import DataLines

# Each pointer's symbol, and WN-LMF's name for its relation.
_POINTERS = r"""~ hyponym  @ hypernym  & similar  = attribute  ^ also  \ pertainym  ! antonym
;c domain_topic  ;r domain_region  ;u exemplifies  + derivation  ~i instance_hyponym
-c has_domain_topic  -r has_domain_region  -u is_exemplified_by  @i instance_hypernym
%p mero_part  #p holo_part  %m mero_member  #m holo_member  %s mero_substance  #s holo_substance
* entails  > causes  $ similar  < participle"""
_SYMBOLS = np.array([symbol.rjust(2) for symbol in _POINTERS.split()[::2]], "S2")
_NAMES = np.array([NAME_NUMBERS[name] for name in _POINTERS.split()[1::2]])
# Right-aligned, every pointer has the same width: " @ 00001740 n 0000".
_FIELDS = np.dtype(
    {
        "names": ["symbol", "offset", "pos", "words"],
        "formats": ["S2", "S8", "S1", "S4"],
        "offsets": [0, 3, 12, 14],
    }
)

# The data files give frames by number, from 1. The last four are Open English WordNet's.
_FRAMES = """Something ----s|Somebody ----s|It is ----ing|Something is ----ing PP
Something ----s something Adjective/Noun|Something ----s Adjective/Noun|Somebody ----s Adjective
Somebody ----s something|Somebody ----s somebody|Something ----s somebody|Something ----s something
Something ----s to somebody|Somebody ----s on something|Somebody ----s somebody something
Somebody ----s something to somebody|Somebody ----s something from somebody
Somebody ----s somebody with something|Somebody ----s somebody of something
Somebody ----s something on somebody|Somebody ----s somebody PP|Somebody ----s something PP
Somebody ----s PP|Somebody's (body part) ----s|Somebody ----s somebody to INFINITIVE
Somebody ----s somebody INFINITIVE|Somebody ----s that CLAUSE|Somebody ----s to somebody
Somebody ----s to INFINITIVE|Somebody ----s whether INFINITIVE
Somebody ----s somebody into V-ing something|Somebody ----s something with something
Somebody ----s INFINITIVE|Somebody ----s VERB-ing|It ----s that CLAUSE|Something ----s INFINITIVE
Somebody ----s at something|Somebody ----s for something|Somebody ----s on somebody
Somebody ----s out of somebody"""
_FRAME_TEXT = dict(enumerate(_FRAMES.replace("\n", "|").split("|"), 1))


def read_frames(lines: DataLines) -> list[tuple[str, ...]]:
    """Return the verb frames of each listed word."""
    first_word = list(accumulate(lines.word_counts, initial=0))
    frames: list[tuple[str, ...]] = [()] * first_word[-1]
    for row in [row for row, kind in enumerate(lines.kind) if kind == "v"]:
        # After the pointers come a count and, for each frame, "+", its number and a word number.
        fields = lines.pointers[row].split()[2 + 4 * lines.pointer_counts[row] :]
        words = range(first_word[row], first_word[row + 1])
        for number, word in zip(map(int, fields[1::3]), fields[2::3], strict=True):
            text = _FRAME_TEXT.get(number, f"Frame {number}")
            for at in words if word == "00" else [words[int(word, 16) - 1]]:
                frames[at] += () if text in frames[at] else (text,)
    return frames


def read_pointers(lines: DataLines, sense_of_word: Rows) -> Relations:
    """Return the relations, given the sense that each listed word stands for."""
    fields = _fields(lines)
    pos = np.where(fields["pos"] == b"s", b"a", fields["pos"])
    target = _indexes_in(np.array(lines.id, "S"), fields["offset"] + (b"-" + pos))
    source = np.repeat(np.arange(len(lines.id), dtype=np.int32), lines.pointer_counts)
    names = _NAMES[_indexes_in(_SYMBOLS, fields["symbol"])]
    types, kinds = types_and_kinds(names, (np.array(lines.kind) == "v")[source])

    hexadecimal = fields["words"].tobytes().decode()
    word_numbers = np.frombuffer(bytes.fromhex(hexadecimal), np.uint8).reshape(-1, 2)
    first_word = np.cumsum([0, *lines.word_counts])

    def senses(synset: Rows, number: np.ndarray) -> Rows:
        return np.where(number > 0, sense_of_word[first_word[synset] + number - 1], NO_ROW)

    ends = senses(source, word_numbers[:, 0]), senses(target, word_numbers[:, 1])
    return Relations(source, types, target, kinds, *ends)


def _fields(lines: DataLines) -> NDArray[np.void]:
    """Extract the pointers as bytes. Each is found by its offset, the only 8-character field."""
    text = np.frombuffer("".join([*lines.pointers, " " * _FIELDS.itemsize]).encode(), np.uint8)
    spaces = np.flatnonzero(text == ord(" "))
    starts = spaces[:-1][np.diff(spaces) == len(" 00001740")] - len(" @")
    if len(starts) != sum(lines.pointer_counts):
        raise ValueError("a line has more or fewer pointers than it counts")
    return np.frombuffer(sliding_window_view(text, _FIELDS.itemsize)[starts].tobytes(), _FIELDS)


def _indexes_in(known: NDArray[Any], wanted: NDArray[Any]) -> Rows:
    order = np.argsort(known, kind="stable").astype(np.int32)
    places = order.take(np.searchsorted(known[order], wanted), mode="clip")
    if len(unknown := wanted[known[places] != wanted]):
        raise KeyError(unknown[0].decode())
    return places
