"""The questions for a user's scheme, and those of a blind sample, as rows of a sheet."""

from collections.abc import Collection
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from tempocut.common.collector import collector_paused
from tempocut.common.progress import log
from tempocut.common.schemes import Scheme
from tempocut.cypher.database import Database, Row
from tempocut.cypher.graph_state import require_state
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import constraints
from tempocut.solver.store.corrections import pull_corrections
from tempocut.solver.store.pull import PulledGraph
from tempocut.solver.store.runs import last_recipe
from tempocut.solver.store.samples import open_sample, start_sample

if TYPE_CHECKING:
    from tempocut.solver.teaching import Round


class Teaching:
    """Chooses the questions for a user's scheme. It takes seconds to make, so keep it.

    Make another when the wordnet changes.
    """

    @collector_paused()
    def __init__(self, database: Database, scheme: Scheme) -> None:
        # Imported late, because a blind sample does not need scikit-learn.
        from tempocut.solver.teaching import Teacher

        self.scheme = scheme
        self.wordnet = PulledGraph(database, require_state(database, labels=False)).wordnet
        self._seeds = lru_cache(1)(lambda choice: choice.labels(self.wordnet, scheme))
        self._teacher = Teacher(self.wordnet, scheme)

    def next_round(
        self, database: Database, count: int, skip: Collection[str] = ()
    ) -> tuple[Labels, "Round", dict[str, str]]:
        """Return the known labels, a model trained on them, and each question's reason by id.

        Senses that a user added are asked first. The ids in `skip` are left out. So are a blind
        sample's senses, because a question shows the model's guess.
        """
        row_of, seeds = self.wordnet.row_of_id, last_recipe(database, self.scheme).seeds
        known = constraints(self._seeds(seeds), pull_corrections(database, row_of, self.scheme))
        sample = open_sample(database, self.scheme)
        skipped = {*skip, *(sample.waiting if sample else ())} & row_of.keys()
        this_round = self._teacher.next_round(known, count, [row_of[id] for id in skipped])
        added = (row["id"] for row in database.read("list_own_senses", scheme=self.scheme))
        reasons = {id: "new sense" for id in added if id in row_of and id not in skipped}
        for row in this_round.questions.tolist():
            reasons.setdefault(self.wordnet.synsets.id[row], "unsure")
        return known, this_round, dict(islice(reasons.items(), count))

    def questions(self, database: Database, count: int) -> list[Row]:
        """Return the senses whose answers would teach most, given every decision so far."""
        row_of, labels = self.wordnet.row_of_id, self.scheme.labels
        _, this_round, reasons = self.next_round(database, count)
        questions = []
        for found in database.read("describe_questions", ids=list(reasons)):
            row = row_of[found["synset"]]
            guess, scores = this_round.guesses[row], this_round.scores[row]
            rival = next(label for label in (-scores).argsort() if label != guess)
            opinion = {
                "name": found["name"],
                self.scheme.name: labels[guess],
                "rival": labels[rival],
                "rivalScore": round(float(scores[rival]), 2),
            }
            why = reasons[found["synset"]]
            reason = {"uses": found["uses"], "definition": found["definition"], "why": why}
            questions.append(opinion | reason | _answer_columns(found))
        return questions


def blind_questions(database: Database, scheme: Scheme, size: int) -> list[Row]:
    """Return the unanswered senses of a blind sample of the last run, with no hint of a label."""
    drawn = start_sample(database, scheme, size)
    waiting = f"{len(drawn.waiting):,}"
    log.info("The blind sample of run %s has %s left to answer", drawn.run, waiting)
    return [
        {
            "name": row["name"],
            "words": ", ".join(row["words"] or ()),
            "definition": row["definition"],
        }
        | {"examples": "; ".join(row["examples"] or ())}
        | _answer_columns(row)
        for row in database.read("describe_questions", ids=drawn.waiting)
    ]


def _answer_columns(question: Row) -> Row:
    return {"label": None, "note": None} | {
        key: question[key] for key in ("sense_key", "ili", "synset")
    }
