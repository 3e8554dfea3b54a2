"""The questions for a user's scheme, and those of a blind sample, as rows of a sheet."""

from collections.abc import Collection

from tempocut.common.collector import collector_paused
from tempocut.common.progress import log
from tempocut.common.schemes import Scheme
from tempocut.cypher.database import Database, Row
from tempocut.cypher.graph_state import require_state
from tempocut.solver.hierarchy import constraints
from tempocut.solver.store.corrections import pull_corrections
from tempocut.solver.store.pull import pull_wordnet
from tempocut.solver.store.runs import last_recipe
from tempocut.solver.store.samples import open_sample, start_sample


class Teaching:
    """Chooses the questions for a user's scheme. It takes seconds to make, and then keeps no state.

    Make another when the wordnet or the scheme's seeds change.
    """

    @collector_paused()
    def __init__(self, database: Database, scheme: Scheme) -> None:
        # This brings in scikit-learn, which a blind sample has no need of.
        from tempocut.solver.teaching import Teacher

        self.scheme = scheme
        self.wordnet = pull_wordnet(database, require_state(database, labels=False))
        self.seeds = last_recipe(database, scheme).seeds.labels(self.wordnet, scheme)
        self.teacher = Teacher(self.wordnet, scheme)

    def questions(self, database: Database, count: int, skip: Collection[str] = ()) -> list[Row]:
        """Return the senses whose answers would teach most, given every decision so far.

        `skip` holds ids. A blind sample's senses are left out too, as a question shows its guess.
        """
        row_of, labels = self.wordnet.row_of_id, self.scheme.labels
        known = constraints(self.seeds, pull_corrections(database, row_of, self.scheme))
        sample = open_sample(database, self.scheme)
        skipped = [
            row_of[id] for id in (*skip, *(sample.waiting if sample else ())) if id in row_of
        ]
        lesson = self.teacher.lesson(known, count, skipped)
        ids = [self.wordnet.synsets.id[row] for row in lesson.questions.tolist()]
        questions = []
        for found in database.read("describe_questions", ids=ids):
            row = row_of[found["synset"]]
            guess, scores = lesson.guesses[row], lesson.scores[row]
            rival = next(label for label in (-scores).argsort() if label != guess)
            opinion = {
                "name": found["name"],
                self.scheme.name: labels[guess],
                "rival": labels[rival],
                "rivalScore": round(float(scores[rival]), 2),
            }
            reason = {"uses": found["uses"], "definition": found["definition"], "why": "unsure"}
            questions.append(opinion | reason | _answer_columns(found))
        return questions


def blind_questions(database: Database, scheme: Scheme, size: int) -> list[Row]:
    """Return the unanswered senses of a blind sample of the last run, with no hint of a label."""
    drawn = start_sample(database, scheme, size)
    waiting = f"{len(drawn.waiting):,}"
    log.info("%s senses of the blind sample of run %s wait for an answer", waiting, drawn.run)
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
