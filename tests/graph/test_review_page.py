"""The Review page in a real browser, at typing speed and with slow responses."""

import random
import re

import pytest
from playwright.sync_api import expect

import tempocut
from tempocut.cypher.database import Database
from tempocut.cypher.job import exclusive_job

MARKUP = "it's <img src=x onerror=alert(1)> =1+1"
KEY_LABELS = {"1": "past", "2": "present", "3": "future", "4": "atemporal"}
# Each request is held up on its way out and on its way back, and each message is kept.
WATCH = """most => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, (++window.n * 37) % most));
  const send = fetch;
  window.n = 0;
  window.fetch = async (...request) => {
    await pause();
    if (window.failing) throw new TypeError();
    return send(...request).finally(pause);
  };
  window.said = [];
  new MutationObserver((changes) => said.push(...changes.map((c) => c.addedNodes[0].data)))
    .observe(document.getElementById("outcome"), { childList: true });
}"""
SCREEN = """() => ({
  sense: work.hidden ? null : document.querySelector("#sense h1").firstChild.data,
  badge: document.querySelector("#sense .badge")?.textContent,
  chosen: document.querySelector("#choices [aria-pressed=true]")?.value,
})"""


@pytest.fixture
def curator(site, open_page):
    """Open a page of the site as someone whose requests are slow."""

    def open_as(name, path="/review", delay=150, **options):
        page = open_page(site.replace("/?", path + ("&" if "?" in path else "?")), **options)
        page.on("pageerror", lambda error: pytest.fail(str(error)))
        if name:
            page.get_by_label("Your name").fill(name)
            page.keyboard.press("Enter")
        expect(page.locator("#sense h1")).to_be_visible()
        page.evaluate(WATCH, delay)
        return page

    return open_as


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key.replace("↵", "Enter"))


def settle(page):
    expect(page.locator("#count")).not_to_contain_text("saving")


def in_force(place, **scheme):
    return {
        r["name"]: (r["label"], r["by"], r["note"]) for r in place.cypher("corrections", **scheme)
    }


def test_200_random_keys_of_two_curators_store_exactly_what_the_screens_said(small, curator):
    small.cypher("""UNWIND range(1, 30) AS n CREATE (:Synset {
        id: 'own' + n, name: 'own.n.' + n, pos: 'n', lemmas: ['own'], definition: 'a thing',
        added: 'user', temporal: 'atemporal'})""")
    pages = {name: curator(name) for name in ("Ann", "Bob")}
    meant = {name: [] for name in pages}
    chance = random.Random(1)
    for _ in range(200):
        name = chance.choice(list(pages))
        page, key = pages[name], chance.choice("123412↵↵↵↵↵aajkkux")
        screen = page.evaluate(SCREEN)
        if screen["sense"] and (label := {"↵": screen["chosen"], "a": screen["badge"]}.get(key)):
            meant[name].append((screen["sense"], label))
        press(page, key)
        if key in KEY_LABELS and screen["sense"]:
            after = page.evaluate(SCREEN)
            assert (after["sense"], after["chosen"]) == (screen["sense"], KEY_LABELS[key])

    for page in pages.values():
        settle(page)
    history = sorted(tempocut.history(server=small.server), key=lambda e: e.recorded)
    refusals = 0
    for name, page in pages.items():
        said = page.evaluate("said")
        stored = [
            f"Undone: {e.name}" if e.how == "undo" else f"Saved: {e.name} is {e.label}."
            for e in history
            if e.entered_by == name
        ]
        told = [re.sub(r"(Undone: \S+) .*", r"\1", line) for line in said]
        assert [line for line in told if line.startswith(("Saved", "Undone"))] == stored
        answers = [line for line in said if line.startswith(("Saved", "Not saved"))]
        for (sense, label), answer in zip(meant[name], answers, strict=True):
            assert answer in (f"Saved: {sense} is {label}.", f"Not saved: {sense}.")
            refusals += answer.startswith("Not")
    assert len(history) > 20 and refusals > 0


def test_the_keyboard_previews_notes_saves_undoes_and_solves(small, curator):
    flips = tempocut.preview("future.n.01", "atemporal", server=small.server).flips
    page = curator("Ann", "/review?synset=future.n.01", timezone_id="Asia/Tokyo")
    press(page, "1 ↵")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#history")).to_contain_text("undone by Ann")
    expect(page.locator("#history time").first).to_contain_text("GMT+9")
    press(page, "4")
    for name in ["tomorrow.n.01", *(flip.name for flip in flips)]:
        expect(page.locator("#preview")).to_contain_text(name)
    press(page, "n")
    page.keyboard.insert_text(MARKUP)
    press(page, "Escape j k ↵ s n")
    page.keyboard.type("just a note")
    expect(page.locator("#solve-note")).to_contain_text(f"Run 2 changed {1 + len(flips)} label")
    expect(page.locator("#note")).to_have_value("just a note")
    expect(page.locator("#sense h1")).to_have_text("future.n.01 atemporal")
    assert in_force(small) == {"future.n.01": ("atemporal", "Ann", MARKUP)}

    expect(page.locator("#waiting")).to_be_empty()
    press(page, "Escape 0 ↵")
    expect(page.locator("#waiting")).to_have_text("1 correction waits for a solve")
    press(page, "0 ↵")
    expect(page.locator("#outcome")).to_contain_text("Nothing was saved")
    press(page, "u")
    expect(page.locator("#waiting")).to_be_empty()
    page.locator("#solve-note a").click()
    changed = page.locator(".card").first.locator("td:first-child")
    expect(changed).to_have_count(1 + len(flips))
    assert set(changed.all_inner_texts()) == {"future.n.01", *(flip.name for flip in flips)}
    expect(page.locator("#in-force")).to_contain_text(MARKUP)


