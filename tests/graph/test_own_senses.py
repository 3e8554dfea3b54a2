"""A user's own senses, and the problems that hand edits make."""

import itertools

import pytest

import tempocut
from tempocut import InputError
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import read_state
from tempocut.solver.store.pull import pull_wordnet
from tempocut.wordnet.structure import find_problems

HEADER = "Words,POS,Definition,Examples,Hypernym,antonym,domain region\n"
SENSES = (
    HEADER
    + """"Morrow, tomorrow",noun,the morning that is yet to come,A | B,future.n.01,yore,
vlog,v,say on film what is yet to come,,predict%2:29:00::,,geology
nonce,n,a number that is used once,,morrow.n.01,,
"""
)
OWN = """MATCH (s:Synset {added: 'user'})
RETURN s.name AS name, s.id AS id, [(s)<-[r:SENSE]-() | r.key] AS keys ORDER BY id"""
LINKS = """MATCH (a:Synset)-[r]->(b:Synset) WHERE 'user' IN [a.added, b.added]
RETURN collect(a.name + ' ' + type(r) + ' ' + b.name
  + coalesce(' ' + r.toWord, ' ' + r.kind, ''))"""


@pytest.fixture
def add(small, tmp_path, monkeypatch):
    monkeypatch.setenv("TEMPOCUT_HOME", str(tmp_path / "home"))

    def add(text=SENSES, name="mine.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tempocut.load_senses(tmp_path / name, server=small.server)

    return add


def own_senses(place):
    return [(row["name"], row["id"], *sorted(row["keys"])) for row in place.cypher(OWN)]


def test_senses_are_filled_in_found_solved_and_exported(small, add, tmp_path):
    assert add().added == ["morrow.n.01", "vlog.v.01", "nonce.n.02"]
    assert own_senses(small) == [
        ("morrow.n.01", "user-morrow-n", "morrow%1:99:00::", "tomorrow%1:99:00::"),
        ("nonce.n.02", "user-nonce-n", "nonce%1:99:00::"),
        ("vlog.v.01", "user-vlog-v", "vlog%2:99:00::"),
    ]
    assert sorted(small.value(LINKS)) == [
        "future.n.01 HYPONYM morrow.n.01",
        "geology.n.01 DOMAIN_MEMBER vlog.v.01 region",
        "morrow.n.01 ANTONYM past.n.01 yore",
        "morrow.n.01 HYPERNYM future.n.01",
        "morrow.n.01 HYPONYM nonce.n.02",
        "nonce.n.02 HYPERNYM morrow.n.01",
        "past.n.01 ANTONYM morrow.n.01 morrow",
        "predict.v.01 TROPONYM vlog.v.01",
        "vlog.v.01 DOMAIN geology.n.01 region",
        "vlog.v.01 HYPERNYM predict.v.01",
    ]
    assert small.cypher("problems") == []
    assert [row["name"] for row in small.cypher("senses", word="tomorrows")][1] == "morrow.n.01"
    assert [(it.synset, it.temporal) for it in tempocut.lookup("vlogged")] == [
        ("user-vlog-v", None)
    ]

    new = {it.name: it.before for it in small.solve().changes if it.cause == "new"}
    assert new == dict.fromkeys(["morrow.n.01", "vlog.v.01", "nonce.n.02"])
    label = small.value("MATCH (s {id: 'user-vlog-v'}) RETURN s.temporal")
    assert tempocut.lookup("vlogging")[0].temporal == label is not None
    assert tempocut.lookup("tomorrow", pos="n")[-1].lemmas == ("Morrow", "tomorrow")
    assert {row["synset"][:5] for row in small.cypher("review", limit=3)} == {"user-"}
    for name in ("labels.tsv", "labels.xml"):
        tempocut.export(tmp_path / name, server=small.server)
        assert "the morning that is yet to come" in (tmp_path / name).read_text("utf-8")


def test_runs_that_are_compared_later_still_know_which_senses_were_new(small, add):
    before = small.solve().run
    add()
    solved = small.solve()
    later = small.solve().run

    def compared(first, second):
        changes = tempocut.compare_runs(first, second, server=small.server)
        rows = small.cypher("run-diff", before=first, after=second)
        found = {it.name: (it.before, it.after) for it in changes}
        assert found == {row["name"]: (row["before"], row["after"]) for row in rows}
        return found

    new = {it.name: (None, it.after) for it in solved.changes if it.cause == "new"}
    assert len(new) == 3
    assert tempocut.compare_runs(before, solved.run, server=small.server) == solved.changes
    assert new.items() <= compared(before, later).items()
    assert not new.keys() & compared(later, before).keys()
    assert compared(solved.run, later) == {}


def test_running_it_again_updates(small, add):
    add()
    whole = small.dump()
    assert (add().added, small.dump()) == ([], whole)
    small.cypher(
        "MATCH (a {id: 'user-nonce-n'}), (b {name: 'time.n.01'}) CREATE (a)-[:ALSO_SEE]->(b)"
    )
    rows = "nonce,n,a coined word,,time,,\nnonce,n,a number that is used only once,,object,,\n"
    again = add(HEADER + rows + "morow,n,the morning that is yet to come,,,,\n")
    assert (again.added, again.updated) == (["nonce.n.03"], ["nonce.n.02", "morow.n.01"])
    assert sorted(link for link in small.value(LINKS) if link.startswith(("nonce", "mor"))) == [
        "nonce.n.02 ALSO_SEE time.n.01",
        "nonce.n.02 HYPERNYM object.n.01",
        "nonce.n.03 HYPERNYM time.n.01",
    ]
    assert small.cypher("senses", word="morrow") == []
    assert add(HEADER + "vlog,v,keep a diary online,,,,\n", "other.csv").added == ["vlog.v.02"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",n,a thing,,,,", "no word"),
        ("blog,det,a thing,,,,", "'det' is not a part of speech"),
        ("blog,n,,,,,", "no definition"),
        ("blog,n,a thing,,objet.n.01,,", "no synset 'objet.n.01'"),
        ("blog,n,a thing,,nonce,,", "2 senses"),
        ("blog,v,a thing,,object.n.01,,", "another part of speech"),
        ("blog,n,a thing,,blog,,", "own sense"),
        ("nonce,n,a number that is used once,,,,", "repeats .* line 4"),
    ],
)
def test_a_bad_row_is_refused_by_line_with_nothing_written(small, add, row, cause):
    with pytest.raises(InputError, match=f"mine.csv, line 5.*{cause}"):
        add(SENSES + row + "\n")
    assert own_senses(small) == []


