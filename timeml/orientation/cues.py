"""Classes of words and phrases that let the model carry what it learns to words it never met."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tempocut.timeml.parsing import Parse


class Mark(NamedTuple):
    """Something at a token that leans one way in time: a cue, a sense or a time."""

    token: int
    group: str
    kind: str
    lean: str


def find_cues(parse: Parse, tokens: range) -> Iterator[Mark]:
    """Yield each longest cue. Words and lemmas both match."""
    phrases, words, lemmas = _phrases(), parse.words, parse.lemmas
    done = tokens.start
    for token in tokens:
        if token < done:
            continue
        for rest, name, lean in phrases.get(words[token], []) + phrases.get(lemmas[token], []):
            end = token + 1 + len(rest)
            if end <= tokens.stop and all(
                word in (words[place], lemmas[place]) for place, word in enumerate(rest, token + 1)
            ):
                yield Mark(token, "cue", name, lean)
                done = end
                break


@cache
def _phrases() -> dict[str, list[tuple[list[str], str, str]]]:
    """Index the phrases by their first word, the longest first."""
    leans = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    cues = [
        (phrase.split(), name, lean)
        for lean, classes in leans.items()
        for name, listed in classes.items()
        for phrase in listed.split(",")
    ]
    phrases: dict[str, list[tuple[list[str], str, str]]] = {}
    for (first, *rest), name, lean in sorted(cues, key=lambda cue: -len(cue[0])):
        phrases.setdefault(first, []).append((rest, name, lean))
    return phrases
