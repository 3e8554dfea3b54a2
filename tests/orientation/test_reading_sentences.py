import pytest

from tempocut.lexicon.cache import open_lexicon
from tempocut.timeml.orientation.legacy.clauses import find_clauses
from tempocut.timeml.orientation.legacy.orienter import find_cues
from tempocut.timeml.orientation.lesk import SenseChooser
from tempocut.timeml.parsing import parse_texts


def parsed(text):
    [parse] = parse_texts([text])
    return parse, range(len(parse.words))


def chosen(text, word, **options):
    parse, _ = parsed(text)
    return SenseChooser(open_lexicon(), **options).choose(parse, parse.words.index(word))


def test_context_beats_the_commonest_sense():
    text = "The bank accepts deposits and holds the mortgage on my home."
    assert chosen(text, "bank").name == "depository_financial_institution.n.01"
    assert chosen(text, "bank", overlap_weight=0).name == "bank.n.01"


def test_a_particle_makes_a_phrasal_verb():
    assert "postpone" in chosen("They put off the wedding.", "put").lemmas


@pytest.mark.parametrize("word", ["the", "zorblax"])
def test_a_word_outside_wordnet_has_no_sense(word):
    assert chosen("We fed the zorblax.", word) is None


def test_what_is_reported_is_the_main_clause():
    parse, tokens = parsed("The bank said that prices, which fell in May, will rise.")
    clauses = find_clauses(parse, tokens).values()
    assert {parse.words[clause.verb]: (clause.role, clause.lean) for clause in clauses} == {
        "said": ("frame", "past"),
        "fell": ("side", "past"),
        "rise": ("main", "future"),
    }


def test_the_longest_cue_wins_in_any_inflection():
    parse, tokens = parsed("She was looking forward to the last dance.")
    found = [(parse.words[cue.token], cue.kind) for cue in find_cues(parse, tokens)]
    assert found == [("looking", "eager"), ("last", "behind")]
