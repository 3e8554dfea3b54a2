"""The address and login of a Neo4j server."""

import os
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Server:
    """The address and login of a Neo4j database. Each call that is given one connects anew.

    Attributes:
        uri: The Bolt address, such as `bolt://localhost:7687` or `neo4j+s://host`.
        username: The Neo4j user.
        password: That user's password, or None if the server needs no login.
        database: The database's name. By default, the user's default database.
        login_source: What the error message says to check if the login is refused.
    """

    uri: str
    username: str = "neo4j"
    password: str | None = field(default=None, repr=False)
    database: str | None = None
    login_source: str = field(default="NEO4J_USERNAME and NEO4J_PASSWORD", repr=False)


def named_server(
    uri: str | None = None,
    username: str | None = None,
    password: str | None = None,
    database: str | None = None,
) -> Server | None:
    """Return the server that the arguments and then `NEO4J_*` name, or None if neither does."""
    if not (uri := uri or os.environ.get("NEO4J_URI")):
        return None
    return Server(
        uri.strip(),
        username or os.environ.get("NEO4J_USERNAME") or "neo4j",
        password or os.environ.get("NEO4J_PASSWORD"),
        database or os.environ.get("NEO4J_DATABASE") or None,
    )
