"""Removing a loaded wordnet while keeping all that users attached to it.

What has nothing of a user's on it is deleted. The other synsets stay as `:TempocutHeld`, with
their sense keys, until the next wordnet takes them over. Every step can be killed and repeated.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tempocut.common.progress import step
from tempocut.cypher.database import Database
from tempocut.cypher.job import Job
from tempocut.cypher.pages import read_synset_pages
from tempocut.loader.manifest import Manifest, Signature
from tempocut.loader.tables import KEY_OF_LABEL
from tempocut.wordnet.model import RELATION_TYPES


class FoundLink(NamedTuple):
    """A relationship that has one of the wordnet's types and is between its kinds of node."""

    element: str
    signature: Signature
    has_users_properties: bool


def find_links(database: Database) -> Iterator[FoundLink]:
    """Yield the relationships that a load might have made."""
    for page in read_synset_pages(database, "list_links", types=RELATION_TYPES):
        for element, annotated, *signature in page["links"]:
            # A user's value may be a list, which cannot be in a set.
            plain = (part if part is None else str(part) for part in signature)
            yield FoundLink(element, tuple(plain), annotated)


def find_nodes(database: Database, label: str) -> dict[str, str]:
    """Return the element id of each word or synset, by its key."""
    (row,) = database.read("list_nodes", label=label, key=KEY_OF_LABEL[label])
    return dict(zip(row["keys"], row["elements"], strict=True))


def clear_wordnet(job: Job, manifest: Manifest) -> None:
    """Delete what the manifest lists, but for what users attached something to."""
    ours = {
        label: [e for key, e in find_nodes(job.database, label).items() if key in loaded]
        for label, loaded in manifest.keys.items()
    }
    if not any(ours.values()):
        return
    links = [
        link.element
        for link in find_links(job.database)
        if link.signature in manifest.signatures and not link.has_users_properties
    ]
    total = len(links) + 2 * len(ours["Synset"]) + len(ours["Word"])
    with step("Clearing the old wordnet", total) as advance:
        job.write_columns("remember_sense_keys", {"element": ours["Synset"]}, advance)
        job.write_columns("delete_links", {"element": links}, advance)
        job.write_columns("delete_bare_words", {"element": ours["Word"]}, advance)
        job.write_columns("delete_or_hold_synsets", {"element": ours["Synset"]}, advance)
