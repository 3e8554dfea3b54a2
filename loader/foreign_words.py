"""Another language's words, joined to the loaded synsets."""

from collections.abc import Sequence

from tempocut.common.progress import step
from tempocut.cypher.job import Columns, Job
from tempocut.lexicon.foreign_words import ForeignSense
from tempocut.wordnet.model import Wordnet


def write_foreign_words(job: Job, wordnet: Wordnet, senses: Sequence[ForeignSense]) -> None:
    """Add the senses that are not there yet, so that a killed job is completed by another."""
    by_word: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for sense in senses:
        synset = wordnet.synsets.id[sense.synset]
        by_word.setdefault((sense.lemma, sense.language), []).append((synset, sense.form))
    columns: Columns = {"word": list(by_word), "senses": list(by_word.values())}
    with step("Writing words", len(by_word)) as advance:
        job.write_columns("merge_foreign_words", columns, advance)
