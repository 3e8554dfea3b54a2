"""Users' own schemes, beside the temporal one."""

import csv
import io
import itertools
import json
import pickle

import pytest

import tempocut
from tempocut import InputError
from tempocut.cypher.library import saved_queries

# A Cypher keyword for a name, and labels that are a column's name and need quoting.
SCHEME, SOLID, TIMELY, OTHER = "order", "pos", "time's", "other"
SEEDS = {
    SOLID: ["table.n.01", "object.n.01", "pebble.n.01"],
    TIMELY: ["today.n.01", "tomorrow.n.01", "yesterday.n.01"],
    OTHER: ["goose.n.01", "predict.v.01"],
}
TEMPORAL_PART = """MATCH (n:Synset|Run|Wordnet|TempocutModel)
WHERE coalesce(n.scheme, '') <> 'order'
RETURN collect([key IN keys(n) WHERE NOT key STARTS WITH 'order' | [key, n[key]]])"""


def write_seeds(path, seeds):
    rows = [f"{name},{label}\n" for label, names in seeds.items() for name in names]
    path.write_text("synset,label\n" + "".join(rows), "utf-8")
    return path


def labels_in(place):
    rows = place.cypher("MATCH (s:Synset) RETURN s.name AS name, s.order AS label")
    return {row["name"]: row["label"] for row in rows}


def temporal_part(place):
    return sorted(repr(sorted(node)) for node in place.value(TEMPORAL_PART))


@pytest.fixture(scope="session")
def own_seeds(tmp_path_factory):
    return write_seeds(tmp_path_factory.mktemp("seeds") / "mine.csv", SEEDS)


@pytest.fixture(scope="session")
def two_schemes(users_server, small_graph, own_seeds):
    users_server.restore(small_graph)
    users_server.run("solve", "--scheme", SCHEME, "--seeds", own_seeds, "--background", OTHER)
    return users_server.snapshot()


@pytest.fixture
def both(users_server, two_schemes, tmp_path, monkeypatch):
    """The made-up wordnet, solved in the temporal scheme and in one of a user's."""
    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path / "home"))
    users_server.restore(two_schemes)
    return users_server


def test_solving_one_scheme_never_touches_another(small, own_seeds):
    before = temporal_part(small)
    solved = tempocut.solve(scheme="Order", seeds=own_seeds, background=OTHER, server=small.server)
    assert (solved.scheme, solved.run, list(solved.counts)) == (SCHEME, 1, [SOLID, TIMELY, OTHER])
    tempocut.correct("soon.r.01", SOLID, scheme=SCHEME, server=small.server)
    again = tempocut.solve(scheme=SCHEME, server=small.server)
    assert again.learned and (again.changes[0].name, again.changes[0].after) == ("soon.r.01", SOLID)
    assert again.changes == tempocut.compare_runs(scheme=SCHEME, server=small.server)
    assert len(small.cypher("run-diff", scheme=SCHEME)) == len(again.changes)
    assert temporal_part(small) == before

    labels = labels_in(small)
    assert small.solve().written == 0 and labels_in(small) == labels
    unchanged = tempocut.solve(scheme=SCHEME, server=small.server)
    assert (unchanged.run, unchanged.written, unchanged.learned) == (3, 0, False)
    assert [(row["scheme"], row["background"], row["run"]) for row in small.cypher("schemes")] == [
        ("temporal", "atemporal", 2),
        (SCHEME, OTHER, 3),
    ]


def test_saved_queries_take_a_scheme_and_can_still_be_pasted(both):
    for name, saved in saved_queries().items():
        if saved.takes_scheme:
            rows = both.cypher(name, scheme=SCHEME)
            assert not any("temporal" in key.lower() for row in rows for key in row), name
    labels = list(labels_in(both).values())
    counts = {label: labels.count(label) for label in SEEDS}
    assert {row[SCHEME]: row["synsets"] for row in both.cypher("counts", scheme=SCHEME)} == counts
    by_pos = both.cypher("counts-by-pos", scheme=SCHEME)
    pasted = both.run("query", "counts-by-pos", "--param", f"scheme={SCHEME}", "--show")[0]
    assert both.cypher(pasted) == by_pos
    assert list(by_pos[0]) == ["pos", "pos (label)", TIMELY, OTHER]
    assert sum(row[TIMELY] for row in by_pos) == counts[TIMELY]
    assert len(both.cypher("labelled", scheme=SCHEME, label=TIMELY.upper())) == counts[TIMELY]
    (table,) = both.cypher("senses", scheme=SCHEME, word="tables")
    assert (table[SCHEME], table[SOLID], table[TIMELY]) == (SOLID, 1, 0)
    assert "has temporal, order" in both.refusal("query", "counts", "--param", "scheme=ordre")


