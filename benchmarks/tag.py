"""The sense tagger's accuracy and speed, beside NLTK's Lesk and `annotate`.

    uv run --group benchmarks benchmarks/tag.py semeval2007.data.xml [TIMEML_FOLDER]

The first is an all-words set in the format of Raganato et al. (2017), with its gold key beside
it. The tagger is given raw text. NLTK is given the right lemmas and parts of speech.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from lookup import unpack_for_nltk
from lxml import etree
from threadpoolctl import threadpool_limits
from timing import compare

import tempocut
from tempocut.timeml.corpus import read_timeml, timeml_files

POS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}


def accuracy(data: Path) -> None:
    from nltk.corpus import wordnet
    from nltk.wsd import lesk

    lines = data.with_name(data.name.replace("data.xml", "gold.key.txt")).read_text().splitlines()
    gold = {name: keys for name, *keys in map(str.split, lines)}
    ours, confidences, peers, firsts = [], [], [], []
    for document in etree.parse(data).iter("text"):
        text, starts = "", {}
        for word in document.iter("wf", "instance"):
            starts[word.get("id")] = len(text)
            text += f"{word.text} " if word.getnext() is not None else f"{word.text}\n\n"
        found = {word.start: word for word in tempocut.tag(text).words}
        for word in document.iter("instance"):
            keys, tagged = gold[word.get("id")], found.get(starts[word.get("id")])
            ours.append(bool(tagged and tagged.sense_key in keys))
            confidences.append(tagged.confidence if tagged else 0)
            right = [wordnet.lemma_from_key(key).synset() for key in keys]
            senses = wordnet.synsets(word.get("lemma"), POS[word.get("pos")])
            context = [other.text for other in word.getparent()]
            peers.append(lesk(context, word.get("lemma"), synsets=senses) in right)
            firsts.append(senses[0] in right)
    for name, hits in {"tempocut": ours, "NLTK's lesk": peers, "the first sense": firsts}.items():
        print(f"{name}: {np.mean(hits):.1%} of {len(hits)} words right")
    bands = np.digitize(confidences, [0.001, 0.4, 0.6, 0.8])
    for band in np.unique(bands):
        stated, right = (np.array(it)[bands == band] for it in (confidences, ours))
        print(f"  {len(right)} with a mean confidence of {stated.mean():.2f}: {right.mean():.1%}")


def speed(texts: list[str]) -> None:
    from nltk.wsd import lesk

    def with_lesk() -> None:
        for words in sentences:
            for word in filter(str.isalpha, words):
                lesk(words, word)

    sentences = [sentence.split() for text in texts for sentence in text.split(". ")]
    words = " ".join(texts).split()
    short = [" ".join(words[first : first + 20]) for first in range(0, len(words), 20)]
    for name, some in {"documents": texts, "texts of 20 words": short}.items():
        peers = {"annotate": partial(tempocut.annotate, some), "NLTK's lesk": with_lesk}
        compare(f"{len(some):,} {name}", partial(tempocut.tag, some), peers, repeats=2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        os.environ["NLTK_DATA"] = folder
        unpack_for_nltk(Path(folder))
        accuracy(Path(sys.argv[1]))
        if len(sys.argv) > 2:
            speed([read_timeml(path).text for path in timeml_files(Path(sys.argv[2]))])
