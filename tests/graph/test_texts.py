import itertools
import json
import os
from dataclasses import replace

import pytest

from tempocut import Label
from tempocut.api.connection import connect
from tempocut.cypher.job import exclusive_job
from tempocut.loader.texts.identity import SourcedText
from tempocut.loader.texts.layout import text_graph
from tempocut.loader.texts.stored import read_document
from tempocut.loader.texts.text_writer import writing_texts
from tempocut.timeml.annotations import Document, Event, Link, Range, Sentence, Time

POSTS = """id,date,text
1,2021-03-10,"We met on Monday. They predicted that prices will rise next week."
2,2021-03-10,"She said ') DETACH DELETE d // yesterday."
3,2025-06-01,The bridge is closed until December 2026.
4,2021-03-10,We lost the match. We will hire a coach.
"""
SIZES = """RETURN [COUNT { (:Document) }, COUNT { (:Sentence) }, COUNT { (:Event) },
COUNT { (:Time) }, COUNT { (:Range) }, COUNT { ()-[:TLINK]->() }, COUNT { ()-[:EVOKES]->() },
COUNT { ()-[:CONTAINS]->() }]"""
MET, RAINED = "We met on Monday. We ship from Friday.", "It rained."


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def saved(home):
    files = home.glob("left-over-*.json")
    return [node for path in files for node in json.loads(path.read_text("utf-8"))["nodes"]]


def column(rows, name):
    return [row[name] for row in rows]


def test_texts_reach_the_graph_once_and_answer_the_saved_queries(small, tmp_path):
    posts = tmp_path / "posts.csv"
    posts.write_text(POSTS)
    output, _ = small.run("annotate", posts, "--to-neo4j", "--format", "jsonl")
    assert output == small.run("annotate", posts)[0]
    records = list(map(json.loads, output.splitlines()))
    sizes = small.value(SIZES)
    fields = ("sentences", "events", "times", "ranges", "links")
    assert sizes[:6] == [4, *(sum(len(record[name]) for record in records) for name in fields)]
    (tmp_path / "link.csv").symlink_to(posts)
    output, messages = small.run("annotate", tmp_path / "link.csv", posts, "--to-neo4j")
    assert not output and "0 texts written to Neo4j, and 4 there already" in messages
    assert small.value(SIZES) == sizes

    timeline = small.cypher("timeline")
    assert column(timeline, "value") == ["2021-03-08", "2021-03-10", "2021-W11"]
    assert set(column(timeline, "source")) == {str(posts)}
    (around,) = small.cypher("timeline", document="4")
    assert [
        event.split()[:2] for event in around["events"] if event.startswith(("lost", "hire"))
    ] == [
        ["lost", "BEFORE"],
        ["hire", "AFTER"],
    ]
    assert column(small.cypher("after", date="12 March 2021"), "event") == ["rise", "closed"]
    assert column(small.cypher("after", date="2025-12-31"), "event") == ["closed"]
    assert small.cypher("after", date="2027-01-01") == []
    assert small.cypher("documents")[1]["opening"] == "She said ') DETACH DELETE d // yesterday."


def test_a_concordance_outlasts_another_wordnet(small, tmp_path, made_up_later):
    (tmp_path / "a.txt").write_text("Hello 😀. It 😀 will rain soon, and soon stop.", "utf-8")
    small.run("annotate", tmp_path / "a.txt", "--to-neo4j")
    small.cypher("MATCH ()-[m:MENTIONS]->() WITH m ORDER BY m.start LIMIT 1 SET m.note = 'mine'")
    uses = small.cypher("concordance", synset="soon.r.01")
    assert sorted((use["before"], use["word"], use["after"]) for use in uses) == [
        ("It 😀 will rain ", "soon", ", and soon stop."),
        ("It 😀 will rain soon, and ", "soon", " stop."),
    ]
    small.run("load", "--wordnet", made_up_later, "--replace")
    assert small.cypher("concordance", synset="soon.r.01") == uses
    assert small.value("RETURN COUNT { ()-[:MENTIONS {note: 'mine'}]->(:Synset) }") == 1