def test_exports_and_look_ups_are_the_same_with_and_without_a_server(
    both, made_up, own_seeds, tmp_path
):
    both.run("export", "--scheme", SCHEME, "--out", tmp_path / "graph.tsv")
    options = {"scheme": SCHEME, "seeds": own_seeds, "background": OTHER}
    tempocut.build(made_up, neo4j=False, out=tmp_path / "files.tsv", **options)
    text = (tmp_path / "graph.tsv").read_text("utf-8")
    assert text == (tmp_path / "files.tsv").read_text("utf-8")
    assert text.split("\t")[3:7] == [SCHEME, "p_pos", "p_time's", "p_other"]

    (sense,) = tempocut.lookup("tables", labels=tmp_path / "files.tsv")
    assert (sense.order, sense.label, sense.p_pos, sense.scores) == (SOLID, SOLID, 1, (1, 0, 0))
    assert pickle.loads(pickle.dumps(sense)).order == SOLID
    assert tempocut.lookup("tables", scheme=SCHEME, server=both.server) == [sense]
    tempocut.correct("table.n.01", OTHER, scheme=SCHEME, server=both.server)
    tempocut.solve(scheme=SCHEME, server=both.server)
    (found,) = json.loads(both.run("lookup", "table", "--scheme", SCHEME, "--format", "json")[0])
    assert (found[SCHEME], found["manual_label"]) == (OTHER, OTHER)
    with pytest.raises(InputError, match="labels of order, not of mood"):
        tempocut.lookup("table", scheme="mood", labels=tmp_path / "files.tsv")

    both.run("export", "--scheme", SCHEME, "--out", tmp_path / "order.dic")
    lines = (tmp_path / "order.dic").read_text("utf-8").splitlines()
    assert lines[:4] == ["%", "1\tpos", "2\ttime's", "%"]
    assert {"pebbles\t1", "today\t2"} <= set(lines) and "goose" not in "".join(lines)
    both.run("export", "--scheme", SCHEME, "--format", "words", "--out", tmp_path / "words.csv")
    words = {row["word"]: row for row in csv.DictReader((tmp_path / "words.csv").open())}
    assert (words["pebble"][SCHEME], float(words["pebble"]["share_pos"])) == (SOLID, 1)
    assert "only temporal" in both.refusal("export", "--scheme", SCHEME, "--out", "a.xml")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_look_ups_follow_a_solve_of_the_local_database_by_its_address(both, monkeypatch, host):
    monkeypatch.setenv("TEMPOCUT_HOME", str(both.local.home.parent))
    by_address = {"NEO4J_URI": f"neo4j://{host}:{both.local.ports.bolt}"}
    tempocut.solve(scheme=SCHEME)
    assert tempocut.lookup("table", scheme=SCHEME)[0].label == SOLID
    both.run("correct", "table.n.01", OTHER, "--scheme", SCHEME, **by_address)
    both.run("solve", "--scheme", SCHEME, **by_address)
    assert tempocut.lookup("table", scheme=SCHEME)[0].label == OTHER
    both.run("solve", "--scheme", SCHEME, "--drop", **by_address)
    with pytest.raises(InputError, match="no scheme"):
        tempocut.lookup("table", scheme=SCHEME)


def test_changes_are_reported_only_against_an_earlier_run(small, own_seeds, tmp_path):
    solve = ("solve", "--scheme", SCHEME, "--background", OTHER, "--seeds")
    assert "changed" not in small.run(*solve, own_seeds, "--dry-run")[0]
    assert "changed" not in small.run(*solve, own_seeds)[0]
    assert small.cypher("run-diff", scheme=SCHEME) == []
    assert "0 labels changed" in small.run(*solve, own_seeds)[0]
    fewer = write_seeds(tmp_path / "new.csv", {SOLID: SEEDS[TIMELY], OTHER: SEEDS[SOLID]})
    assert "changed" not in small.run(*solve, fewer)[0]
    assert small.cypher("run-diff", scheme=SCHEME) == []


def test_a_blind_sample_scores_the_run_that_it_was_drawn_from(both, tmp_path):
    asking = ("review", "--scheme", SCHEME, "--sample", 100, "--format", "csv")
    text = both.run(*asking)[0]
    sheet, guesses = list(csv.DictReader(io.StringIO(text))), labels_in(both)
    assert both.run(*asking)[0] == text and not {SCHEME, "rival"} & set(sheet[0])
    assert {row["name"] for row in sheet} == guesses.keys() - set(itertools.chain(*SEEDS.values()))
    assert not both.cypher("accuracy", scheme=SCHEME)
    assert "precision" not in both.run("query", "cite", "--param", f"scheme={SCHEME}")[0]

    # The curator calls everything the background, except the first sense that the run calls timely.
    timely = [row["name"] for row in sheet if guesses[row["name"]] == TIMELY]
    answers = {OTHER: {row["name"] for row in sheet} - {timely[0]}, TIMELY: timely[:1]}
    both.run("correct", "--scheme", SCHEME, "--file", write_seeds(tmp_path / "a.csv", answers))
    before = {row["label"]: row for row in both.cypher("accuracy", scheme=SCHEME)}[TIMELY]
    assert (before["precision"], before["recall"]) == (round(1 / len(timely), 3), 1)
    assert (before["run"], before["isLastRun"], before["answered"]) == (1, True, len(sheet))

    tempocut.solve(scheme=SCHEME, server=both.server)
    after = {row["label"]: row for row in both.cypher("accuracy", scheme=SCHEME)}[TIMELY]
    assert after == before | {"isLastRun": False}
    facts = {row["fact"]: row["value"] for row in both.cypher("cite", scheme=SCHEME)}
    assert facts["blind sample"].endswith("run 1, which is no longer the last")
    assert facts[f"recall of {TIMELY} in run 1"] == "1.0 (95% interval 1.0 to 1.0)"
    assert not both.cypher("accuracy")


