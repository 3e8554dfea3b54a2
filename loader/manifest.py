"""The record of what a load made, by which a later load tells it from what users added."""

import base64
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

from tempocut.loader.tables import KEY_OF_LABEL, GraphTables, Links

# A relationship's type, the keys of its two ends, and then these properties.
Signature = tuple[str | None, ...]
_IDENTIFYING = ("kind", "fromWord", "toWord")


@dataclass(frozen=True)
class Manifest:
    """The keys of the nodes that loads made, by label, and their relationships."""

    keys: dict[str, set[str]]
    signatures: set[Signature]


def pack_manifest(tables: GraphTables) -> str:
    """Return what to store for these tables: text, because the importer takes no bytes."""
    record = {
        "keys": {label: tables.keys(label) for label in KEY_OF_LABEL},
        "links": list(map(_link_record, tables.links.values())),
    }
    return base64.b64encode(zlib.compress(json.dumps(record).encode(), 1)).decode()


def unpack_manifests(stored: Iterable[str]) -> Manifest:
    """Join the stored manifests: an unfinished load leaves the old wordnet's beside its own."""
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


def _link_record(links: Links) -> dict[str, Any]:
    return {
        "type": links.type,
        "start": links.start,
        "source": links.source.tolist(),
        "target": links.target.tolist(),
        **{name: links.properties[name] for name in _IDENTIFYING if name in links.properties},
    }


def _signatures(link: Mapping[str, Any], keys: Mapping[str, Sequence[str]]) -> Iterator[Signature]:
    return zip(
        link["type"],
        map(keys[link["start"]].__getitem__, link["source"]),
        map(keys["Synset"].__getitem__, link["target"]),
        *(link.get(name, repeat(None)) for name in _IDENTIFYING),
        strict=False,
    )
