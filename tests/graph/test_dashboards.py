import csv
import re
from urllib.parse import urlsplit

import pytest
import requests
from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import html
from playwright.sync_api import expect

import tempocut
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.library import SavedQuery
from tempocut.workbench.dashboards.charts import by_period

MARKUP = "it's <img src=x onerror=alert(1)> =1+1"


@pytest.fixture
def client(site):
    """A web client that has opened the printed address."""
    with requests.Session() as session:
        session.get(site)
        session.root = site.partition("/?")[0]
        yield session


@pytest.fixture
def visit(site, open_page):
    def go_to(path, **options):
        page = open_page(site.replace("/?", path + ("&" if "?" in path else "?")), **options)
        page.on("pageerror", lambda error: pytest.fail(str(error)))
        return page

    return go_to


def test_nothing_is_shown_or_changed_without_the_token(small, client):
    for path in ["/overview", "/overview?token=é", "/rows/counts.csv", "/parts/words?letters=t"]:
        assert requests.get(client.root + path).status_code == 401
    correction = {"synset": "table.n.01", "label": "past"}
    assert requests.post(f"{client.root}/corrections", json=correction).status_code == 401
    for headers in [{}, {"Origin": "http://localhost:1"}, {"Origin": "null"}]:
        answer = client.post(f"{client.root}/corrections", json=correction, headers=headers)
        assert answer.status_code == 403
    assert small.cypher("corrections") == []
    assert client.get(f"{client.root}/browser/", headers={"Host": "x.test"}).status_code == 403
    assert "Neo4j Browser" in requests.get(f"{client.root}/browser/").text
    answer = client.get(f"{client.root}/overview")
    assert "default-src 'self'" in answer.headers["Content-Security-Policy"]


def test_an_empty_graph_and_bad_addresses_get_plain_messages(own, client):
    for path in ["/overview", "/word?q=past", "/review", "/runs"]:
        assert "holds no wordnet" in client.get(client.root + path).text
    assert "No texts are stored yet" in client.get(f"{client.root}/texts").text
    for path in ["/senses?label=soon", "/senses?skip=-1", "/texts/none", "/rows/RETURN 1.csv"]:
        answer = client.get(client.root + path)
        assert (answer.status_code, 'role="alert"' in answer.text) == (400, True)


def test_a_server_that_is_down_gets_a_plain_message(own):
    serving = own.start("browse", "--no-open", "--port", 0, NEO4J_URI="bolt://127.0.0.1:1")
    try:
        url = serving.stdout.readline().strip()
        answer = requests.get(url)
    finally:
        serving.kill()
        serving.communicate()
    assert urlsplit(url).hostname == "localhost"
    assert (answer.status_code, "does not answer" in answer.text) == (503, True)


def downloaded(client, link):
    table = client.get(client.root + link.get_attribute("href")).content
    return list(csv.DictReader(table.decode("utf-8-sig").splitlines()))


def card(page, title):
    return page.locator(".card", has=page.locator("h2", has_text=title))


def test_a_count_leads_by_keyboard_to_its_synsets_with_their_cypher_and_csv(small, visit, client):
    page = visit("/overview", width=390)
    future = small.value("MATCH (s:Future) RETURN count(s)")
    expect(page.locator(".tile[data-label=future] b")).to_have_text(str(future))
    expect(page.locator("blockquote")).to_contain_text("Made-up WordNet 1.0")
    expect(card(page, "How accurate")).to_contain_text("has not been measured")
    page.get_by_role("link", name="nouns, future").first.press("Enter")
    expect(page.locator("h1")).to_have_text("Future nouns")
    names = page.locator("td:first-child").all_inner_texts()
    assert "tomorrow.n.01" in names
    page.get_by_role("button", name="Cypher").press("Enter")
    box = page.locator(".source pre")
    expect(box).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("[data-copy]")).not_to_have_text("Copy")
    page.keyboard.press("Escape")
    expect(box).to_be_hidden()
    pasted, rows = small.cypher(box.text_content()), downloaded(client, page.get_by_text("CSV"))
    assert [row["name"] for row in pasted] == [row["name"] for row in rows] == names
    assert {"temporal": "future", "words": "tomorrow"}.items() <= rows[
        names.index("tomorrow.n.01")
    ].items()


def test_every_term_that_a_page_links_to_is_in_the_glossary(small, client):
    terms = html.fromstring(client.get(f"{client.root}/glossary").text).xpath("//dl/div/@id")
    assert len(terms) == 20
    for path in ["/overview", "/word?q=past", "/word"]:
        links = html.fromstring(client.get(client.root + path).text).find_class("term")
        assert links and {link.get("href").partition("#")[2] for link in links} <= set(terms)


def test_a_change_in_cypher_shows_at_once(small, client):
    assert "the day that is yet" in client.get(f"{client.root}/senses?label=future").text
    small.cypher("MATCH (s {name: 'tomorrow.n.01'}) SET s.definition = 'an edited one'")
    assert "an edited one" in client.get(f"{client.root}/senses?label=future").text


