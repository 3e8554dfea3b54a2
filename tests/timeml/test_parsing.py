import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.timeml.markup import Visible
from tempocut.timeml.parsing import parse_texts
from tempocut.timeml.sentences import passages

PIECES = [*" \t\n\r\xa0\u2028\x0c\x1c\x00\u200b\ud800-.<&é😀İ", "\r\n", "We", "can't", "met", "1."]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)


def pieces(text):
    seen = Visible(text)
    return [text[seen.start(start) : seen.end(end)] for start, end in passages(seen.text)]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(texts, max_size=5))
def test_tokens_cover_the_text_less_white_space_and_markup(texts):
    for text, parse in zip(texts, parse_texts(texts), strict=True):
        tokens = [text[start:end] for start, end in zip(parse.starts, parse.ends, strict=True)]
        assert Visible("".join(tokens)).text == "".join(Visible(text).text.split())
        assert [t for sentence in parse.sentences for t in sentence] == list(range(len(tokens)))
        assert all(parse.heads[t] in sentence for sentence in parse.sentences for t in sentence)


def test_tags_lemmas_and_tree():
    [parse] = parse_texts(["The children  won’t\nhave eaten."])
    assert parse.lemmas == ["the", "child", "will", "not", "have", "eat", "."]
    assert parse.tags[1:3] == ["NNS", "MD"]
    assert parse.heads == [1, 5, 5, 5, 5, 5, 5]
    assert parse.head_of(0, 12) == 1


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_wrapped_lines_stay_together_and_list_items_part(newline):
    wrapped = f"The committee met for three hours and agreed that the{newline}Finance Office pays."
    parts = ["Minutes", wrapped, "- Ann will call", "- Bob left"]
    assert pieces(newline.join(parts)) == parts
    assert pieces(f"{wrapped}{newline} {newline}it ended") == [wrapped, "it ended"]


@pytest.mark.parametrize("unit", ["It rained. ", "and on ", "x", "x" + " " * 5000])
def test_long_paragraphs_are_cut_without_loss(unit):
    text = unit * (30_000 // len(unit))
    found = pieces(text)
    assert max(map(len, found)) <= 2000
    assert "".join("".join(found).split()) == "".join(text.split())
    assert {piece.split()[-1][-1] for piece in found} <= {".", "x", "d", "n"}
