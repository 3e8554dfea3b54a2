import pytest
from playwright.sync_api import expect

from tempocut.common.labels import COLOURS, Label
from tempocut.cypher.library import saved_queries
from tempocut.workbench.guide import browser_pages


def log_in(page, password):
    page.get_by_test_id("password").fill(password)
    page.get_by_test_id("connect").click()
    expect(page.get_by_text("Every sense is labelled")).to_be_visible()
    return page


def play_button(page, name):
    question = page.get_by_text(saved_queries()[name].question, exact=True).first
    return question.locator("xpath=following-sibling::figure[1]//i")


def assert_the_guide_works(page):
    play_button(page, "neighbourhood").click()
    drawing = page.get_by_test_id("frame").first
    for name, label in [("future.n.01", Label.FUTURE), ("past.n.01", Label.PAST)]:
        circle = drawing.locator("g.node", has_text=name).locator("circle.b-outline")
        expect(circle).to_have_attribute("fill", COLOURS[label])
    page.get_by_test_id("guideNextSlide").click()
    play_button(page, "senses").click()
    expect(page.get_by_test_id("frame").first).to_contain_text("tomorrow.n.01")


def test_neo4js_own_port_keeps_the_guide_at_any_address_and_after_many_queries(built, open_page):
    url = built.local.browser_url.replace("http://localhost", "http://127.0.0.1")
    page = log_in(open_page(url), built.local.password())
    expect(page.get_by_text("tempocut browse").first).to_be_visible()
    for _ in range(16):
        play_button(page, "cite").dispatch_event("click")
    assert_the_guide_works(page)
    expect(page.get_by_text("ERROR", exact=True)).to_have_count(0)


def test_browser_holds_the_dashboards_for_a_users_own_server(small, site, open_page):
    page = open_page(site, width=1800)
    page.goto(page.get_by_role("link", name="Neo4j Browser").evaluate("link => link.href"))
    expect(page.get_by_text("tempocut server password")).to_be_visible()
    log_in(page, small.local.password())
    dashboards = page.frame_locator("iframe[title*=dashboards]")
    expect(dashboards.locator(".bars").first).to_contain_text("nouns")
    expect(dashboards.get_by_role("link", name="Full window")).to_be_visible()
    assert_the_guide_works(page)


@pytest.mark.parametrize("dashboards", [False, True])
def test_every_saved_query_is_on_a_page(dashboards):
    guide = browser_pages(dashboards=dashboards)["guide.html"].replace("&#39;", "'")
    assert [name for name, query in saved_queries().items() if query.question not in guide] == []