def test_a_word_is_completed_found_in_any_form_explained_and_grown(small, visit):
    page = visit("/word")
    page.get_by_label("Look up a word").press_sequentially("Tom")
    expect(page.locator("#completions option")).to_have_attribute("value", "tomorrow")
    page.get_by_label("Look up a word").fill("Tomorrows")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("tomorrow.n.01")
    expect(page.locator(".why")).to_contain_text("Its label was set in advance")
    expect(page.locator(".score-line")).to_have_count(0)
    expect(page.locator(".chain a")).to_have_text(["future", "time"])
    page.get_by_text("Sister terms under future").press("Enter")
    expect(page.locator(".more a")).to_have_text(["offing", "prospect"])
    graph = page.locator("#graph")
    expect(graph).to_have_attribute("data-nodes", "2")
    graph.click(position=graph.evaluate("g => g._cyreg.cy.$id('future.n.01').renderedPosition()"))
    expect(page.locator("#graph-note")).to_contain_text("future.n.01")
    edges = "g => g._cyreg.cy.edges().map(e => Object.values(e.data()).slice(0, 4).join(' '))"
    assert {
        "tomorrow.n.01 future.n.01 hypernym false",
        "future.n.01 past.n.01 antonym true",
    } <= set(graph.evaluate(edges))


@pytest.mark.parametrize(
    ("typed", "meant"), [("tomorow", "tomorrow"), ("psat", "past"), ("predicted to", "predicted")]
)
def test_an_unknown_word_gets_suggestions(small, client, typed, meant):
    page = html.fromstring(client.get(f"{client.root}/word", params={"q": typed}).text)
    assert page.xpath("//*[@id='suggestions']/a/text()")[0] == meant


def test_a_synset_lists_each_relation_once_and_its_synonyms(small, client):
    small.cypher(
        "MATCH (a {name: 'bode.v.01'}), (b {name: 'predict.v.01'}) CREATE (a)-[:CAUSES]->(b)"
    )
    page = html.fromstring(client.get(f"{client.root}/word?synset=predict.v.01").text)
    assert page.xpath("//*[@class='synonyms']//a/text()") == ["predict", "foretell"]
    headings = [heading.text.strip() for heading in page.find_class("relations")[0].iter("h3")]
    assert headings == ["Troponyms", "Derivationally related forms", "Caused by"]


def test_texts_are_charted_filtered_opened_and_pasted(small, visit, client, tmp_path):
    plan = f"We will hire a coach next week. {MARKUP}"
    story = "Anna's side lost. They went home. We were told on Monday. We will play tomorrow."
    for folder, rows in {
        "a": [(story, "2021-03-10"), (plan, "2021-03-12")],
        "b": [("It was predicted last year.", "2021-03-09")],
    }.items():
        (tmp_path / folder).mkdir()
        with (tmp_path / folder / "posts.csv").open("w", newline="") as out:
            csv.writer(out).writerows([("text", "date"), *rows])
    small.run("annotate", tmp_path / "a/posts.csv", tmp_path / "b/posts.csv", "--to-neo4j")
    page = visit("/texts", width=390)
    root = page.url.partition("?")[0]
    expect(card(page, "By source").locator("tbody th")).to_have_text(["a/posts.csv", "b/posts.csv"])
    for width in (900, 1100, 1280, 390):
        page.set_viewport_size({"width": width, "height": 1000})
        table = card(page, "By source").locator(".scrolls")
        assert table.evaluate("table => table.scrollWidth - table.clientWidth") == 0
    listed = page.locator("#texts .wide")
    assert listed.first.bounding_box()["width"] > 300
    page.get_by_label("Orientation").select_option("future")
    expect(listed).to_have_text(["… We will play tomorrow.", "We will hire a coach next week."])
    page.go_back()
    expect(page.get_by_label("Orientation")).to_have_value("")
    for filters, found in {
        "text=Anna": "Anna's side lost.",
        "text=predict": "It was predicted last year.",
        "text=Coach %26": "We will hire a coach next week.",
        "orientation=future&whole=1": "We will hire a coach next week.",
        "first=2021-03-11": plan,
    }.items():
        page.goto(f"{root}?{filters}")
        expect(listed).to_have_text([found])
    days = downloaded(client, card(page, "over time").get_by_text("CSV"))
    assert [row["day"] for row in days] == ["2021-03-12"]
    listed.get_by_role("link").click()
    expect(page.locator(".timeline")).to_contain_text("15–21 March 2021")
    page.locator(".text u", has_text="hire").click()
    expect(page.locator(".link-card")).to_contain_text("hire during next week")
    assert "No text has a date in this range" in client.get(f"{root}?first=2030-01-01").text
    page.goto(root.replace("/texts", "/after"))
    expect(page.locator("td b")).to_have_text(["hire"])

    page = visit("/annotate")
    page.get_by_label("Text", exact=True).fill(f"We ship tomorrow. {MARKUP}")
    page.get_by_label("Written on").fill("2021-03-10")
    page.get_by_role("button", name="Annotate").click()
    expect(page.locator(".timeline")).to_contain_text("11 March 2021")
    expect(page.locator(".text")).to_contain_text(MARKUP)
    page.get_by_label("Text", exact=True).fill("Nous partirons demain matin pour la campagne.")
    page.get_by_role("button", name="Annotate").click()
    expect(page.locator("#outcome")).to_contain_text("not in English")


