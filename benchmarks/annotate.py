"""The whole annotator beside bare spaCy, which only tags and parses.

    uv run --group benchmarks benchmarks/annotate.py [TIMEML_FOLDER]

With no folder, the texts are made of WordNet's example sentences.
"""

import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

import spacy
from threadpoolctl import threadpool_limits
from timing import compare, seconds

from tempocut.timeml.annotations import Document
from tempocut.timeml.corpus import read_timeml, timeml_files
from tempocut.timeml.pipeline import Annotator
from tempocut.timeml.spacy_model import spacy_model
from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.reading import read_wordnet

DOCUMENTS = 100
DATE = "2021-03-10"
# spaCy's default of 256 texts is slower on whole documents.
PEER_BATCH_WORDS = 2_000


def sample_texts() -> list[str]:
    if len(sys.argv) > 1:
        return [read_timeml(path).text for path in timeml_files(Path(sys.argv[1]))[:DOCUMENTS]]
    examples = read_wordnet(wordnet30_path()).synsets.examples
    sentences = (f"{s[0].upper()}{s[1:]}." for some in examples for s in some if len(s) > 60)
    return [" ".join(islice(sentences, 20)) for _ in range(DOCUMENTS)]


def beside_spacy(job: Callable[[list[str]], object], texts: list[str]) -> None:
    """Time a job beside bare spaCy, on the texts and on the same words cut into short texts."""
    nlp = spacy.load(spacy_model(), exclude=["ner", "senter", "attribute_ruler", "lemmatizer"])
    words = " ".join(texts).split()

    def parse(some: list[str]) -> None:
        batch = max(PEER_BATCH_WORDS * len(some) // len(words), 1)
        deque(nlp.pipe(some, batch_size=batch), maxlen=0)

    short = [" ".join(words[first : first + 20]) for first in range(0, len(words), 20)]
    for name, some in {"documents": texts, "texts of 20 words": short}.items():
        peers = {"spaCy": partial(parse, some)}
        compare(f"{len(some):,} {name}", partial(job, some), peers, repeats=3)


def main() -> None:
    texts, annotator = sample_texts(), Annotator()

    def annotate(some: list[str]) -> None:
        deque(annotator.annotate(Document("", text, DATE) for text in some), maxlen=0)

    beside_spacy(annotate, texts)
    whole = "\n\n".join(texts)
    endless = " ".join(word for word in whole.split() if word.isalpha()).lower()
    for name, text in {"one document": whole, "one endless sentence": endless}.items():
        for copies in (1, 10):
            long = " ".join([text] * copies)
            rate = len(long.split()) / seconds(partial(annotate, [long]))
            print(f"{name} of {len(long):,} characters: {rate:,.0f} words per CPU second")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