def test_a_scheme_survives_another_wordnet(both, made_up_later):
    tempocut.correct("soon.r.01", SOLID, scheme=SCHEME, by="ann", server=both.server)
    assert tempocut.load(made_up_later, replace=True, server=both.server).left_over is None
    assert set(labels_in(both).values()) == {None}
    assert "solve --scheme order" in both.refusal("export", "--scheme", SCHEME, "--out", "a.tsv")
    tempocut.build(made_up_later, server=both.server)
    labels = labels_in(both)
    assert (labels["soon.r.01"], labels["today.n.01"]) == (SOLID, TIMELY)
    assert tempocut.history("soon.r.01", scheme=SCHEME, server=both.server)[0].run == 2


def test_a_killed_solve_is_completed_without_its_file(small, own_seeds, killed_after, two_schemes):
    options = {"scheme": SCHEME, "server": small.server}
    small.restore(two_schemes)
    whole = labels_in(small)
    tempocut.drop_scheme(**options)
    assert killed_after(3, lambda: tempocut.solve(seeds=own_seeds, background=OTHER, **options))
    assert "run 1 is unfinished" in small.refusal("explain", "today.n.01", "--scheme", SCHEME)
    assert small.run("explain", "today.n.01") and tempocut.solve(**options).run == 1
    assert labels_in(small) == whole


def test_labels_with_signs_and_marks_are_read_back_from_every_table(small, tmp_path, monkeypatch):
    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path / "home"))
    labels = ["+effect", "-effect: bad, or (mild)", "noun.time"]
    seeds, sheet, mine = tmp_path / "a.tsv", tmp_path / "b.csv", ("--scheme", SCHEME)
    rows = zip(labels, SEEDS.values(), strict=True)
    seeds.write_text("".join(f"{name}\t{label}\n" for label, names in rows for name in names))
    small.run("solve", *mine, "--seeds", seeds, "--background", labels[-1])
    solved = labels_in(small)
    assert set(solved.values()) == set(labels)
    small.run("export", *mine, "--out", sheet)
    assert "'+effect" in sheet.read_text("utf-8")
    small.run("solve", *mine, "--seeds", sheet)
    assert labels_in(small) == solved
    sheet.write_text("synset,label\ngoose.n.01,'+effect\n")
    small.run("correct", *mine, "--file", sheet)
    small.run("solve", *mine)
    assert tempocut.lookup("goose", scheme=SCHEME, server=small.server)[0].label == "+effect"
    for query in ("counts", "runs", "run-diff", "cite"):
        assert small.cypher(query, scheme=SCHEME)
    assert "1 of them corrected" in small.run("solve", *mine, "--drop")[1]


def test_other_seeds_give_other_labels(both, tmp_path):
    seeds = write_seeds(tmp_path / "new.csv", {"thing": SEEDS[SOLID], OTHER: SEEDS[TIMELY]})
    solved = tempocut.solve(scheme=SCHEME, seeds=seeds, server=both.server)
    assert (solved.run, list(solved.counts)) == (2, ["thing", OTHER])
    assert set(labels_in(both).values()) == {"thing", OTHER}
    with pytest.raises(InputError, match="run 1 had other labels"):
        tempocut.export(tmp_path / "old.tsv", scheme=SCHEME, run=1, server=both.server)


def test_a_drop_saves_what_makes_the_scheme_again(both, small_graph, killed_after):
    options = {"scheme": SCHEME, "server": both.server}
    tempocut.correct("soon.r.01", SOLID, by="ann", note="a whim", **options)
    tempocut.solve(**options)
    labels = labels_in(both)
    assert killed_after(2, lambda: tempocut.drop_scheme(**options))
    left_over = tempocut.drop_scheme(**options)
    assert "a whim" in left_over.read_text("utf-8")
    assert len(both.snapshot()["nodes"]) == len(small_graph["nodes"])
    keys = both.value("MATCH (n) UNWIND keys(n) AS key RETURN collect(DISTINCT key)")
    assert not [key for key in keys if key.startswith(SCHEME)]
    tempocut.solve(seeds=left_over.with_suffix(".csv"), background=OTHER, **options)
    assert labels_in(both) == labels
    assert "cannot be dropped" in both.refusal("solve", "--drop")


@pytest.mark.parametrize("name", ["definition", "mine"])
def test_a_name_that_would_overwrite_a_property_is_refused(small, own_seeds, name):
    small.cypher("MATCH (s:Synset {name: 'goose.n.01'}) SET s.mineScore = 3")
    assert "name" in small.refusal("solve", "--scheme", name, "--seeds", own_seeds)
    assert len(small.cypher("schemes")) == 1
