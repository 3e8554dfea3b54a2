"""Look-ups beside NLTK and wn, on the same WordNet 3.0: in a new process, and in a warm one."""

import os
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import wn
import wn.morphy
from timing import compare

from tempocut import lookup
from tempocut.lexicon.cache import SHIPPED_LABELS
from tempocut.lexicon.exports.export_writer import write_export
from tempocut.lexicon.shipped import read_shipped
from tempocut.wordnet.princeton import wordnet30_path

REPEATS = 3
WORDS_A_ROUND = 5000


def unpack_for_nltk(folder: Path) -> None:
    """Lay the pinned WordNet out as NLTK's data folder."""
    corpus = folder / "corpora" / "wordnet"
    corpus.mkdir(parents=True)
    with zipfile.ZipFile(wordnet30_path()) as jar:
        for name in jar.namelist():
            if "/wn30/" in name and not name.endswith("/"):
                (corpus / Path(name).name).write_bytes(jar.read(name))
                (corpus / Path(name).name).chmod(0o600)


def new_process(scratch: Path) -> None:
    # Both sides get cached bytecode, as an installed package has.
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def python(code: str, *arguments: str):
        command = [sys.executable, "-c", code, *arguments]
        return lambda: subprocess.run(command, env=environment, check=True, capture_output=True)

    def children_cpu() -> float:
        return os.times().children_user + os.times().children_system

    nltk = {"NLTK": python("from nltk.corpus import wordnet; wordnet.synsets('days')")}
    for work, ours in {
        "new process, Python": python("import tempocut; tempocut.lookup('days')"),
        "new process, command": python("from tempocut.cli import main; main()", "lookup", "days"),
    }.items():
        compare(work, ours, nltk, repeats=REPEATS, clock=children_cpu)


def warm(scratch: Path) -> None:
    from nltk.corpus import wordnet as nltk_wordnet

    wordnet, labelling = read_shipped(SHIPPED_LABELS)
    write_export(scratch / "wordnet.xml", wordnet, labelling, "lmf")
    wn.config.data_directory = scratch / "wn"
    wn.add(scratch / "wordnet.xml", progress_handler=None)
    wn_wordnet = wn.Wordnet(lemmatizer=wn.morphy.Morphy(wn.Wordnet()))
    finders = [lookup, wn_wordnet.synsets, nltk_wordnet.synsets]
    for find in finders:
        find("day")

    def run(work: str, rounds: list[list[str]]) -> None:
        def job(find):
            remaining = iter(rounds)
            return lambda: [find(word) for word in next(remaining)]

        ours, with_wn, with_nltk = map(job, finders)
        compare(work, ours, {"wn": with_wn, "NLTK": with_nltk}, repeats=REPEATS)

    chance = random.Random(0)
    lemmas = sorted({lemma for lemma in wordnet.senses.lemma if lemma.isalpha()})
    chance.shuffle(lemmas)
    run(
        f"{WORDS_A_ROUND:,} words, each new",
        [lemmas[at::REPEATS][:WORDS_A_ROUND] for at in range(REPEATS)],
    )
    text = " ".join(example for examples in wordnet.synsets.examples for example in examples)
    tokens = [token for token in text.split() if token.isalpha()]
    run(
        f"{WORDS_A_ROUND:,} words of running text",
        [chance.sample(tokens, WORDS_A_ROUND) for _ in range(REPEATS)],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ["NLTK_DATA"] = name
        unpack_for_nltk(Path(name))
        lookup("day")
        new_process(Path(name))
        warm(Path(name))