def test_mentions_are_chosen_among_the_graphs_own_senses(small, tmp_path):
    (tmp_path / "a.txt").write_text("See you tomorrow.", "utf-8")
    mentioned = "RETURN COLLECT { MATCH ()-[:MENTIONS]->(s) RETURN s.name }"
    small.run("annotate", tmp_path / "a.txt", "--to-neo4j")
    assert small.value(mentioned) == ["tomorrow.n.01"]


def annotated(text, id_="1", monday="2021-03-08", link="IS_INCLUDED"):
    """A document with whichever of a few events and times its text has."""

    def spans(prefix, *words):
        found = [word for word in words if word in text]
        return [
            (f"{prefix}{n}", text.index(word), text.index(word) + len(word), word)
            for n, word in enumerate(found, 1)
        ]

    days = {"Monday": monday, "Friday": "2021-03-12"}
    times = [
        Time(*span, "DATE", days[span[3]], earliest=days[span[3]], latest=days[span[3]])
        for span in spans("t", *days)
    ]
    events = [
        Event(*span, "OCCURRENCE", "PAST", "NONE", "POS") for span in spans("e", "met", "ship")
    ]
    ranges = [
        Range(*span, times[-1].id, None, earliest="2021-03-12")
        for span in spans("r", "from Friday")
    ]
    ends = [at + 1 for at, letter in enumerate(text) if letter in ".!"]
    scores = dict(zip(Label, [1.0, 0.0, 0.0, 0.0], strict=True))
    sentences = [
        Sentence(start + bool(start), end, Label.PAST, scores)
        for start, end in itertools.pairwise([0, *ends])
    ]
    links = [Link(event.id, time.id, link, 0.9) for event, time in zip(events, times, strict=False)]
    return Document(id_, text, "2021-03-10", times, events, links, sentences, Label.PAST, ranges)


@pytest.fixture
def write(small, tmp_path):
    """Write a file's rows: documents, or texts whose ids are their row numbers."""

    def run(*rows, file="a.csv", sense="bode%2:29:00::"):
        source = file if file == "standard input" else str(tmp_path / file)
        if file != "standard input":
            (tmp_path / file).write_text(repr(rows))
        with connect(small.server) as database, exclusive_job(database) as job:  # noqa: SIM117
            with writing_texts(job) as writer:
                for number, row in enumerate(rows, 1):
                    given = isinstance(row, Document)
                    document = row if given else annotated(row, str(number))
                    keys = ["gone%2:00:00::", sense]
                    words = sorted([*document.events, *document.times], key=lambda it: it.start)
                    graph = text_graph(document, [(it.start, it.end, 0.5, keys) for it in words])
                    writer.add(SourcedText(graph, source, f"line {number}", given))
        return writer.written

    return run


def texts(place):
    return place.value("RETURN COLLECT { MATCH (d:Document) RETURN d.text ORDER BY d.text }")


def keys(place):
    return {
        row["key"]: row["text"]
        for row in place.cypher("MATCH (d:Document) RETURN d.key AS key, d.text AS text")
    }


def test_a_row_number_is_no_identity(small, write):
    write(MET, "Thanks!", "Thanks!")
    before = keys(small)
    small.cypher("MATCH (d:Document {id: '1'}) SET d.note = 'mine'")
    assert write(RAINED, MET, "Thanks!", "Thanks!") == 1
    assert small.value("MATCH (d {note: 'mine'}) RETURN [d.id, d.text]") == ["2", MET]
    assert write("Thanks!") == 0
    assert write("Other words.") == 1
    assert texts(small) == [RAINED, "Other words.", "Thanks!", "Thanks!", MET]
    assert len(before) == 3 and before.items() <= keys(small).items()