def test_every_view_works_in_a_scheme_whose_names_the_queries_also_use(small, visit, tmp_path):
    seeds = {
        "uses": ["table.n.01", "chair.n.01", "object.n.01"],
        "+far off": ["future.n.01", "tomorrow.n.01", "offing.n.01"],
        "words": ["goose.n.01", "old.a.01", "yesterday.n.01"],
    }
    lines = [f"{name},{label}" for label, names in seeds.items() for name in names]
    (tmp_path / "seeds.csv").write_text("\n".join(["synset,label", *lines]))
    options = {"scheme": "confidence", "server": small.server}
    tempocut.solve(seeds=tmp_path / "seeds.csv", background="words", **options)
    (tmp_path / "post.txt").write_text("A goose sat. The table and the chair come tomorrow.")
    small.run("annotate", tmp_path / "post.txt", "--date", "2021-03-10", "--to-neo4j")
    # The tagger chooses among WordNet 3.0's senses, which the made-up wordnet lacks.
    small.cypher("""
        MATCH (sentence:Sentence), (w:Word)-[:SENSE]->(s) WHERE sentence.text CONTAINS w.lemma
        WITH *, sentence.start + size(split(sentence.text, w.lemma)[0]) AS start
        MERGE (sentence)-[:MENTIONS {start: start, end: start + size(w.lemma)}]->(s)""")

    page = visit("/overview")
    page.locator("#schemes summary").press("Enter")
    page.locator("#schemes").get_by_text("confidence").press("Enter")
    counts = "MATCH (s:Synset) RETURN s.confidence AS label, count(*) AS n"
    for row in small.cypher(counts):
        expect(page.locator(f".tile[data-label='{row['label']}'] b")).to_have_text(str(row["n"]))
    card(page, "Crossed with temporal").get_by_role("link", name="future, +far off").click()
    both = small.cypher("MATCH (s:Future {confidence: '+far off'}) RETURN s.name AS name")
    expect(page.locator("td:first-child")).to_have_count(len(both))
    page.get_by_role("link", name="tomorrow.n.01").click()
    expect(page.locator("#labels .badge")).to_have_text(["future", "+far off"])
    expect(page.locator(".why")).to_contain_text("given in seeds.csv")
    expect(page.locator("td.before")).to_have_text("The table and the chair come")

    page.get_by_label("Look up a word").fill("something to sit on")
    page.get_by_role("button", name="By meaning").click()
    expect(page.locator(".rows tr").nth(1)).to_contain_text(re.compile("chair.n.01.*uses"))

    page.get_by_role("link", name="Texts").click()
    expect(page.locator(".tile b")).to_have_text(["2", "1", "1"])
    page.locator(".tile[data-label=uses]").click()
    page.get_by_role("link", name="… The table and the chair come tomorrow.").click()
    expect(page.locator(".words mark")).to_have_text(["table", "chair", "tomorrow"])
    page.goto(page.url.partition("/texts")[0] + "/annotate?scheme=confidence")
    page.get_by_label("Text", exact=True).fill(f"The goose is on the table. {MARKUP}")
    page.get_by_role("button", name="Annotate").click()
    expect(page.locator(".words mark")).to_have_text(["table"])

    asked = tempocut.review(sample=12, **options)
    for row in asked:
        tempocut.correct(row["name"], "uses", **options)
    page.get_by_role("link", name="Overview").click()
    expect(card(page, "How accurate is run 1")).to_contain_text("blind sample of 12 synsets")
    tempocut.solve(**options)
    page.reload()
    expect(card(page, "How accurate is run 1")).to_contain_text("no longer the last run")


def test_days_add_up_into_periods_with_no_gap():
    days = [{"day": day, "past": 1} for day in ["2020-11-01", "2020-11-30", "2021-03-05"]]
    assert [(row["period"], row["past (label)"]) for row in by_period(days, TEMPORAL)] == [
        *[("2020-11", 2), ("2020-12", 0), ("2021-01", 0), ("2021-02", 0), ("2021-03", 1)]
    ]


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.text(st.sampled_from("'\"\\u027/*$ \né😀"), max_size=12))
@example(r"\u0027 + 1 //")
def test_a_value_stays_text_in_the_offered_cypher(users_server, word):
    query = SavedQuery("echo", "// Echo?\nRETURN 'x' /* $word */ AS word")
    assert users_server.value(query.filled({"word": word})) == word
