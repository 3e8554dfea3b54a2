"""Finding senses by their meaning, with no server."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tempocut.api.lookup import has_pos, parse_pos
from tempocut.api.scheme_labels import labels_file
from tempocut.common.errors import InputError
from tempocut.common.paths import StrPath
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.address import Server
from tempocut.lexicon.cache import open_lexicon
from tempocut.lexicon.index import Lexicon
from tempocut.lexicon.sense import Sense
from tempocut.lexicon.vectors.senses import MeaningSearch


class SimilarSense(NamedTuple):
    """A sense, with the cosine between its meaning and a text's: 1 at most, 0 if unrelated."""

    sense: Sense
    similarity: float


def lookup_like(
    text: str,
    *,
    limit: int = 20,
    scheme: str = TEMPORAL.name,
    pos: str | None = None,
    labels: StrPath | None = None,
    server: Server | None = None,
) -> list[SimilarSense]:
    """Return the `limit` senses that are nearest in meaning to an English text, nearest first.

    The other options are as for `lookup`. The first call ever downloads a sentence encoder, and
    raises `DownloadError` if it cannot. A text with no word raises `InputError`.

    >>> lookup_like("the day after this one", pos="n")[0].sense.name
    'tomorrow.n.01'
    """
    if limit < 1:
        raise InputError(f"the limit must be 1 or more, not {limit}")
    wanted = None if pos is None else parse_pos(pos)
    senses, search = _searchable(open_lexicon(labels_file(scheme, labels, server), own_senses=True))
    found = (SimilarSense(senses[row], cosine) for row, cosine in search.nearest(text))
    return list(islice((it for it in found if not wanted or has_pos(it.sense, wanted)), limit))


@lru_cache(1)
def _searchable(lexicon: Lexicon) -> tuple[list[Sense], MeaningSearch]:
    senses = lexicon.all_senses()
    return senses, MeaningSearch((sense.lemmas, sense.definition) for sense in senses)
