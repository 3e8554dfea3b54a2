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
    """List the senses whose labels most need checking, or draw a blind sample.

    Arguments:
        scheme: The name of the label scheme. For your own, these are the senses whose answers would
            teach it most.
        limit: How many senses to list.
        sample: Instead, draw this many at random and hide their labels. Asking again returns those
            still unanswered. From the answers, the saved query `accuracy` estimates the last run's
            precision and recall.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A dictionary for each sense. Save them as a table, and fill in `label` for `correct_file`.

    Raises:
        InputError: The scheme is unknown, or the sample is too small.
        DatabaseError: Neo4j cannot be reached, or the scheme has not been solved.

    Example:
        >>> names = [row["name"] for row in tempocut.review(limit=10)]
    """
    if scheme_name(scheme) == TEMPORAL.name and sample is None:
        return query("review", {"limit": limit}, server=server)
    # Imported late, because a saved query does not need NumPy.
    from tempocut.api.teaching import Teaching, blind_questions

    with connect(server) as database:
        chosen = find_scheme(database, scheme)
        if sample is not None:
            return blind_questions(database, chosen, sample)
        return Teaching(database, chosen).questions(database, limit)
