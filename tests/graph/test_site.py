import csv
import mimetypes
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import requests

import tempocut
from tempocut.workbench.dashboards.solving import SolveQueue
from tempocut.workbench.site import serve_site


def test_a_list_shows_its_total_and_its_download_has_every_row(small, site):
    small.cypher("""UNWIND range(1, 120) AS n
        CREATE (:Synset {id: 'x' + n, name: 'x' + n, temporal: 'future', pos: 'v'})""")
    total = small.value("MATCH (s:Synset {temporal: 'future', pos: 'v'}) RETURN count(s)")
    root = site.partition("/?")[0]
    with requests.Session() as client:
        client.get(site)
        page = client.get(f"{root}/senses?label=future&pos=v&skip=50").text
        table = client.get(f"{root}/rows/labelled.csv?label=future&pos=v&skip=50&limit=50")
    assert f"100 of {total}" in page
    assert len(list(csv.DictReader(table.content.decode("utf-8-sig").splitlines()))) == total


def test_an_unknown_address_gets_a_page_and_a_pasted_address_is_a_token(own, site):
    root = site.partition("/?")[0]
    with requests.Session() as client:
        client.get(f"{root}/annotate", params={"token": f" {site} "}).raise_for_status()
        for path in ["/nowhere", "/static/none.js", "/solve"]:
            answer = client.get(root + path)
            assert answer.status_code in (404, 405) and "There is no page" in answer.text


def test_a_huge_request_is_refused_before_it_is_read(site):
    address = urlsplit(site)
    for header, value, status in [
        ("Content-Length", 200 * 2**20, 413),
        ("Transfer-Encoding", "chunked", 411),
    ]:
        with closing(HTTPConnection(address.netloc, timeout=30)) as client:
            client.putrequest("POST", f"/annotate?{address.query}")
            client.putheader(header, value)
            client.endheaders()
            assert client.getresponse().status == status


def test_scripts_keep_their_type_whatever_the_system_calls_them(own):
    mimetypes.add_type("text/plain", ".js")
    with pytest.raises(SystemExit):
        serve_site(own.server, "127.0.0.1", 0, None, lambda *_: sys.exit())
    assert mimetypes.guess_type("review.js")[0] == "text/javascript"


def test_a_solve_that_is_asked_for_during_another_applies_the_newer_correction(small):
    def wait_until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    with tempocut.Connection(small.server) as neo4j:
        solves = SolveQueue(neo4j)
        first = solves.request("temporal")
        wait_until(lambda: first.share or not first.running)
        tempocut.correct("goose.n.01", "past", server=neo4j)
        second = solves.request("temporal")
        wait_until(lambda: not second.running)
    assert (first.run, second.run) == (2, 3)
    assert small.value("MATCH (s {name: 'goose.n.01'}) RETURN s.temporal") == "past"
