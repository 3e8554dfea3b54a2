import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut import InputError, tag, tag_files

HOPE = "I look forward to seeing you tomorrow, and will bring hot dogs."
BACK = "Two years ago we sat on the bank of the river."


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def names(text):
    return {word.text: word.name for word in tag(text).words}


@pytest.mark.parametrize(
    ("text", "word", "name"),
    [
        (BACK, "bank", "bank.n.01"),
        ("The bank lent us the money.", "bank", "depository_financial_institution.n.01"),
        ("They present the results on Monday.", "present", "show.v.01"),
        ("She gave me a present for my birthday.", "present", "present.n.02"),
        ("The geese flew south.", "geese", "goose.n.01"),
        ("We looked forward to it.", "looked forward", "look_forward.v.01"),
        ("Keep the list up-to-date.", "up-to-date", "up-to-date.s.01"),
        ("We put it off until May.", "put it off", "postpone.v.01"),
        ("He pushed it off the shelf.", "pushed", "push.v.01"),
        ("I put it on the table.", "put", "put.v.01"),
        ("We met in a café.", "café", "cafe.n.01"),
        ("He left the house to her in his will.", "will", "will.n.03"),
    ],
)
def test_the_context_decides_the_sense(text, word, name):
    assert names(text).get(word) == name


def test_function_words_links_and_code_have_no_sense():
    text = "I won't, but it will be done in May: https://a.org/future @today\n\n```\nsoon = 1\n```"
    assert not {"I", "won", "it", "will", "be", "in", "future", "today", "soon"} & set(names(text))


def test_a_sense_that_semcor_overcounts_is_not_the_default():
    assert (
        tag("That is hardly surprising, since the program barely works.").counts["atemporal"] == 6
    )


def test_the_words_of_a_name_have_no_sense():
    assert "Social" not in names("We bought a coupon from Groupon, Living Social, and all sorts.")


def test_offsets_are_those_of_the_source():
    text = "<p>See you <b>to</b>morrow &amp; <i>soon</i></p>"
    found = {word.label: word for word in tag(text).words if word.text != "soon"}["future"]
    assert text[found.start : found.end] == found.text == "to</b>morrow"


def test_a_text_does_not_depend_on_its_batch():
    assert tag([BACK, "", HOPE, "Nous irons à la plage demain matin avec les enfants."])[2] == tag(
        HOPE
    )


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["hot", "dog", "-", "\n", "'s", "ago"]) | st.text(max_size=5)))
def test_words_are_in_order_and_are_counted(parts):
    text = " ".join(parts)
    found = tag(text)
    ends = [at for word in found.words for at in (word.start, word.end)]
    assert ends == sorted(ends)
    assert all(0 < word.confidence <= 1 for word in found.words)
    assert sum(found.counts.values()) == len(found.words) <= found.word_count


def test_a_very_long_sentence_is_read_to_its_end():
    assert tag("x,y;" * 300 + " and so on" * 100 + " tomorrow").words[-1].label == "future"


def test_rows_of_texts_count_the_rows_of_words(tempocut):
    Path("posts.csv").write_text(f'id,author,text\n1,ann,"{HOPE}"\n2,bo,{BACK}\n3,bo,the\n')
    hope, back, bare = rows_of(tempocut("tag posts.csv --by author --summary shares.csv"))
    assert list(hope) == ["id", "author", "text", "words", "past", "present", "future", "atemporal"]
    assert (hope["words"], hope["future"], back["past"], bare["words"]) == ("12", "2", "1", "1")
    words = rows_of(tempocut("tag posts.csv --per word"))
    assert sum(row["word_label"] == "atemporal" for row in words if row["id"] == "2") == int(
        back["atemporal"]
    )
    (ago,) = (row for row in words if row["word_label"] == "past")
    assert (ago["text_id"], ago["word_start"], ago["word_text"]) == ("2", "10", "ago")
    shares = {(row["author"], row["label"]): row for row in rows_of(Path("shares.csv").read_text())}
    assert float(shares["ann", "future"]["share"]) == pytest.approx(2 / 12, abs=1e-5)
    assert "ago [past]" in tempocut("tag posts.csv --format text")


def test_another_wordnets_export_in_another_scheme(tempocut, made_up, made_up_seeds):
    Path("seeds.csv").write_text(made_up_seeds.read_text().replace(",future", ",words"))
    options = "--scheme mine --seeds seeds.csv --background atemporal --out mine.tsv"
    tempocut(f"build --no-neo4j --wordnet {made_up} {options}")
    Path("a.txt").write_text("They predicted a table for tomorrow.")
    (row,) = tag_files("a.txt", labels="mine.tsv").rows
    assert (row["words"], row["label_words"], row["atemporal"], row["past"]) == (6, 2, 1, 0)
    with pytest.raises(InputError, match="labels of mine"):
        tag("soon", scheme="other", labels="mine.tsv")
    with pytest.raises(InputError, match="choose from text, word"):
        tag_files("a.txt", per="sentence")
