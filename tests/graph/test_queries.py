import csv
import json

import networkx
import pytest

import tempocut
from tempocut import InputError
from tempocut.cypher.database import Database
from tempocut.cypher.library import saved_queries

POINT_QUERIES = """frames hypernym-paths similarity
senses foreign-senses neighbourhood descendants path-to-seed antonyms derivations
word-orientation corrections search family relations synonyms words-starting""".split()  # noqa: SIM905
NEED_MORE_DATA = {"accuracy", "corrections", "foreign-senses", "history", "run-diff"}
NEED_TEXTS = {"documents", "timeline", "after", "corpus-senses", "find-texts"}
NEED_TEXTS |= {"texts-by-source", "texts-over-time", "words-by-source", "words-over-time"}
NEED_TEXTS |= {"concordance", "used-senses", "text-words"}


def column(rows, name):
    return [row[name] for row in rows]


@pytest.mark.parametrize("name", saved_queries())
def test_each_runs_by_name_and_gives_the_same_when_pasted(built, name):
    rows = tempocut.query(name, server=built.server)
    assert rows == tempocut.query(saved_queries()[name].text, server=built.server)
    assert rows or name in NEED_MORE_DATA | NEED_TEXTS


@pytest.mark.parametrize("name", POINT_QUERIES)
def test_point_queries_use_an_index(built, name):
    text, values = saved_queries()[name].bind({})
    with Database(built.server) as database, database.session() as session:
        plan = session.run(f"PROFILE {text}", values).consume().profile

    def hits(step):
        return step.get("dbHits", 0) + sum(map(hits, step.get("children", [])))

    assert hits(plan) < 5000


def test_word_queries(built):
    senses = built.cypher("senses", word=" Tomorrow")
    assert column(senses, "name") == ["tomorrow.n.01", "tomorrow.n.02", "tomorrow.r.01"]
    assert column(built.cypher("senses", word="Middle_Ages"), "synset")[0] == "15259284-n"
    assert set(column(built.cypher("antonyms", word="past"), "antonym")) == {"present", "future"}
    assert "prediction" in column(built.cypher("derivations", word="predict"), "relative")
    assert "predict" in column(built.cypher("derivations", word="prediction"), "relative")
    assert "tomorrow.n.02" in column(built.cypher("descendants", synset="15121625-n"), "name")
    assert {"pastWord": "past", "futureWord": "future"}.items() <= next(
        row for row in built.cypher("flipping-antonyms") if row["past"] == "past.n.01"
    ).items()


def test_a_neighbourhood_shows_a_lone_synset_and_says_when_it_is_cut(built):
    (lone,) = built.cypher("neighbourhood", synset="now.r.01")
    assert (lone["synset"]["name"], lone["neighbour"], lone["shown"]) == ("now.r.01", None, "all")
    assert [path[0]["lemma"] for path in lone["words"]] == ["now"]
    hub = built.cypher("neighbourhood", synset="person%1:03:00::")
    assert len(hub) == 100 and hub[0]["shown"].startswith("the first 100 of 4")
    with pytest.raises(InputError, match=r"now\.r\.99"):
        built.cypher("neighbourhood", synset="now.r.99")


def test_an_unknown_run_is_an_error(small):
    assert "no run 7" in small.refusal("query", "run-diff", "--param", "before=7")


def test_search_takes_punctuation_as_text(built):
    assert "tomorrow.n.01" in column(built.cypher("search", text="Days after today"), "name")
    for text in ['day "after (today', "after: today\\ day", "today AND after/ ~day^"]:
        assert "tomorrow.n.01" in column(built.cypher("search", text=text), "name")
    assert built.cypher("search", text="") == []


