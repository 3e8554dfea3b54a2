"""Write the graphs of earlier schemas that the migration's tests start from.

Run it with commit b7ca0c0 installed, or with 790bd9c and the argument 2. NEO4J_URI must name a
database that it may empty. Each file lists all nodes and relationships that the release left there.
"""

import base64
import gzip
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import neo4j

HERE = Path(__file__).parent
SCHEMA = int(sys.argv[1]) if sys.argv[1:] else 1
sys.path.insert(0, str(HERE.parent.parent))
from conftest import MADE_UP, SEEDS, write_wordnet  # noqa: E402

# The gloss of `barely` is WordNet 3.0's, which the release cut up wrongly.
WORDS = f"""{MADE_UP.strip()}
sneeze | v | breathe out with a bang |
sleep | v | be at rest with shut eyes |
barely | r | {(HERE / "barely.txt").read_text().strip()} |
"""
FILES = {
    "rows.csv": "date,text\n2021-03-10,He sneezed on Monday.\n"
    "2021-03-10,She will sleep next week.\n"
    "2021-03-10,Thanks!\n2021-03-10,Thanks!\n",
    "posts.csv": "id,date,text\n1,2021-03-10,I sneezed yesterday.\n3,2021-03-10,Thanks!\n",
    "seeds.csv": "synset,label\n"
    + "".join(f"{name},{label}\n" for label, names in SEEDS.items() for name in names),
}
USERS_WORK = """
MATCH (table:Synset {name: 'table.n.01'}), (first:Document {text: 'He sneezed on Monday.'}),
      (week:Time {text: 'next week'}), (sleep:Event {text: 'sleep'}),
      (:Document {text: 'I sneezed yesterday.'})-->()-->(sneezed:Event)
SET table.definition = 'my own words', table:Checked, first.note = 'mine', week.value = '2021-W12'
CREATE (:Note {text: 'mine'})-[:ABOUT]->(table), (sleep)-[:TLINK {type: 'AFTER'}]->(sneezed),
       (:ForeignWord {lemma: 'aujourd’hui', lang: 'fra'})-[:SENSE {form: 'aujourd’hui'}]->(table),
       (:Document {id: '1', key: 'own', text: 'A user’s own'})
"""
LMF_WORK = "MATCH (s:Synset {id: 'x-era'}) SET s.name = 'my.era'"


def tempocut(*arguments, **options):
    command = [sys.executable, "-c", "from tempocut.cli import main; main()", *map(str, arguments)]
    subprocess.run(command, check=True, text=True, **options)


def typed(properties):
    """JSON has no bytes and no moments."""
    return {
        name: {"bytes": base64.b64encode(value).decode()} if isinstance(value, bytes)
        else {"datetime": value.iso_format()} if isinstance(value, neo4j.time.DateTime)
        else value
        for name, value in properties.items()
    }  # fmt: skip


def save(run, name):
    nodes = [node for (node,) in run("MATCH (n) RETURN n ORDER BY id(n)").records]
    place = {node.element_id: at for at, node in enumerate(nodes)}
    links = run("MATCH ()-[r]->() RETURN r ORDER BY id(r)").records
    graph = {
        "nodes": [[sorted(node.labels), typed(node)] for node in nodes],
        "links": [[*(place[n.element_id] for n in r.nodes), r.type, typed(r)] for (r,) in links],
    }
    target = HERE.with_name(f"schema_{SCHEMA}") / f"{name}.json.gz"
    target.write_bytes(gzip.compress(json.dumps(graph).encode(), mtime=0))


if __name__ == "__main__":
    folder = Path("/tmp/tempocut-schema-1")
    words = write_wordnet(folder / "wordnet", WORDS, "1.0")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    login = ("neo4j", os.environ["NEO4J_PASSWORD"])
    with neo4j.GraphDatabase.driver(os.environ["NEO4J_URI"], auth=login) as driver:
        run = driver.execute_query
        run("MATCH (n) DETACH DELETE n")
        solve = ("--seeds", folder / "seeds.csv", "--method", "mc1")
        tempocut("build", "--wordnet", words, *solve)
        tempocut("correct", "offing.n.01", "past", "--by", "ann", "--note", "it's gone")
        tempocut("solve", *solve)
        tempocut("annotate", folder / "rows.csv", "--to-neo4j")
        tempocut("annotate", folder / "posts.csv", "--to-neo4j")
        tempocut("annotate", "-", "--date", "2021-03-10", "--to-neo4j", input="See you tomorrow.")
        run(USERS_WORK)
        if SCHEMA == 2:
            tempocut("correct", "bode.v.01", "past", "--by", "bo")
            tempocut("correct", "bode.v.01", "--undo", "--by", "bo")
            tempocut("correct", "pebble.n.01", "present", "--by", "bo")
        save(run, "wndb")
        run("MATCH (n) DETACH DELETE n")
        tempocut("load", "--wordnet", HERE / "capitals.xml")
        run(LMF_WORK)
        save(run, "lmf")
    shutil.rmtree(folder)
