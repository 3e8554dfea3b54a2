import pytest

from tempocut.api.text_models import evaluate_timeml
from tempocut.common.errors import InputError
from tempocut.timeml.annotations import Document, Event, Link, Time
from tempocut.timeml.scoring import Score, score_entities, score_links


def timed(*times):
    return [Document("", "", times=[Time("t", a, b, "", "DATE", value) for a, b, value in times])]


def linked(*links, names="abcd"):
    events = [Event(name, n, n + 1, "", "", "", "", "") for n, name in enumerate(names)]
    return [Document("", "", events=events, links=[Link(*link.split()) for link in links])]


def test_times_match_strictly_or_by_overlap():
    gold = timed((0, 4, "2020"), (10, 20, "2021"), (30, 34, "2022"), (50, 54, "2023"))
    system = timed((0, 4, "1999"), (12, 14, "2021"), (15, 20, "2021"))
    scores = score_entities(gold, system, "times")
    assert scores.strict == Score(1 / 3, 1 / 4)
    assert scores.relaxed == Score(2 / 3, 2 / 4)
    assert scores.attributes["value"] == Score(1 / 3, 1 / 4)
    assert scores.accuracy == {"type": 1, "value": 0.5}


def test_awareness_credits_what_the_closure_entails():
    gold = linked("a b BEFORE", "b c BEFORE")
    assert score_links(gold, linked("c a AFTER")) == Score(1, 0)
    assert score_links(gold, linked("a b BEFORE", "c d BEFORE")) == Score(0.5, 0.5)


def test_awareness_ignores_redundant_links_and_ids():
    gold = linked("a b BEFORE", "b c DURING", "a c BEFORE")
    assert score_links(gold, linked("w x BEFORE", "x y IDENTITY", names="wxyz")) == Score(1, 1)
    assert score_links(gold, linked("a b BEFORE", "b c DURING", names="cdab")).f1 == 0


def test_a_contradictory_gold_link_still_counts():
    gold = linked("a b BEFORE", "b a BEFORE")
    assert score_links(gold, linked("a b AFTER")) == Score(1, 0.5)


def test_a_systems_files_are_scored_against_their_namesakes(write_story):
    gold = write_story().parent
    write_story("gold/other.tml")
    changes = [('"REPORTING"', '"STATE"'), ('"IS_INCLUDED"', '"AFTER"')]
    system = write_story("system/story.tml", changes).parent
    rows = {row.measure: row for row in evaluate_timeml([gold], system=system)}
    assert rows["time value"].f1 == 100
    # The event in the title is out of reach, and counts as missed.
    assert (rows["event strict"].precision, rows["event strict"].recall) == (100, 75)
    assert rows["event class"].accuracy == 66.67
    assert rows["links"].f1 == 75


@pytest.mark.parametrize(
    ("name", "replace", "message"),
    [("stranger", [], "stranger has no gold"), ("story", [("the mill", "a mill")], "differs")],
)
def test_files_that_cannot_be_compared_are_refused(write_story, name, replace, message):
    write_story("system/story.tml")
    system = write_story(f"system/{name}.tml", replace).parent
    with pytest.raises(InputError, match=message):
        evaluate_timeml([write_story().parent], system=system)
