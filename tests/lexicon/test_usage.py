from dataclasses import replace

import numpy as np
import pytest

from tempocut.loader.migration.wordnet_values import repair_stored
from tempocut.wordnet.reading import read_wordnet

# As Open English WordNet lists them: capitals first, and with no counts or numbers.
ENTRIES = {
    "CAT": ["cat__1.04.00"],
    "March": ["march__1.28.00"],
    "ZORP": ["zorp__1.04.00"],
    "cat": ["cat__1.05.00", "cat__1.99.00", "cat__1.18.01"],
    "march": ["march__1.04.00"],
    "zorp": ["zorp__1.05.00"],
}
NAMES = {
    "cat__1.04.00": "cat.n.04",
    "cat__1.05.00": "cat.n.01",
    "cat__1.18.01": "cat.n.03",
    "cat__1.99.00": "cat.n.02",
    "march__1.04.00": "march.n.02",
    "march__1.28.00": "march.n.01",
    "zorp__1.04.00": "zorp.n.02",
    "zorp__1.05.00": "zorp.n.01",
}


@pytest.fixture(scope="module")
def unranked(tmp_path_factory):
    entries = (
        f'<LexicalEntry id="x-{form}"><Lemma writtenForm="{form}" partOfSpeech="n"/>'
        + "".join(f'<Sense id="x-{key}.." synset="{key}"/>' for key in keys)
        + "</LexicalEntry>"
        for form, keys in ENTRIES.items()
    )
    synsets = (f'<Synset id="{key}" partOfSpeech="n"/>' for key in NAMES)
    path = tmp_path_factory.mktemp("lmf") / "x.xml"
    lexicon = f'<Lexicon id="x" language="en">{"".join([*entries, *synsets])}</Lexicon>'
    path.write_text(f"<LexicalResource>{lexicon}</LexicalResource>")
    return read_wordnet(path)


def test_spellings_are_ranked_together_and_counted_as_in_wordnet_30(unranked):
    assert unranked.synsets.name == list(NAMES.values())
    assert unranked.senses.count.tolist()[:4] == [0, 18, 0, 0]


def test_stored_ranks_and_counts_are_repaired_but_not_a_users_name(unranked):
    ranks = np.array([1, 2, 4, 3, 2, 1, 1, 2], np.int32)
    names = [f"{lemma}.n.0{rank}" for lemma, rank in zip(unranked.senses.lemma, ranks, strict=True)]
    stored = replace(
        unranked,
        synsets=replace(unranked.synsets, name=["mine", *names[1:]]),
        senses=replace(unranked.senses, rank=ranks, count=np.zeros_like(ranks)),
    )
    repaired = repair_stored(stored)
    assert repaired.synsets.name == ["mine", *unranked.synsets.name[1:]]
    assert repaired.senses.rank.tolist() == unranked.senses.rank.tolist()
    assert repaired.senses.count.tolist() == unranked.senses.count.tolist()


def test_stored_glosses_and_ilis_are_repaired_but_not_a_users_definition(princeton30):
    synsets, barely = princeton30.synsets, princeton30.row_of_key["barely%4:02:00::"]
    definitions, examples = list(synsets.definition), list(synsets.examples)
    definitions[0] = "mine; ; - Me"
    expected = list(definitions)
    definitions[barely] += "; ; ; ; ; - W.B.Yeats"
    examples[barely] = ["my own"]
    stored = replace(synsets, definition=definitions, examples=examples, ili=[None] * len(synsets))
    repaired = repair_stored(replace(princeton30, synsets=stored)).synsets
    assert (repaired.definition, repaired.examples) == (expected, examples)
    assert repaired.ili == synsets.ili
