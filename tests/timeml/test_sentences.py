import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.timeml.sentences import source_sentence_bounds

LONG = "The committee met for three hours and agreed that nothing could be done about"


def split(text):
    return [text[start:end] for start, end in source_sentence_bounds(text)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It rained.", "We stayed in!", "Did you?"],
        ["prices rose 3.5 percent.", "they will fall."],
        ["Mr. J. Lee of Acme Inc. met Dr. Roy at 5 p.m. on Jan. 3.", "No. 4 was absent."],
        ["He left for the U.S.", "The rest stayed."],
        ["the u.s. economy grew, e.g. in may."],
        ['"Why?" she asked.', '"Because."', "He left."],
        ["well... maybe later! :)"],
        ["1. Call the bank."],
        ["He said no.", "She agreed."],
    ],
)
def test_sentences_end_at_stops_but_not_at_abbreviations(sentences):
    assert split(" ".join(sentences)) == sentences


def test_a_line_break_ends_a_sentence_unless_the_line_was_wrapped():
    assert split(f"{LONG}\nLondon.") == [f"{LONG}\nLondon."]
    assert split(f"{LONG} it\r\nWe left") == [f"{LONG} it", "We left"]
    assert split(f"{LONG} {LONG} it\nLondon waits") == [f"{LONG} {LONG} it", "London waits"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*' \n\r.!?"a1\x1c\xa0', "We", "Mr", LONG * 9])).map("".join))
def test_sentences_hold_all_but_white_space(text):
    found = split(text)
    assert all(sentence and sentence == sentence.strip() for sentence in found)
    assert "".join("".join(found).split()) == "".join(text.split())
