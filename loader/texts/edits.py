"""Telling users' edits on a text's nodes and links from what tempocut wrote there.

Each node and link has `tempocutOriginal`, a copy of the values that tempocut wrote. The values and
the copy always change in one commit. A link without it was made by a user.
"""

import json
import zlib
from typing import Any

from tempocut.cypher.database import Row

ORIGINAL = "tempocutOriginal"


def stamped(properties: Row) -> Row:
    """Return the properties to write on a new element, with `tempocutOriginal` added."""
    present = {name: value for name, value in properties.items() if value is not None}
    return present | {
        ORIGINAL: json.dumps(_comparable(present), separators=(",", ":"), default=str)
    }


def is_ours(stored: Row) -> bool:
    """Tell whether tempocut made the element."""
    return ORIGINAL in stored


def is_edited(stored: Row) -> bool:
    """Tell whether a user made the element, or set, changed or removed a property on it."""
    return not is_ours(stored) or _comparable(stored) != _original(stored)


def merged(stored: Row, new: Row) -> Row:
    """Return the new properties, with the stored value in place of each that a user changed."""
    original, current = _original(stored), _comparable(stored)
    edited = (name for name in new if current.get(name) != original.get(name))
    return new | {name: stored.get(name) for name in edited} | {ORIGINAL: stamped(new)[ORIGINAL]}


def changes(stored: Row, wanted: Row) -> Row:
    """Return what to set so that the element has the wanted properties. None removes one."""
    return {name: value for name, value in wanted.items() if stored.get(name) != value}


def _original(stored: Row) -> Any:
    return json.loads(stored.get(ORIGINAL, "{}"))


def _comparable(properties: Row) -> Row:
    values = {name: value for name, value in properties.items() if name != ORIGINAL}
    if "text" in values:
        # A text may be long, and it is enough to know whether it is the same.
        values["text"] = zlib.crc32(str(values["text"]).encode(errors="replace"))
    return values
