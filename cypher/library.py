"""The linguists' saved queries.

Each file is plain Cypher that runs as it stands. Its first line is the question that it answers.
A comment such as `/* $word */` marks the example value before it as a parameter. A query about
labels is written for the temporal scheme, and `for_scheme` rewrites it for another.
"""

import ast
import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from tempocut.common.errors import InputError
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.rewriting import for_scheme, literal
from tempocut.files.document_dates import read_date

_PARAMETER = re.compile(r"('(?:[^'\\]|\\.)*'|-?[\d.]+) /\* \$(\w+) \*/")
_NAMES_THE_SCHEME = re.compile(r"[.{']temporal\b|\.pPast\b|:Past\b|\.manualLabel\b")


@dataclass(frozen=True)
class SavedQuery:
    """A query with its example values, as it can be pasted into Browser."""

    name: str
    text: str
    scheme: Scheme = TEMPORAL

    @property
    def takes_scheme(self) -> bool:
        """Whether it is about a scheme's labels."""
        return self.scheme != TEMPORAL or bool(_NAMES_THE_SCHEME.search(self.text))

    def for_scheme(self, scheme: Scheme) -> "SavedQuery":
        """Return the same query about another scheme. A query that uses no labels is unchanged."""
        if not self.takes_scheme:
            return self
        return SavedQuery(self.name, for_scheme(self.text, scheme), scheme)

    @property
    def question(self) -> str:
        return self.text.partition("\n")[0].removeprefix("// ")

    @property
    def examples(self) -> dict[str, Any]:
        return {name: ast.literal_eval(value) for value, name in _PARAMETER.findall(self.text)}

    @property
    def parameters(self) -> dict[str, Any]:
        """Each parameter's example value, including `scheme` if the query takes it."""
        return self.examples | ({"scheme": self.scheme.name} if self.takes_scheme else {})

    def bind(self, given: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
        """Return the query with `$name` parameters, and their values (by default the examples)."""
        values = self.examples
        for name, value in given.items():
            if name not in values:
                known = ", ".join(self.parameters) or "none"
                raise InputError(f"{self.name} has no parameter {name!r}; it takes {known}")
            values[name] = _converted(values[name], name, value, self.scheme)
        return _PARAMETER.sub(r"$\2", self.text), values

    def filled(self, given: Mapping[str, Any]) -> str:
        """Return the query with the given values in the examples' places, to paste into Browser."""
        values = self.bind(given)[1]
        return _PARAMETER.sub(lambda at: f"{literal(values[at[2]])} /* ${at[2]} */", self.text)


@cache
def saved_queries() -> dict[str, SavedQuery]:
    """Return the saved queries by name."""
    found = {
        file.name.removesuffix(".cypher"): file.read_text("utf-8")
        for file in files(__package__).joinpath("queries").iterdir()
    }
    return {name: SavedQuery(name, found[name]) for name in sorted(found)}


def find_saved_query(text: str) -> SavedQuery | None:
    """Return the saved query that `text` names, or None for Cypher, which is never one word."""
    if not re.fullmatch(r"\s*[\w.-]*\s*", text):
        return None
    name = text.strip().lower().replace("_", "-").removesuffix(".cypher")
    if name in saved_queries():
        return saved_queries()[name]
    near = difflib.get_close_matches(name, saved_queries(), 1)
    hint = f"did you mean {near[0]}?" if near else "`tempocut query` lists them"
    raise InputError(f"there is no saved query {text!r}; {hint}")


def _converted(example: Any, name: str, value: Any, scheme: Scheme) -> Any:
    """Give a value its example's type, so that the word 1984 stays a word."""
    if name == "label":
        return str(scheme.labels[scheme.number(value)])
    if name == "date":
        return (read_date(value) or "")[:10]
    try:
        return type(example)(value)
    except ValueError as error:
        raise InputError(f"{name} is {value!r}; make it a number such as {example}") from error
