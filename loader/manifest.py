"""The record of what a load created, so that a later load can tell what users added."""

import base64
import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any, NamedTuple

from tempocut.cypher.database import Database
from tempocut.cypher.pages import read_synset_pages
from tempocut.cypher.properties import RELATION_PROPERTIES, SENSE_PROPERTIES
from tempocut.loader.graph_tables import KEY_OF_LABEL, GraphTables, Links
from tempocut.wordnet.model import RELATION_TYPES

# A relationship's type, the keys of its two ends, and then its `RELATION_PROPERTIES`.
Signature = tuple[str | None, ...]


@dataclass(frozen=True)
class Manifest:
    """The keys of the nodes that loads made, by label, and their relationships."""

    keys: dict[str, set[str]]
    signatures: set[Signature]


class FoundLink(NamedTuple):
    """A stored relationship whose type and end nodes are like those that a load creates."""

    element: str
    signature: Signature
    has_users_properties: bool


def pack_manifest(tables: GraphTables) -> str:
    """Return the manifest of these tables, in Base64 because the importer cannot store bytes."""
    record = {
        "keys": {label: tables.keys(label) for label in KEY_OF_LABEL},
        "links": list(map(_link_record, tables.links.values())),
    }
    return base64.b64encode(zlib.compress(json.dumps(record).encode(), 1)).decode()


def read_manifests(database: Database) -> Manifest:
    """Join the stored manifests: an unfinished load leaves the old wordnet's beside its own."""
    stored = (row["data"] for row in database.read("read_manifests"))
    manifest = Manifest({label: set() for label in KEY_OF_LABEL}, set())
    for record in (json.loads(zlib.decompress(base64.b64decode(text))) for text in stored):
        for label, keys in record["keys"].items():
            manifest.keys[label].update(keys)
        for link in record["links"]:
            manifest.signatures.update(_signatures(link, record["keys"]))
    return manifest


def link_signatures(tables: GraphTables, links: Links) -> Iterator[Signature]:
    """Yield the signature of each row."""
    return _signatures(_link_record(links), {label: tables.keys(label) for label in KEY_OF_LABEL})


def find_links(database: Database) -> Iterator[FoundLink]:
    """Yield the relationships that a load might have made."""
    ours = {"ofSenses": SENSE_PROPERTIES, "ofRelations": RELATION_PROPERTIES}
    for page in read_synset_pages(database, "list_links", types=RELATION_TYPES, **ours):
        for element, annotated, *signature in page["links"]:
            # A user's value may be a list, which cannot be in a set.
            plain = (part if part is None else str(part) for part in signature)
            yield FoundLink(element, tuple(plain), annotated)


def find_nodes(database: Database, label: str) -> dict[str, str]:
    """Return the element id of each word or synset, by its key."""
    (row,) = database.read("list_nodes", label=label, key=KEY_OF_LABEL[label])
    return dict(zip(row["keys"], row["elements"], strict=True))


def _link_record(links: Links) -> dict[str, Any]:
    return {
        "type": links.type,
        "start": links.start,
        "source": links.source.tolist(),
        "target": links.target.tolist(),
        **{
            name: links.properties[name] for name in RELATION_PROPERTIES if name in links.properties
        },
    }


def _signatures(link: Mapping[str, Any], keys: Mapping[str, Sequence[str]]) -> Iterator[Signature]:
    return zip(
        link["type"],
        map(keys[link["start"]].__getitem__, link["source"]),
        map(keys["Synset"].__getitem__, link["target"]),
        *(link.get(name, repeat(None)) for name in RELATION_PROPERTIES),
        strict=False,
    )