def test_a_curator_is_shown_anothers_decision_and_asked(small, curator):
    ann, bob = (curator(name, "/review?synset=goose.n.01") for name in ("Ann", "Bob"))
    press(ann, "1 ↵")
    settle(ann)
    press(bob, "3 ↵ 3 ↵")
    settle(bob)
    expect(bob.locator("#questions")).to_contain_text("Ann corrected it to past")
    assert in_force(small) == {"goose.n.01": ("past", "Ann", None)}
    press(bob, "y")
    settle(bob)
    press(ann, "u")
    expect(ann.locator("#questions")).to_contain_text("Bob corrected it to future")
    bob.reload()
    expect(bob.get_by_label("Your name")).to_have_value("Bob")
    press(bob, "u")
    expect(bob.locator("#questions")).to_contain_text("Undo this earlier decision")
    assert in_force(small) == {"goose.n.01": ("future", "Bob", None)}
    press(bob, "y")
    expect(bob.locator("#outcome")).to_have_text("Undone: goose.n.01 is past again.")


def test_a_name_a_failed_request_and_a_skip_lose_nothing(small, curator):
    page = curator(None)
    first, second = page.locator("#queue b").all_inner_texts()[:2]
    press(page, "Escape 2 ↵")
    expect(page.locator("#name-needed")).to_be_in_viewport()
    page.evaluate("failing = true")
    page.get_by_label("Your name").fill("Cy")
    press(page, "↵ 1")
    expect(page.locator("#questions")).to_contain_text(f"{first} was not saved as present")
    expect(page.locator("#preview")).to_contain_text("does not answer")
    page.evaluate("failing = false")
    page.locator("#preview").get_by_role("button", name="Try again").click()
    expect(page.locator("#preview")).to_contain_text("would flip.")
    press(page, "y j")
    settle(page)
    assert in_force(small) == {first: ("present", "Cy", None)}
    with Database(small.server) as database, exclusive_job(database):
        press(page, "s")
        expect(page.locator("#solve-note")).to_contain_text("Not solved: another tempocut job")
    page.goto(page.url.partition("?")[0])
    expect(page.locator("#sense h1")).to_be_visible()
    expect(page.locator("#count")).to_contain_text("1 skipped")
    expect(page.locator("#queue")).not_to_contain_text(second)


def test_a_scheme_is_started_taught_solved_and_checked_blind(small, curator):
    page = curator("Ann")
    page.goto(page.url.partition("/review")[0] + "/schemes/new")
    page.get_by_label("Name").fill("definition")
    page.get_by_label("Labels").fill("Solid, " + ", ".join("abcdefghij") + ", yet to come")
    press(page, "↵")
    expect(page.get_by_role("alert")).to_contain_text("another name")
    page.get_by_label("Name").fill("many")
    press(page, "↵")
    expect(page.locator("#sense h1")).to_be_visible()
    shown = page.evaluate(SCREEN)["sense"]
    press(page, "e")
    settle(page)
    assert in_force(small, scheme="many") == {shown: ("yet to come", "Ann", None)}

    page.goto(page.url.partition("/review")[0] + "/schemes/new")
    page.get_by_label("Name").fill("kind")
    page.get_by_label("Labels").fill("solid, coming")
    press(page, "↵")
    expect(page.locator("#learned")).to_contain_text("too few of solid, coming")
    for word, key in [("table", "1"), ("pebble", "1"), ("future", "2"), ("tomorrow", "2")]:
        press(page, "f")
        page.keyboard.type(f"{word}\n")
        expect(page.locator("#outcome")).to_contain_text(re.compile(f"Found.*{word}|Saved"))
        expect(page.locator("#sense h1")).to_contain_text(f"{word}.n.01")
        press(page, key)
    expect(page.locator("#learned tr", has_text="solid")).to_contain_text("chair.n.01")
    press(page, "b s")
    expect(page.locator("#solve-note")).to_contain_text("Run 1 has labelled")
    assert small.value("MATCH (s {name: 'chair.n.01'}) RETURN s.kind") == "solid"

    page.get_by_role("link", name="a blind sample").click()
    page.get_by_label("Senses").fill("8")
    page.get_by_role("button", name="Draw a sample").click()
    expect(page.locator("#learned")).to_contain_text("0 of 8 answered")
    expect(page.locator("main .badge")).to_have_count(0)
    truth = small.cypher("MATCH (s:Synset) RETURN s.name AS name, s.kind AS label")
    keys = {row["name"]: {"solid": "1", "coming": "2", "none": "3"}[row["label"]] for row in truth}
    for _ in range(8):
        press(page, keys[page.evaluate(SCREEN)["sense"]])
    expect(page.get_by_role("button", name="Draw another sample")).to_be_visible()
    figures = small.cypher("accuracy", scheme="kind")[-1]
    assert (figures["run"], figures["answered"]) == (1, 8)
    assert in_force(small) == {}