def test_a_cycle_or_a_misspelt_heading_is_refused(add):
    with pytest.raises(InputError, match=r"line 2.*its own hypernym"):
        add("words,pos,definition,hypernym,hyponym\nblog,n,a thing,offing,time\n")
    with pytest.raises(InputError, match="perhaps to HYPERNYM"):
        add("words,pos,definition,hypernim\nblog,n,a thing,time\n")


def test_a_killed_job_is_completed(small, small_graph, add, killed_after):
    add()
    whole = small.dump()
    small.restore(small_graph)
    for writes in itertools.count(1):
        if not killed_after(writes, add):
            break
    assert writes > 3 and small.dump() == whole


def test_they_survive_a_replace_and_are_ranked_again(small, add, made_up_later):
    add()
    links = len(small.value(LINKS))
    tempocut.load(made_up_later, replace=True, server=small.server)
    assert own_senses(small) == [
        ("morrow.n.02", "user-morrow-n", "morrow%1:99:00::", "tomorrow%1:99:00::"),
        ("nonce.n.01", "user-nonce-n", "nonce%1:99:00::"),
        ("vlog.v.01", "user-vlog-v", "vlog%2:99:00::"),
    ]
    assert len(small.value(LINKS)) == links and small.cypher("problems") == []
    assert [row["name"] for row in small.cypher("senses", word="nonces")] == ["nonce.n.01"]


def test_problems_are_listed_and_a_solve_counts_the_new_ones(small, caplog):
    small.cypher(
        """MATCH (time {name: 'time.n.01'}), (offing {name: 'offing.n.01'}),
              (bode {name: 'bode.v.01'})<-[troponym:TROPONYM]-(),
              (goose {name: 'goose.n.01'})<-[sense:SENSE]-(), (old {name: 'old.a.01'})
        CREATE (time)-[:HYPERNYM]->(offing)-[:HYPONYM]->(time), (goose)-[:HYPERNIM]->(time)
        DELETE troponym, sense SET old.definition = ' '"""
    )
    rows = small.cypher("problems")
    assert [(row["problem"], row["name"], row["detail"]) for row in rows if row["detail"]] == [
        ("hypernym cycle", "time.n.01", "time.n.01 > offing.n.01 > future.n.01 > time.n.01"),
        ("missing inverse", "bode.v.01", "HYPERNYM to predict.v.01 has no TROPONYM back"),
        ("unknown relation type", "goose.n.01", "HYPERNIM to time.n.01"),
    ]
    with Database(small.server) as database:
        pulled = pull_wordnet(database, read_state(database))
    found = find_problems(pulled.synsets, pulled.senses, pulled.relations)
    assert sorted(" ".join(it.split()[:3]) for it in found) == [
        f"{row['problem']}: {row['synset']}" for row in rows[:-1]
    ]
    assert small.cypher("hypernym-paths", synset="offing.n.01")[0]["depth"] == 2
    small.solve()
    assert "5 new problems; `tempocut query problems`" in caplog.text
    caplog.clear()
    small.solve()
    assert "problem" not in caplog.text
