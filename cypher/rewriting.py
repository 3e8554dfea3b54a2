"""Cypher that is written for the temporal scheme, rewritten for another.

This lets each query be one plain file that names its properties literally, so indexes are used.
"""

import re
from collections.abc import Iterator

from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.cypher.properties import (
    MANUAL_PROPERTIES,
    RESULT_PROPERTIES,
    property_name,
    run_list_property,
    score_properties,
)

# Cypher reads \u escapes before it reads strings, so a backslash is written as such an escape.
_ESCAPES = str.maketrans({"\\": r"\u005C\u005C", "'": r"\'", "\n": r"\n", "\r": r"\r"})
_PROPERTIES = "|".join((*RESULT_PROPERTIES, *MANUAL_PROPERTIES, "temporalScores"))
_REWRITTEN = re.compile(
    rf"""(?P<kept>//.*|'\w*'\ /\*\ \$(?!label)\w+\ \*/)
    | (?P<foreground>\w+):Synset&\(Past\|Present\|Future\)
    | (?<=\ )(?P<tested>\w+):(?P<node_label>Past|Atemporal)\b
    | \[(?P<scored>\w+)\.pPast,\ \w+\.pPresent,\ \w+\.pFuture,\ \w+\.pAtemporal\]
    | (?P<property>(?<=[.'])(?:{_PROPERTIES})\b|(?<![$\w])(?:{_PROPERTIES})(?=:))
    | \['past',\ 'present',\ 'future'(?:,\ 'atemporal')?\]
    | '(?:past|future|atemporal)' | \.(?:pPast|pAtemporal|past)\b | (?<=\w)\[label\]
    | (?<![$\w])(?:temporal|past|atemporal)\b | (?<=[a-z])Temporal\b""",
    re.VERBOSE,
)
_LABEL_COLUMN = re.compile(r" AS (past|present|future),$")


def literal(value: str | float) -> str:
    """Return a text or a number as Cypher spells it."""
    return f"'{value.translate(_ESCAPES)}'" if isinstance(value, str) else repr(value)


def quoted_name(name: str) -> str:
    """Return the name of a label, type, property or column, with backticks around it."""
    # Cypher reads escapes such as \u0060 even between backticks.
    return "`" + name.replace("\\", "\\u005C").replace("`", "``") + "`"


def for_scheme(cypher: str, scheme: Scheme) -> str:
    """Put a scheme's names in the place of the temporal scheme's.

    - `s.temporal`, `s.manualLabel` and the like become its properties.
    - `'temporal'` and the column `temporal` become its name.
    - `'atemporal'`, `s:Atemporal`, `s.pAtemporal` and the column `atemporal` mean its background.
    - `(s:Synset&(Past|Present|Future))` is a synset with any other label.
    - `['past', 'present', 'future']` lists those labels, and with `'atemporal'` all of them.
    - `[s.pPast, s.pPresent, s.pFuture, s.pAtemporal]` are its scores.
    - `run[label]` lists the synsets that a run gave a label.
    - A line that ends `AS past,` is repeated for each label but the background, with `'past'`,
      `s:Past`, `s.pPast` and `run.past` to match. Lines for present and future are left out.
    - `'future'`, as an example, is its first label.
    """
    if scheme.name == TEMPORAL.name:
        return cypher
    returned = re.findall(r"(?<= )\w+\b(?![.(])", cypher.rpartition("\nRETURN")[2])
    taken = set(returned) - {TEMPORAL.name, *TEMPORAL.labels}

    def column(name: str) -> str:
        return quoted_name(f"{name} (label)" if name in taken else name)

    def lines() -> Iterator[tuple[str, int]]:
        for line in cypher.split("\n"):
            if not (found := _LABEL_COLUMN.search(line)):
                yield line, 0
            elif found[1] == "past":
                yield from ((line, label) for label in range(len(scheme.labels) - 1))

    labels, (scores,) = list(map(literal, scheme.labels)), score_properties(scheme.name)
    fixed = {
        "['past', 'present', 'future']": f"[{', '.join(labels[:-1])}]",
        "['past', 'present', 'future', 'atemporal']": f"[{', '.join(labels)}]",
        "'future'": labels[0],
        "[label]": f"[{literal(run_list_property(scheme.name, ''))} + label]",
        "'atemporal'": labels[-1],
        ".pAtemporal": f".{scores}[-1]",
        "atemporal": column(scheme.background),
        "Temporal": scheme.name.title(),
        "temporal": column(scheme.name),
    }

    def rewritten(line: str, label: int) -> str:
        spellings = fixed | {
            "'past'": labels[label],
            ".pPast": f".{scores}[{label}]",
            ".past": "." + quoted_name(run_list_property(scheme.name, scheme.labels[label])),
            "past": column(scheme.labels[label]),
        }

        def replacement(found: re.Match[str]) -> str:
            if synset := found["foreground"]:
                return f"{synset}:Synset WHERE {synset}.{scheme.name} <> {labels[-1]}"
            if synset := found["tested"]:
                wanted = label if found["node_label"] == "Past" else -1
                return f"{synset}.{scheme.name} = {labels[wanted]}"
            if found["scored"]:
                return f"{found['scored']}.{scores}"
            if found["property"]:
                return property_name(scheme.name, found[0])
            return found["kept"] or spellings[found[0]]

        return _REWRITTEN.sub(replacement, line)

    return "\n".join(rewritten(line, label) for line, label in lines())