def test_the_summaries_agree_with_the_synsets(small):
    synsets = column(small.cypher("MATCH (s:Synset) RETURN s"), "s")
    for name, key in [("counts-by-pos", "pos"), ("counts-by-lexfile", "lexfile")]:
        for row in small.cypher(name):
            labels = [s["temporal"] for s in synsets if s[key] == row[key]]
            assert [row[label] for label in ("past", "present", "future")] == [
                labels.count(label) for label in ("past", "present", "future")
            ]
    future = [s for s in synsets if s["temporal"] == s["methodLabel"] == "future"]
    strongest = small.cypher("strongest", label="Future", limit=1)
    assert column(strongest, "score") == [round(max(s["methodScore"] for s in future), 4)]
    agreement = {row["relation"]: row for row in small.cypher("relation-agreement")}
    assert (agreement["ANTONYM"]["otherWay"], agreement["TROPONYM"]["kept"]) == (2, 1.0)
    label_of = {s["name"]: s["temporal"] for s in synsets}
    for row in small.cypher("frontier"):
        assert label_of[row["oriented"]] != label_of[row["atemporal"]] == "atemporal"
    undisputed = {s["name"] for s in synsets if s.get("seedLabel") == s["methodLabel"]}
    review = small.cypher("review")
    assert review and not undisputed & set(column(review, "name"))
    cited = {row["fact"]: row["value"] for row in small.cypher("cite")}
    assert (cited["wordnet"], cited["method"]) == ("Made-up WordNet 1.0", "mc1")


def test_a_words_orientation_weighs_senses_by_count_plus_one(small):
    small.cypher(
        "MATCH (past {name: 'past.n.01'}), (future {name: 'future.n.01'}) "
        "CREATE (past)<-[:SENSE {count: 2}]-(:Word {lemma: 'then'})-[:SENSE {count: 0}]->(future)"
    )
    (row,) = small.cypher("word-orientation", word="then")
    assert (row["past"], row["future"]) == (0.75, 0.25)
    assert column(small.cypher("mixed-words"), "word") == ["then"]


def test_the_path_to_a_seed_is_a_shortest_one(small):
    edges = small.cypher("MATCH (a:Synset)-->(b:Synset) RETURN a.name AS a, b.name AS b")
    graph = networkx.DiGraph((row["a"], row["b"]) for row in edges)
    synsets = {s["name"]: s for s in column(small.cypher("MATCH (s:Synset) RETURN s"), "s")}
    for name in graph:
        distances = networkx.single_source_shortest_path_length(graph, name, 6)
        label = synsets[name]["temporal"]
        steps = [n for other, n in distances.items() if synsets[other].get("seedLabel") == label]
        assert column(small.cypher("path-to-seed", synset=name), "steps") == sorted(steps)[:1]


def test_query_is_read_only_unless_told(small):
    assert "--write" in small.refusal("query", "MATCH (s) DETACH DELETE s")
    with pytest.raises(InputError, match="write"):
        tempocut.query("CREATE (:Note)", server=small.server)
    assert "nodes created: 1" in small.run("query", "CREATE (:Note)", "--write")[1]


def test_parameters_and_output_stay_text(small):
    cypher = "MATCH p = (s {name: 'bode.v.01'})-->() RETURN $x AS x, $n + 1 AS n, p, 0.0/0 AS nan"
    arguments = ("query", cypher, "--param", "x==1+1\x1b[2J'", "--param", "n=2", "--format")
    (row,) = json.loads(small.run(*arguments, "json")[0])
    assert (row["x"], row["n"], row["nan"]) == ("=1+1\x1b[2J'", 3, "nan")
    assert [part.get("name", part.get("type")) for part in row["p"]] == [
        "bode.v.01",
        "HYPERNYM",
        "predict.v.01",
    ]
    assert next(csv.DictReader(small.run(*arguments, "csv")[0].splitlines()))["x"][:2] == "'="
    table = small.run(*arguments, "table")[0]
    assert "\x1b" not in table and "bode.v.01 -HYPERNYM-> predict.v.01" in table


@pytest.mark.parametrize(
    ("name", "parameters", "cause"),
    [
        ("sense", {}, "did you mean senses"),
        ("senses", {"wrod": "x"}, "it takes word"),
        ("strongest", {"label": "futur"}, "is not a label"),
        ("strongest", {"limit": "ten"}, "make it a number"),
    ],
)
def test_a_wrong_name_or_parameter_is_named(name, parameters, cause):
    with pytest.raises(InputError, match=cause):
        tempocut.query(name, parameters)
