"""Classes of words and phrases that let the model carry what it learns to words it never met."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tempocut.timeml.parsing import Parse


def find_cues(parse: Parse, tokens: range) -> Iterator[tuple[int, str]]:
    """Yield the first token and the class of each longest cue. Words and lemmas both match."""
    phrases, words, lemmas = _phrases(), parse.words, parse.lemmas
    done = tokens.start
    for token in tokens:
        if token < done:
            continue
        for rest, name in phrases.get(words[token], []) + phrases.get(lemmas[token], []):
            end = token + 1 + len(rest)
            if end <= tokens.stop and all(
                word in (words[place], lemmas[place]) for place, word in enumerate(rest, token + 1)
            ):
                yield token, name
                done = end
                break


@cache
def _phrases() -> dict[str, list[tuple[list[str], str]]]:
    """Index the phrases by their first word, the longest first."""
    classes = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    cues = [(phrase.split(), name) for name, text in classes.items() for phrase in text.split(",")]
    phrases: dict[str, list[tuple[list[str], str]]] = {}
    for (first, *rest), name in sorted(cues, key=lambda cue: -len(cue[0])):
        phrases.setdefault(first, []).append((rest, name))
    return phrases