def test_two_files_share_no_document_and_their_id_lists_the_keys(small, write):
    small.cypher("CREATE (:Document {id: '3', text: 'A user’s own'})")
    write(annotated(MET, "3"), file="a.csv")
    write(annotated(MET, "3"), file="b.csv")
    listed = small.cypher("timeline", document="3")
    assert [row["source"][-5:] for row in listed] == ["a.csv", "b.csv"]
    assert column(listed, "events") == [[], []]
    one = small.cypher("timeline", document=listed[1]["key"])
    assert column(one, "events") == [["met IS_INCLUDED"], ["ship IS_INCLUDED"]]
    assert column(small.cypher("documents"), "key") == column(listed, "key")


def test_a_file_that_is_linked_moved_or_piped_again_adds_nothing(small, write, tmp_path):
    write(MET, file="a.csv")
    before = keys(small)
    os.link(tmp_path / "a.csv", tmp_path / "hard.csv")
    assert write(MET, file="hard.csv") == 0
    (tmp_path / "a.csv").rename(tmp_path / "moved.csv")
    assert write(MET, file="moved.csv") == 0
    assert keys(small) == before
    assert small.cypher("documents")[0]["source"] == str(tmp_path / "moved.csv")
    assert write(MET, RAINED, file="a.csv") == 2
    assert [write(MET, file="standard input") for _ in range(2)] == [1, 0]
    assert len(keys(small)) == 4


def test_a_given_id_keeps_its_document_and_the_old_text_is_saved(small, write, home):
    write(annotated(MET, "7"))
    (key,) = keys(small)
    small.cypher("MATCH (d:Document), (e:Event {text: 'ship'}) SET d.note = 'a', e.note = 'b'")
    write(annotated(RAINED, "7"))
    assert keys(small) == {key: RAINED}
    assert small.value("MATCH (d {note: 'a'})-->(s:Sentence) RETURN s.text") == RAINED
    found = [(node["properties"]["text"], node["properties"]["note"]) for node in saved(home)]
    assert found == [(MET, "a"), ("ship", "b")]


def test_rows_that_share_an_id_keep_their_own_documents(small, write, home):
    write(annotated(MET, "7"), annotated(RAINED, "7"))
    before = keys(small)
    assert write(annotated("New.", "7"), annotated(RAINED, "7"), annotated(MET, "7")) == 1
    assert len(keys(small)) == 3 and before.items() <= keys(small).items()
    assert saved(home) == []


USERS_WORK = """
MATCH (d:Document), (met:Event {text: 'met'})-[sense:EVOKES]->(), (monday:Time {text: 'Monday'}),
      (ship:Event {text: 'ship'})-[when:TLINK]->(), (s:Synset {name: 'today.n.01'})
SET monday.value = '2021-03-01', monday.earliest = '2021-03-01', when.type = 'BEGUN_BY',
    ship:Doubtful, d.orientation = 'future'
DELETE sense
CREATE (met)-[:TLINK {type: 'BEFORE'}]->(ship), (met)-[:EVOKES]->(s),
       (d)-[:CONTAINS]->(:Event {text: 'mine'})
"""
KEPT = """
MATCH (d:Document)-[:CONTAINS]->(:Event {text: 'mine'}), (monday:Time {text: 'Monday'}),
      (met:Event {text: 'met'})-[:TLINK {type: 'BEFORE'}]->(ship:Doubtful)
RETURN [d.orientation, monday.value, monday.latest,
        toString(date(datetime({epochSeconds: monday.earliestEpoch}))),
        [(met)-[:EVOKES]->(s) | s.name], [(ship)-[:EVOKES]->(s) | s.name],
        [(met)-[r:TLINK]->(monday) | r.type], [(ship)-[r:TLINK]->() | r.type]]
"""
REVISED = annotated(
    "Hello. We all met on Monday. We ship from Friday.", monday="2021-03-15", link="AFTER"
)
AS_REVISED = [
    *("future", "2021-03-01", "2021-03-15", "2021-03-01"),
    *(["today.n.01"], ["predict.v.01"], ["AFTER"], ["BEGUN_BY"]),
]


