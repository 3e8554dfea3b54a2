"""NLTK reads every synset of WordNet 3.0 and follows its relations: the peer for reading it.

python benchmarks/nltk_walk.py FOLDER
"""

import sys
import warnings
from pathlib import Path

from nltk import data
from nltk.corpus.reader import WordNetCorpusReader

SYNSET_RELATIONS = (
    "hypernyms",
    "hyponyms",
    "similar_tos",
    "attributes",
    "also_sees",
    "topic_domains",
    "in_topic_domains",
    "region_domains",
    "in_region_domains",
    "usage_domains",
    "in_usage_domains",
)
WORD_RELATIONS = ("antonyms", "pertainyms", "derivationally_related_forms")


class _Reader(WordNetCorpusReader):
    def map_wn(self, version: str = "wordnet") -> None:
        """The files are 3.0's already, so NLTK need not download its own to map them."""


def walk(folder: Path) -> int:
    """Return how many relations were followed."""
    data.path.append(str(folder))
    with warnings.catch_warnings(action="ignore"):
        reader = _Reader(str(folder), None)
    followed = 0
    for synset in reader.all_synsets():
        followed += sum(len(getattr(synset, name)()) for name in SYNSET_RELATIONS)
        for lemma in synset.lemmas():
            followed += sum(len(getattr(lemma, name)()) for name in WORD_RELATIONS)
    return followed


if __name__ == "__main__":
    print(walk(Path(sys.argv[1])))
