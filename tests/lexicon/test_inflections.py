import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.lexicon.inflections import inflected_forms
from tempocut.wordnet.morphology import Inflector, base_forms

IRREGULARS = {("axes", "n"): ["ax", "axis"], ("went", "v"): ["go"], ("number", "a"): ["number"]}
words = st.sampled_from(
    ["ax", "axes", "went", "go", "number", "numb", "us", "pas", "on"]
) | st.builds(
    str.__add__,
    st.text("bexsy", min_size=1, max_size=3),
    st.sampled_from(["", "es", "ed", "ies", "er"]),
)
phrases = st.builds(str.join, st.sampled_from(" -"), st.lists(words, min_size=1, max_size=3))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(phrases, st.sampled_from("nvar"))
def test_inflecting_is_the_inverse_of_looking_up(text, pos):
    inflector = Inflector(IRREGULARS)
    assert all(text in base_forms(form, pos, IRREGULARS) for form in inflector.forms(text, pos))
    for lemma in set(base_forms(text, pos, IRREGULARS)) - {text}:
        assert text in inflector.forms(lemma, pos)


@pytest.mark.parametrize(
    ("form", "pos", "wrong", "right"),
    [
        ("lest", "a", "l", None),
        ("liver", "a", "liv", "live"),
        ("hoped", "v", "hop", "hope"),
        ("rates", "v", "rat", "rate"),
        ("serves", "n", "serf", "serve"),
        ("werewolves", "n", "werewolv", "werewolf"),
        ("omen", "n", "oman", None),
        ("was", "n", "wa", None),
        ("boss", "n", "bos", None),
        ("narrowest", "a", "narro", "narrow"),
        ("soliloquies", "n", "soliloqui", "soliloquy"),
    ],
)
def test_a_rule_applies_only_where_spelling_allows_it(form, pos, wrong, right):
    lemmas = base_forms(form, pos, {})
    assert wrong not in lemmas and (right or form) in lemmas


def test_a_wordnets_forms(tiny):
    forms = inflected_forms(tiny)
    assert forms["tomorrow"] == ["tomorrows/n"]
    assert {"foresaw/v", "foreseed/v", "foresees/v"} <= set(forms["foresee"])
    assert "looking ahead/v" in forms["look ahead"]