def test_users_links_and_edits_outlast_new_annotations_and_any_kill(
    small, write, killed_after, home
):
    sizes = []
    for writes in itertools.count():
        small.cypher("MATCH (n:Document|Sentence|Event|Time|Range) DETACH DELETE n")
        write(annotated(MET + " It was Friday."))
        small.cypher(USERS_WORK)
        died = killed_after(writes, lambda: write(REVISED, sense="predict%2:29:00::"))
        write(REVISED, sense="predict%2:29:00::")
        assert small.value(KEPT) == AS_REVISED
        sizes.append(small.value(SIZES))
        if not died:
            break
    assert writes > 6 and sizes == [[1, 3, 3, 2, 1, 3, 2, 9]] * len(sizes)
    assert {tuple(node["labels"]) for node in saved(home)} == {("Document",)}


USERS_MENTIONS = """
MATCH ()-[met:MENTIONS {start: 3}]->(), (sentence)-[friday:MENTIONS {start: 31}]->(),
      (s:Synset {name: 'today.n.01'})
SET met.note = 'mine'
DELETE friday
CREATE (sentence)-[:MENTIONS {start: 31, end: 37}]->(s)
"""
MENTIONED = """RETURN COLLECT {
MATCH (d:Document)-[:CONTAINS]->()-[m:MENTIONS]->(s)
RETURN [substring(d.text, m.start, m.end - m.start), s.lemmas[0], m.note] ORDER BY m.start }"""


def test_users_mentions_follow_their_words_whatever_the_kill(small, write, killed_after):
    for writes in itertools.count():
        small.cypher("MATCH (n:Document|Sentence|Event|Time|Range) DETACH DELETE n")
        write(annotated(MET))
        small.cypher(USERS_MENTIONS)
        died = killed_after(writes, lambda: write(REVISED, sense="predict%2:29:00::"))
        write(REVISED, sense="predict%2:29:00::")
        assert small.value(MENTIONED) == [
            ["met", "bode", "mine"],
            ["Monday", "predict", None],
            ["ship", "predict", None],
            ["Friday", "today", None],
        ]
        if not died:
            break


def test_a_users_link_to_a_part_that_goes_is_saved(small, write, home):
    write(annotated(MET))
    small.cypher("MATCH (a {text: 'met'}), (b {text: 'ship'}) CREATE (a)-[:TLINK {why: 'x'}]->(b)")
    write(replace(annotated(MET), events=annotated(MET).events[:1], links=[]))
    (node,) = saved(home)
    assert {"why": "x"} in column(node["relationships"], "properties")
    assert small.value("RETURN COUNT { ()-[:TLINK]->() }") == 0


def test_a_first_write_killed_at_any_point_is_completed(small, write, killed_after):
    for writes in itertools.count():
        small.cypher("MATCH (n:Document|Sentence|Event|Time|Range) DETACH DELETE n")
        died = killed_after(writes, lambda: write(MET))
        write(MET)
        assert small.value(SIZES) == [1, 2, 2, 2, 1, 2, 2, 7]
        if not died:
            break


def test_a_document_reads_back_as_it_was_written(small, write):
    write(annotated(MET))
    with connect(small.server) as database:
        found = read_document(database, *keys(small))
        assert read_document(database, "none") is None
    assert replace(found, links=set(found.links)) == replace(
        annotated(MET), links=set(annotated(MET).links)
    )


def test_bounds_compare_as_moments(small, write):
    bounds = ["2021-03-10T17:00-08:00", "2021-03-10T18:00-05:00", "-0043-03-15", "-0479-09-01"]
    times = [
        Time(f"t{n}", n, n + 1, str(n), "TIME", "X", earliest=bound, latest=bound)
        for n, bound in enumerate(bounds, 1)
    ]
    write(replace(annotated(RAINED), times=times))
    assert column(small.cypher("timeline"), "earliest") == bounds[::-1]
    same = "MATCH (t:Time) RETURN collect(t.earliestEpoch = datetime(t.earliest).epochSeconds)"
    assert small.value(same.replace("RETURN", "WHERE t.earliest CONTAINS 'T' RETURN")) == [True] * 2
