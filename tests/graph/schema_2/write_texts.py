"""Write the graph of texts that `test_texts_read_anew.py` starts from.

Run it with commit 790bd9c installed, and with NEO4J_URI naming a database that it may empty.
"""

import os
import shutil
import sys
from pathlib import Path

import neo4j

HERE = Path(__file__).parent
FAULTS = HERE.parent.parent / "faults"
FILES = ("running-header.pdf", "two-columns.pdf", "footnote-marks.docx", "itinerary.eml")
MESSAGES = ("signature.eml", "plain-stub.eml", "chinese-reply.eml")
NOTES = """
MATCH (n) WHERE n:Document OR n:Time OR (n:Sentence AND n.text =~ '.*(keys|booked|Bids).*')
SET n.note = n.text
"""


def write_files(folder):
    folder.mkdir()
    for name in FILES:
        shutil.copy(FAULTS / name, folder)
    messages = (b"From ann\n" + (FAULTS / name).read_bytes() + b"\n" for name in MESSAGES)
    (folder / "inbox.mbox").write_bytes(b"".join(messages))
    (folder / "2015-08-26.md").write_bytes(b"We will ship tomorrow.\n")


if __name__ == "__main__":
    sys.path.insert(0, str(HERE.with_name("schema_1")))
    import write_fixtures as first

    folder = Path("/tmp/tempocut-schema-2")
    words = first.write_wordnet(folder / "wordnet", first.WORDS, "1.0")
    write_files(folder / "texts")
    login = ("neo4j", os.environ["NEO4J_PASSWORD"])
    with neo4j.GraphDatabase.driver(os.environ["NEO4J_URI"], auth=login) as driver:
        run = driver.execute_query
        run("MATCH (n) DETACH DELETE n")
        first.tempocut("load", "--wordnet", words)
        first.tempocut("annotate", folder / "texts", "--to-neo4j")
        run(NOTES)
        first.save(run, "../schema_2/texts")
    shutil.rmtree(folder)
