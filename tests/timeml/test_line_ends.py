# Each case is easiest to read on one line.
# ruff: noqa: E501
import pytest

import tempocut
from tempocut.timeml.sentences import source_sentence_bounds


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "sentences",
    [
        ["Comments are due by September 21,\n2023.", "Late ones are returned."],
        ["The deadline is September\n21, 2023."],
        ["The FAA proposes to supersede\nAirworthiness Directive 23, which\napplies to all of the newest\nBoeing jets."],
        ["All of the members agreed that the vote will be held on May\n3.", "Then they all left the room."],
        ["Shifts for next week", "2, Ann on Monday", "3, Bob on Friday"],
        ["1 May: the first meeting of the new board is on Monday", "14 June: the second"],
        ["Agenda", "1. Call the bank on Monday", "2. Pay the rent"],
        ["We will need all of these things before the start of next May", "- 3 chairs"],
        ["Hi Bob,", "We met."],
        ["# A heading that is as long as any line of the text below it is", "Rain fell."],
    ],
)  # fmt: skip
def test_a_wrap_ends_no_sentence_but_an_item_does(sentences, newline):
    text = sentences[0]
    for sentence in sentences[1:]:
        text += (" " if text.endswith(".") else "\n") + sentence
    text = text.replace("\n", newline)
    found = [text[start:end] for start, end in source_sentence_bounds(text)]
    assert found == [sentence.replace("\n", newline) for sentence in sentences]


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("Comments are due by September 21,\n2023. Late ones are returned.", ["September 21,\n2023"]),
        ("It is due on the fifth of Sep-\ntember 2022.", ["the fifth of Sep-\ntember 2022"]),
        ("Ann on Monday\n3, Bob", ["Monday"]),
        ("<table><tr><td>Monday</td><td>3 shifts</td></tr></table>", ["Monday"]),
        ("| day | shifts |\n|---|---|\n| Monday | 3 |", ["Monday"]),
        ("Bids are due on June 1<sup>2</sup> at the hall.", ["June 1"]),
        ("Bids are due on June 1² and in 2024[^3].", ["June 1", "2024"]),
    ],
)  # fmt: skip
def test_times_run_over_wraps_but_not_over_cells_or_marks(text, times):
    assert [
        time.text for time in tempocut.annotate(text, "2021-03-10", only="times").times
    ] == times


@pytest.mark.parametrize(
    "text",
    [
        "## Plans\nWe will ship.\n\n| a |\n|---|\n| b |\n\n```\nx = 1\n```",
        "Plans\n=====\n\nWe will ship.\n\na | b\n--|--\n\n~~~\nx = 1\n~~~",
        "<h2>Plans</h2><p>We will ship.</p><table><tr><td>a</td></tr></table><pre>x = 1</pre>",
    ],
)
def test_markdown_and_html_have_kinds(text):
    kinds = [sentence.kind for sentence in tempocut.annotate(text).sentences]
    assert list(dict.fromkeys(kinds)) == ["heading", "prose", "table", "code"]
