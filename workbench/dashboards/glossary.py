"""The manual's glossary, as a page of the dashboards."""

import re
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

# The package's copy of `docs/` holds this one file.
_SOURCE = Path(__file__).resolve().parents[2] / "docs" / "glossary.md"


@cache
def glossary() -> dict[str, str]:
    """Return each term's explanation, as HTML."""
    _, *parts = re.split(r"^## (.+)$", _SOURCE.read_text("utf-8"), flags=re.MULTILINE)
    return dict(zip(parts[::2], map(MarkdownIt().render, parts[1::2]), strict=True))
