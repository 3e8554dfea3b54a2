import csv

import requests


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
