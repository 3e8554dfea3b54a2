"""Corrections: their history, their files, and what they are said to have done."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import openpyxl
import pytest

import tempocut
from tempocut import InputError
from tempocut.common.schemes import make_scheme
from tempocut.cypher.database import Database
from tempocut.cypher.job import exclusive_job
from tempocut.cypher.stored_schemes import store_scheme
from tempocut.solver.correction_files import MOST_CORRECTIONS


@pytest.fixture
def team(small):
    """The solved made-up wordnet, with the API and the command bound to its server."""
    with tempocut.Connection(small.server) as connection:
        for name in ("correct", "correct_file", "undo", "history", "preview", "explain"):
            setattr(small, name, partial(getattr(tempocut, name), server=connection))
        small.command = lambda *words: small.run(*words)[0]
        yield small


def story(team, synset):
    return [(e.label, e.by, e.note, e.how) for e in reversed(team.history(synset))]


def listed(team, *columns):
    return {row["name"]: tuple(map(row.get, columns)) for row in team.cypher("corrections")}


def written(tmp_path, text):
    path = tmp_path / "sheet.csv"
    path.write_text(text, "utf-8")
    return path


def test_a_second_correction_and_a_clearing_leave_the_first_in_the_history(team):
    team.correct("goose.n.01", "past", by="Ann", note="it's cooked")
    team.correct("goose.n.01", "Future", by="Bo")
    team.correct("goose.n.01", None, by="Cy", note="a bird")
    team.correct("goose.n.01", None, by="Cy")
    assert story(team, "goose.n.01") == [
        ("past", "Ann", "it's cooked", "correct"),
        ("future", "Bo", None, "correct"),
        (None, "Cy", "a bird", "correct"),
    ]
    assert listed(team) == {}
    for name in ("goose.n.01", "goose%1:03:00::"):
        assert [row["by"] for row in team.cypher("history", synset=name)] == ["Cy", "Bo", "Ann"]


def test_undo_steps_back_through_the_history(team):
    team.correct("goose.n.01", "past", by="Ann", note="cooked")
    first = listed(team, "label", "by", "note", "at")
    team.correct("goose.n.01", "future", by="Bo")
    team.correct("goose.n.01", None)
    assert "corrected to future" in team.command("correct", "goose.n.01", "--undo")
    assert team.undo("goose.n.01", by="Cy").entered_by == "Cy"
    assert listed(team, "label", "by", "note", "at") == first
    assert team.undo("goose.n.01").label is None
    with pytest.raises(InputError, match="no correction to undo"):
        team.undo("goose.n.01")
    assert (len(team.history()), listed(team)) == (6, {})


def test_corrections_made_in_cypher_are_noticed_and_not_put_down_to_another(team):
    goose = "MATCH (s {name: 'goose.n.01'}) "
    team.correct("goose.n.01", "past", by="Ann", note="cooked")
    expected = [("past", "Ann", "cooked", "correct")]
    for edit, entry in [
        ("SET s.manualLabel = ' Future'", ("future", None, None)),
        ("SET s.manualBy = 'Bo', s.manualNote = 'eggs'", ("future", "Bo", "eggs")),
        ("REMOVE s.manualLabel, s.manualBy, s.manualNote", (None, None, None)),
    ]:
        team.cypher(goose + edit)
        expected.append((*entry, "cypher"))
        for _ in ("before the solve", "after it"):
            assert story(team, "goose.n.01") == expected
            assert listed(team, "by", "note") == ({"goose.n.01": entry[1:]} if entry[0] else {})
            team.solve()
    team.cypher(goose + "SET s.manualLabel = 'present'")
    team.correct("goose.n.01", "past", by="Cy")
    assert [entry[0] for entry in story(team, "goose.n.01")[-2:]] == ["present", "past"]


def test_curators_at_work_together_lose_no_entry(team):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: team.correct("goose.n.01", "past", by=f"no. {n}"), range(8)))
    numbers = "RETURN COLLECT { MATCH (e:TempocutCorrection) RETURN e.number ORDER BY e.number }"
    assert team.value(numbers) == list(range(1, 9))


def test_a_correction_is_applied_only_once_a_run_has_used_it(team, killed_after):
    # Each only confirms the label, and the second is a seed's.
    team.correct("pebble.n.01", "atemporal")
    team.correct("tomorrow.n.01", "future")
    team.cypher("MATCH (s {name: 'bode.v.01'}) SET s.manualLabel = 'future'")
    team.solve(dry_run=True)
    assert killed_after(2, team.solve)
    assert set(listed(team, "applied").values()) == {(False,)}
    team.solve()
    assert set(listed(team, "applied").values()) == {(True,)}
    team.correct("pebble.n.01", "atemporal", note="only the note is new")
    team.correct("tomorrow.n.01", "past")
    team.correct("bode.v.01", "past")
    tempocut.solve(within="MATCH (s:Synset {pos: 'v'}) RETURN s", server=team.server)
    assert listed(team, "applied") == {
        "pebble.n.01": (True,),
        "tomorrow.n.01": (False,),
        "bode.v.01": (True,),
    }
    assert [entry.run for entry in team.history("bode.v.01")] == [3, 2]


def test_a_preview_is_what_the_solve_then_does_and_says_whose_change_each_is(team):
    preview = team.preview("predict.v.01", "past")
    assert team.history() == []
    team.correct("predict.v.01", "past")
    own, *spread = team.solve().changes
    assert (own.name, own.cause) == ("predict.v.01", "corrected")
    assert tuple(spread) == preview.flips != ()
    assert tempocut.compare_runs(server=team.server) == (own, *spread)
    assert tempocut.compare_runs(2, 1, server=team.server)[0].cause == "corrected"
    assert team.preview("predict.v.01", None).label == "future"
    team.correct("predict.v.01", None)
    assert "(1 cleared, 2 spread from corrections)" in team.command("solve")


def test_a_solve_and_run_diff_agree_on_a_synset_that_a_user_added(team):
    team.cypher("""MATCH (future:Synset {name: 'future.n.01'})
        CREATE (future)-[:HYPONYM]->(:Synset {id: 'mine', name: 'mine.n.01', pos: 'n',
          lemmas: ['mine'], definition: 'a day that is yet to come'})-[:HYPERNYM]->(future)""")
    changed = {change.name: change.after for change in team.solve().changes}
    assert changed == {row["name"]: row["after"] for row in team.cypher("run-diff")}
    assert changed["mine.n.01"] == "future"


def test_review_raises_seeds_that_a_correction_or_the_method_disputes(
    team, made_up_seeds, tmp_path
):
    assert [seed.name for seed in team.preview("offing.n.01", "past").doubted] == ["future.n.01"]
    team.correct("offing.n.01", "past")
    for _ in ("before the solve", "after it"):
        first, *rest = team.cypher("review")
        assert (first["name"], first["rival"]) == ("future.n.01", "past")
        assert first["why"] == "seed disputed by the correction of offing.n.01"
        assert "offing.n.01" not in [row["name"] for row in rest]
        team.solve()
    team.solve(seeds=[made_up_seeds, written(tmp_path, "synset,label\nprospect.n.01,atemporal")])
    (row,) = (row for row in team.cypher("review", limit=99) if row["name"] == "prospect.n.01")
    assert (row["rival"], row["why"]) == ("future", "seed disputed by the method")
    found = team.explain("prospect.n.01")
    assert (found.method_label, round(found.method_score, 2)) == ("future", row["rivalScore"])
    assert found.summary.endswith("disagrees: it would call it future.")
    assert found.decisions[-1].taken == ["future"]


def test_review_puts_a_users_senses_first_and_few_disputed_seeds_after_them(team):
    team.cypher("""MATCH (offing:Synset {name: 'offing.n.01'})
        CREATE (:Synset {id: 'own-retcon-n', name: 'retcon.n.01', added: 'user'})
        WITH offing UNWIND range(1, 30) AS n
        CREATE (offing)-[:HYPONYM]->(:Synset {id: 'x' + n, name: 'x' + n, seedLabel: 'future'})""")
    team.correct("offing.n.01", "past")
    first, *rest = team.cypher("review", limit=100)
    assert (first["name"], first["why"]) == ("retcon.n.01", "new sense")
    assert [n for n, row in enumerate(rest) if "correction of" in row["why"]] == list(range(10))


def test_explain_says_where_each_kind_of_label_comes_from(team):
    for name, label in [("predict.v.01", "past"), ("goose.n.01", "past"), ("past.n.01", "past")]:
        team.correct(name, label, by="Ann")
    assert team.explain("goose.n.01").summary.endswith("The next solve applies that.")
    team.solve()
    team.correct("past.n.01", None)
    for name, opening in {
        "predict.v.01": "by a person's decision, which replaced its seed label, future. An auto",
        "goose.n.01": "decision. An automatic check, which is not told that, disagrees",
        "past.n.01": "It is past by a person's decision. An automatic check",
        "bode.v.01": "It is past because related senses were corrected.",
        "tomorrow.n.01": "Its label was set in advance: it is one of the examples (seeds) given in",
        "pebble.n.01": "It was labelled atemporal automatically",
    }.items():
        assert opening in team.command("explain", name)
    assert "Its correction has been cleared" in team.explain("past.n.01").summary


def test_the_strongest_senses_include_seeds_by_the_methods_own_score(team):
    synsets = [row["s"] for row in team.cypher("MATCH (s:Future) RETURN s")]
    scores = {s["name"]: s["methodScore"] for s in synsets if s["methodLabel"] == "future"}
    rows = team.cypher("strongest", label="future")
    assert {row["name"]: row["score"] for row in rows} == pytest.approx(scores, abs=1e-4)
    assert any(row["seed"] for row in rows) and max(scores.values()) < 1


def test_only_the_filled_rows_of_a_review_sheet_count(team, tmp_path):
    text = team.command("review", "--format", "csv")
    assert team.correct_file(written(tmp_path, text)).corrected == 0
    header, *rows = csv.reader(io.StringIO(text))
    rows[0][header.index("label")], rows[0][header.index("note")] = " Past", "l'été"
    rows[1][header.index("sense_key")] = "unknown%1:03:00::"
    book = openpyxl.Workbook()
    for row in [["Ann's review"], [], header, *rows]:
        book.active.append(row)
    book.save(tmp_path / "sheet.xlsx")
    output = team.command("correct", "--file", tmp_path / "sheet.xlsx", "--by", "Ann")
    assert output.startswith(f"1 corrected, 0 already so, {len(rows) - 1} with no label")
    assert listed(team, "label", "by", "note") == {rows[0][0]: ("past", "Ann", "l'été")}
    with pytest.raises(InputError, match="review sheet with no column 'label'"):
        team.correct_file(written(tmp_path, text.replace(",label,", ",mine,")))
    exported = "name,temporal,manual_label\nsoon.r.01,future,\ngoose.n.01,atemporal,past"
    assert team.correct_file(written(tmp_path, exported)) == tempocut.CorrectedFile(1, 0, 1)


def test_corrections_reach_another_wordnet_by_sense_key(team, made_up_later, tmp_path):
    team.correct("stone.n.01", "past", by="Ann", note='=old, "very"\nold')
    team.correct("former.s.01", "atemporal", by="Bo")
    columns = ("label", "by", "at", "note")
    before = listed(team, *columns)
    sheet = written(tmp_path, team.command("query", "corrections", "--format", "csv"))
    assert team.correct_file(sheet) == tempocut.CorrectedFile(0, 2, 0)
    team.wipe()
    tempocut.load(made_up_later, server=team.server)
    assert team.correct_file(sheet) == tempocut.CorrectedFile(2, 0, 0)
    assert listed(team, *columns) == before


def test_a_file_with_a_bad_row_or_a_clash_changes_nothing(team, tmp_path):
    team.correct("goose.n.01", "past", by="Ann")
    good = "name,sense_key,label,at\npebble.n.01,,past,2021-03-10\ngoose.n.01,,future,\n"
    bad = "time.n.01,gone%1:03:00::,past,\nsoon.r.01,,futur,\npebble.n.01,,future,\n"
    with pytest.raises(InputError) as refusal:
        team.correct_file(written(tmp_path, good + bad + "old.a.01,,past,3/4/2021"), by="Bo")
    for part in [
        "line 3: goose.n.01 is future here, but Ann corrected it to past",
        "line 4: Made-up WordNet 1.0 has no sense key 'gone%1:03:00::'",
        "line 5: 'futur' is not a label",
        "line 6: pebble.n.01 is future here but past on line 2",
        "line 7: the time '3/4/2021'",
    ]:
        assert part in str(refusal.value)
    with pytest.raises(InputError, match=r"line 3: .*`overrule`"):
        team.correct_file(written(tmp_path, good), by="Bo")
    assert len(team.history()) == 1
    team.correct_file(written(tmp_path, good), by="Bo", overrule=True)
    assert story(team, "goose.n.01")[1:] == [("future", "Bo", None, "file")]
    assert listed(team, "at")["pebble.n.01"][0].startswith("2021-03-10T00:00")
    # One's own correction is no clash.
    assert team.correct_file(written(tmp_path, "goose.n.01,present"), by="bo").corrected == 1


def test_a_decision_or_an_undo_that_missed_anothers_is_refused(team):
    team.correct("goose.n.01", "past", by="Ann", seen=0)
    with pytest.raises(tempocut.StaleError, match="Ann corrected it to past"):
        team.correct("goose.n.01", "future", by="Bo", seen=0)
    team.correct("goose.n.01", "future", by="Bo", seen=1)
    with pytest.raises(tempocut.StaleError, match="Bo corrected it to future"):
        team.undo("goose.n.01", by="Ann", entry=1)
    assert team.undo("goose.n.01", by="Bo", entry=2).label == "past"
    assert team.undo("goose.n.01", by="Ann", entry=1).label is None
    team.cypher("MATCH (s {name: 'goose.n.01'}) SET s.manualLabel = 'present'")
    with pytest.raises(tempocut.StaleError, match="someone corrected it to present"):
        team.correct("goose.n.01", "past", seen=4)
    assert "someone corrected it to present" in team.run("correct", "goose.n.01", "past")[1]


@pytest.mark.parametrize("later", [["future"], ["--clear"], ["--undo"], ["past", "--note", "new"]])
@pytest.mark.parametrize("kind", ["listing", "nightly", "nightly, already so"])
def test_an_old_file_does_not_revert_a_newer_decision(team, tmp_path, kind, later):
    text = "name,label,note\ngoose.n.01,past,old\n"
    if kind != "nightly":
        team.correct("goose.n.01", "past", by="Ann", note="old")
    if kind == "listing":
        text = team.command("query", "corrections", "--format", "csv")
    else:
        team.correct_file(written(tmp_path, text), by="Ann")
    team.command("correct", "goose.n.01", *later, "--by", "Ann")
    newer = story(team, "goose.n.01")
    sheet = written(tmp_path, text + "pebble.n.01,past\n")
    output, messages = team.run("correct", "--file", sheet, "--by", "Ann")
    assert output.startswith("1 corrected, 0 already so, 0 with no label, 1 stale")
    assert "line 2: goose.n.01 is past here, but Ann" in messages
    assert story(team, "goose.n.01") == newer
    assert team.correct_file(sheet, by="Ann", overrule=True) == tempocut.CorrectedFile(1, 1, 0)
    assert listed(team, "label", "note")["goose.n.01"] == ("past", "old")


def test_a_row_that_is_newer_than_the_decision_applies(team, tmp_path):
    for label, year, stale in [("past", 2020, 0), ("future", 2022, 0), ("present", 2021, 1)]:
        sheet = written(tmp_path, f"name,label,at\ngoose.n.01,{label},{year}-03-10")
        assert team.correct_file(sheet).stale == stale
    sheet = written(tmp_path, "name,label,at\ngoose.n.01,past,2023-03-10")
    assert team.correct_file(sheet).corrected == 1


def test_a_label_that_bob_edits_in_anns_row_is_bobs(team, tmp_path):
    team.correct("goose.n.01", "past", by="Ann", note="cooked")
    text = team.command("query", "corrections", "--format", "csv")
    sheet = written(tmp_path, text.replace(",past,", ",future,"))
    with pytest.raises(InputError, match="Ann corrected it to past"):
        team.correct_file(sheet, by="Bob")
    team.correct_file(sheet, by="Bob", overrule=True)
    bobs, anns = team.history("goose.n.01")
    assert (bobs.label, bobs.by, bobs.note) == ("future", "Bob", None) and bobs.at > anns.at
    assert team.correct_file(sheet, by="Bob") == tempocut.CorrectedFile(0, 1, 0)


def test_each_scheme_has_its_own_corrections_history_and_undo(team, tmp_path):
    with Database(team.server) as database, exclusive_job(database) as job:
        store_scheme(job, make_scheme("mood", ["glad", "sad"]))
    team.correct("goose.n.01", "past", by="Ann")
    assert "solve --scheme mood" in team.command("correct", "goose.n.01", "Sad", "--scheme", "mood")
    sheet = written(tmp_path, "name,mood\ngoose.n.01,glad\npebble.n.01,none")
    assert team.correct_file(sheet, scheme="mood").corrected == 2
    assert team.undo("goose.n.01", scheme="mood").label == "sad"
    assert [entry.number for entry in team.history("goose.n.01", scheme="mood")] == [3, 2, 1]
    assert {row["label"] for row in team.cypher("corrections", scheme="mood")} == {"sad", "none"}
    assert team.value("MATCH (e:TempocutCorrection {scheme: 'mood'}) RETURN count(e)") == 4
    assert (len(team.history()), listed(team, "label")) == (1, {"goose.n.01": ("past",)})
    with pytest.raises(InputError, match="glad, sad or none"):
        team.correct("goose.n.01", "past", scheme="mood")


def test_a_file_past_the_limit_is_refused_before_the_server_is_asked(tmp_path):
    with pytest.raises(InputError, match="the limit is 50,000"):
        tempocut.correct_file(written(tmp_path, "a.n.01,past\n" * (MOST_CORRECTIONS + 1)))


def test_the_history_moves_with_its_synset_to_another_wordnet(team, made_up_later):
    team.correct("pebble.n.01", "past", by="Ann")
    team.correct("pebble.n.01", None, by="Bo")
    before = story(team, "pebble.n.01")
    tempocut.load(made_up_later, replace=True, server=team.server)
    assert story(team, "pebble.n.01") == before


def test_a_satellites_name_that_nltk_renumbered(built, tmp_path, caplog):
    old = "belonging to the distant past"
    explain = partial(tempocut.explain, "early.s.03", server=built.server)
    assert explain(nltk_names="old").synset["definition"] == old
    assert "3.9.2" not in caplog.text
    assert explain().synset["definition"] != old
    assert old in caplog.text
    with pytest.raises(InputError, match=r"line 2: early\.s\.03 means .*nltk_names"):
        tempocut.correct_file(written(tmp_path, "name,label\nearly.s.03,past"), server=built.server)
    # The second row contradicts the first only in the old reading, so nothing is written.
    second = f"{explain(nltk_names='old').synset['id']},future,"
    for definition, numbering in [(old, None), ("", "old")]:
        sheet = written(tmp_path, f"name,label,definition\nearly.s.03,past,{definition}\n{second}")
        with pytest.raises(InputError, match="is future here but past on line 2"):
            tempocut.correct_file(sheet, nltk_names=numbering, server=built.server)
