"""What the sense tagger learns from: SemCor, and WordNet's own examples."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from lxml import etree

from tempocut.lexicon.tagging.contexts import contexts, windows
from tempocut.lexicon.tagging.words import TOKEN, Vocabulary, plain_word, window_spans
from tempocut.lexicon.vectors.encoder import Vectors
from tempocut.wordnet.reading import princeton

POS_ONLY_KEYS = {"NN": "%1", "NNS": "%1", "JJ": "%3", "JJR": "%3", "JJS": "%3", "RB": "%4"}


class Text(NamedTuple):
    """`gold` has the end and sense keys of each annotated word, by its start offset.

    A word that has no sense has no keys. If only its part of speech is known, its key has no lemma,
    as in `%1`. `complete` is False for WordNet's examples, in which only one word is annotated.
    """

    text: str
    sentences: list[tuple[int, int]]
    gold: dict[int, tuple[int, list[str]]]
    complete: bool


class Instance(NamedTuple):
    """The words and phrases (`forms`) that start at one token. `keys` belong to `forms[right]`.

    The forms' context vectors are consecutive rows of a shared array, starting at `row`.
    """

    text: int
    complete: bool
    forms: list[str]
    row: int
    right: int
    keys: list[str]


def semcor_text(path: Path) -> Text:
    """Put a file of SemCor back into running text."""
    text, sentences, gold = "", [], {}
    for sentence in etree.parse(path).iter("s"):
        first = len(text)
        for word in sentence:
            written = re.sub("``|''", '"', word.text or "").replace("_", " ")
            text = (text.removesuffix(" ") if written == "n't" else text) + written + " "
            start, end = len(text) - len(written) - 1, len(text) - 1
            if not (name := word.get("pn")) and word.get("lexsn"):
                keys = [f"{word.get('lemma')}%{it}" for it in word.get("lexsn", "").split(";")]
                gold[start] = end, keys
            elif word.get("cmd") == "tag":
                if part := POS_ONLY_KEYS.get(word.get("pos", "")):
                    gold[start] = end, [part]
            # WordNet lists many places and organisations, but SemCor gives only their type.
            elif name in (None, "person") and word.get("ot") in (None, "notag"):
                gold |= {part.start(): (part.end(), []) for part in TOKEN.finditer(text, start)}
        sentences.append((first, len(text)))
    return Text(text, sentences, gold, True)


def example_texts(vocabulary: Vocabulary) -> Iterator[Text]:
    """Yield each of WordNet's examples that uses an ambiguous word of its own synset."""
    wordnet = princeton()
    senses, synsets = wordnet.senses, wordnet.synsets
    entries = list(zip(senses.lemma, (synsets.pos[row] for row in senses.synset), strict=True))
    ambiguous = {entry for entry, rank in zip(entries, senses.rank, strict=True) if rank > 1}
    for row, examples in enumerate(synsets.examples):
        own = range(*wordnet.sense_bounds[row : row + 2])
        keys = {entries[at]: senses.key[at] for at in own if entries[at] in ambiguous}
        for text in examples if keys else ():
            tokens = list(TOKEN.finditer(text))
            gold = {
                tokens[first].start(): (tokens[end - 1].end(), [keys[entry] or ""])
                for first, end, form in vocabulary.spans([plain_word(it[0]) for it in tokens])
                for entry in vocabulary.lemmas(form)
                if entry in keys
            }
            if gold:
                yield Text(text, [(0, len(text))], gold, False)


def read_instances(texts: Iterable[Text], vocabulary: Vocabulary) -> tuple[list[Instance], Vectors]:
    """Return the instances and their contexts. Some texts are read a sentence at a time."""
    instances, rows = [], []
    for number, (text, sentences, gold, complete) in enumerate(texts):
        groups = [sentences] if number % 3 else [[it] for it in sentences]
        for window in chain.from_iterable(windows(text, group) for group in groups):
            tokens = list(chain(*window))
            found = [
                (first, end, form)
                for first, end, form in window_spans(window, vocabulary)
                if tokens[first].start() in gold and vocabulary.lemmas(form)
            ]
            row = len(rows)
            if found:
                rows.extend(contexts(window, [it[:2] for it in found]).astype(np.float16))
            for first, rivals in groupby(found, itemgetter(0)):
                forms = {tokens[end - 1].end(): form for _, end, form in rivals}
                end, keys = gold[tokens[first].start()]
                if end in forms or not keys:
                    right = list(forms).index(end) if end in forms else -1
                    instances.append(
                        Instance(number, complete, [*forms.values()], row, right, keys)
                    )
                row += len(forms)
    return instances, np.array(rows)
