"""The senses to ask a person about: the most doubtful, the most instructive, or a blind sample."""

from tempocut.api.connection import connect
from tempocut.api.query import query
from tempocut.common.schemes import TEMPORAL, scheme_name
from tempocut.cypher.address import Server
from tempocut.cypher.database import Row
from tempocut.cypher.stored_schemes import find_scheme


def review(
    *,
    scheme: str = TEMPORAL.name,
    limit: int = 25,
    sample: int | None = None,
    server: Server | None = None,
) -> list[Row]:
    """Return up to `limit` senses for a person to label, as rows of a sheet for `correct_file`.

    For a scheme of your own they are those that would teach it most. With `sample`, they are
    instead a blind sample of that size, which shows no labels; the answers give the last run's
    precision and recall, in the saved queries `accuracy` and `cite`. Asking again returns the
    senses that still have no answer. Raises `InputError` for an unknown scheme or too small a
    sample.

    >>> [row["name"] for row in tempocut.review(scheme="sentiment", sample=200)]
    """
    if scheme_name(scheme) == TEMPORAL.name and sample is None:
        return query("review", {"limit": limit}, server=server)
    # This brings in NumPy, which a saved query has no need of.
    from tempocut.api.teaching import Teaching, blind_questions

    with connect(server) as database:
        chosen = find_scheme(database, scheme)
        if sample is not None:
            return blind_questions(database, chosen, sample)
        return Teaching(database, chosen).questions(database, limit)
