"""Another language's words, joined to the loaded synsets."""

import io
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from tempocut.common.atomic import atomic_path
from tempocut.common.folders import home_folder
from tempocut.common.progress import step
from tempocut.cypher.job import Columns, Job
from tempocut.files.tables import write_delimited
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.omw import TabWord


def write_foreign_words(job: Job, wordnet: Wordnet, senses: Sequence[ForeignSense]) -> None:
    """Add the senses that are not there yet. Running it again completes an interrupted job."""
    by_word: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for sense in senses:
        synset = wordnet.synsets.id[sense.synset]
        by_word.setdefault((sense.lemma, sense.language), []).append((synset, sense.form))
    columns: Columns = {"word": list(by_word), "senses": list(by_word.values())}
    with step("Writing words", len(by_word)) as advance:
        job.write_columns("merge_foreign_words", columns, advance)


def save_left_over_words(words: Sequence[TabWord], name: str) -> Path:
    """List the words that found no synset in a file, without overwriting a different list."""
    table = io.StringIO(newline="")
    write_delimited(table, [("synset", "lang", "lemma"), *words], "\t")
    contents = table.getvalue().encode()
    stems = (f"left-over-{name}" + (f"-{number}" if number > 1 else "") for number in count(1))
    paths = (home_folder() / f"{stem}.tsv" for stem in stems)
    path = next(path for path in paths if not path.exists() or path.read_bytes() == contents)
    with atomic_path(path) as draft:
        draft.write_bytes(contents)
    return path
