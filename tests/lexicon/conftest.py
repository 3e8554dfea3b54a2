import shutil
from pathlib import Path

import numpy as np
import pytest

from tempocut.common.folders import cache_folder
from tempocut.lexicon import cache
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.wordnet.princeton import wordnet30_path
from tempocut.wordnet.reading import princeton, read_wordnet


@pytest.fixture(scope="session", autouse=True)
def princeton30():
    """While this is held, no test reads WordNet 3.0 again."""
    return princeton()


@pytest.fixture
def own_cache(monkeypatch, tmp_path):
    """Keep the indexes of a test's exports out of the user's cache, and return their folder."""
    cache.open_lexicon()
    jar = wordnet30_path()
    copy = tmp_path / "cache" / jar.relative_to(cache_folder())
    copy.parent.mkdir(parents=True)
    shutil.copy(jar, copy)
    monkeypatch.setenv("TEMPOCUT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "lookup"


@pytest.fixture(scope="session")
def tiny_xml():
    return Path(__file__).with_name("tiny.xml").read_text("utf-8")


@pytest.fixture(scope="session")
def tiny():
    return read_wordnet(Path(__file__).with_name("tiny.xml"))


@pytest.fixture(scope="session")
def label_at_random():
    def label(wordnet, seed=0):
        scores = np.random.default_rng(seed).dirichlet(np.ones(4), len(wordnet.synsets))
        labels = scores.argmax(axis=1).astype(np.int8)
        seeds, manual = np.full((2, len(labels)), NO_LABEL, np.int8)
        seeds[0], manual[1] = labels[:2]
        return Labelling(labels, scores, seeds, manual)

    return label
