"""Make the table of `timeml/times/word_classes.py`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

from tempocut.lexicon.vectors.encoder import open_encoder, unit_length
from tempocut.timeml.events.supersenses import word_class
from tempocut.timeml.times.word_classes import TABLE

_TOPICS = Path(__file__).with_name("time_labels") / "topics.txt"
_WORD_COUNT, _CLUSTERS, _TOPIC_THRESHOLD = 16_000, (70, 600), 0.52
# From the Brown Corpus's tags. A word with none of these is a function word.
_TAGS = {"nn": "N", "nns": "NS", "np": "NAME", "nps": "NAME", "nr": "N", "jj": "ADJ", "jjr": "ADJ"}
_TAGS |= {"jjt": "ADJ", "jjs": "ADJ", "rb": "ADV", "ql": "ADV", "cd": "COUNT", "od": "NTH"}
_TAGS |= {"vb": "V", "vbz": "VS", "vbd": "ED", "vbn": "ED", "vbg": "ING"}


def write_word_classes(texts: Iterable[str], brown: Path) -> None:
    """Classify the commonest words of the texts."""
    counts = Counter(
        word for text in texts for word in {*re.findall("[a-z]+(?:'t)?", text.lower())}
    )
    topics = {name: seeds for name, *seeds in map(str.split, _TOPICS.read_text().splitlines())}
    words = sorted({word for word, _ in counts.most_common(_WORD_COUNT)}.union(*topics.values()))
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for path in sorted(brown.glob("c[a-r][0-9][0-9]")):
        for word, tag in re.findall(r"(\S+)/([a-z*]+)\S*", path.read_text("latin-1").lower()):
            seen[word][_TAGS.get(tag, word)] += 1
    vectors = np.array(list(map(open_encoder().text_vector, words)))
    vectors = unit_length(PCA(96, whiten=True, random_state=0).fit_transform(vectors))
    clusters = [KMeans(n, max_iter=25, random_state=0).fit_predict(vectors) for n in _CLUSTERS]
    members = defaultdict(list)
    for name, seeds in topics.items():  # A word joins a topic if it is close to two seeds.
        cosines = np.sort(vectors @ vectors[list(map(words.index, seeds))].T)[:, -2:].mean(axis=1)
        for row in np.flatnonzero(cosines > _TOPIC_THRESHOLD):
            members[words[row]].append(name)
    lines = []
    for word, coarse, fine in zip(words, *clusters, strict=True):
        tag = _tag(word, seen)
        files = [word_class(lemma, "N")[0] for lemma in (word, word.removesuffix("s"))]
        nouns = [file for file in files if "." in file and {"N", "NS"} & {*tag.split("|")}]
        if "V" not in tag.split("|") and tag.isupper() and "." in word_class(word, "V")[0]:
            tag += "|RARE"  # seldom a verb
        lines.append(
            "\t".join([word, tag, f"C{coarse}", f"F{fine}", *nouns[:1], *members[word]]) + "\n"
        )
    TABLE.write_text("".join(lines), "utf-8")


def _tag(word: str, seen: dict[str, Counter[str]]) -> str:
    """Return a word's usual parts of speech. A word ending in -s also takes its stem's."""
    tags = Counter(seen.get(word, ()))
    if word.endswith("s") and not word.endswith("ss") and tags.keys() <= {"NS", "VS"}:
        stem = seen.get(word[:-1]) or seen.get(word[:-2]) or Counter()
        tags.update(NS=min(stem["N"], tags.total() + 5), VS=min(stem["V"], tags.total() + 5))
    if not tags.total():
        endings = {"ed": "ED", "ing": "ING", "ly": "ADV", "'t": word}
        known = [tag for tag in ("N", "V") if "." in word_class(word, tag)[0]]
        if word.endswith("s") and not known:
            known = [f"{tag}S" for tag in ("N", "V") if "." in word_class(word[:-1], tag)[0]]
        guess = (tag for ending, tag in endings.items() if word.endswith(ending))
        return next(guess, "|".join(known) or "UNKNOWN")
    usual = [tag for tag, count in tags.most_common(3) if count * 10 >= tags.total()]
    return word if usual[0] == word else "|".join(sorted(tag for tag in usual if tag != word))
