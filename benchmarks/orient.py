"""`tempocut.orient` beside bare spaCy, which only tags and parses.

    uv run --group benchmarks benchmarks/orient.py [TIMEML_FOLDER]

With no folder, the texts are made of WordNet's example sentences.
"""

from collections import deque
from functools import partial

import spacy
from annotate import DATE, PEER_BATCH_WORDS, sample_texts
from threadpoolctl import threadpool_limits
from timing import compare

from tempocut import orient
from tempocut.resources.spacy_model import spacy_model


def main() -> None:
    documents = sample_texts()
    words = " ".join(documents).split()
    nlp = spacy.load(spacy_model(), exclude=["ner", "senter", "attribute_ruler", "lemmatizer"])

    def parse(texts: list[str]) -> None:
        batch = max(PEER_BATCH_WORDS * len(texts) // len(words), 1)
        deque(nlp.pipe(texts, batch_size=batch), maxlen=0)

    jobs = {"documents": documents}
    for size in (20, 4):
        pieces = (words[first : first + size] for first in range(0, len(words), size))
        jobs[f"texts of {size} words"] = list(map(" ".join, pieces))
    for name, texts in jobs.items():
        peers = {"spaCy": partial(parse, texts)}
        compare(f"{len(texts):,} {name}", partial(orient, texts, DATE), peers, repeats=3)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
