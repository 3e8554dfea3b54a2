"""Solving in Neo4j: read the graph, train if anything has changed, cut, and write the labels."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, replace

import numpy as np

from tempocut.api.changes import list_changes
from tempocut.api.connection import connect, is_local
from tempocut.api.results import Change, Solved
from tempocut.api.scheme_labels import export_of_last_run
from tempocut.common.collector import collector_paused
from tempocut.common.errors import OptionError
from tempocut.common.progress import log, step
from tempocut.common.schemes import TEMPORAL, Scheme, scheme_name
from tempocut.common.wording import counted
from tempocut.cypher.address import Server
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.job import Job, exclusive_job
from tempocut.cypher.stored_schemes import find_scheme, list_schemes, refuse_clashing_name
from tempocut.cypher.synsets import synsets_returned_by
from tempocut.lexicon.labelling import Labelling, Labels
from tempocut.solver.hierarchy import (
    constraints,
    cut_hierarchy,
    label_synsets,
    method_verdicts,
    training_labels,
)
from tempocut.solver.methods.catalogue import method_name
from tempocut.solver.recipes import Recipe, RecipeRequest, SeedSources, fit_and_cut
from tempocut.solver.store.corrections import pull_corrections, warn_of_stray_corrections
from tempocut.solver.store.fingerprints import inputs_fingerprint
from tempocut.solver.store.history import record_outside_corrections
from tempocut.solver.store.local_labels import keeping_local_labels, remember_own_senses
from tempocut.solver.store.pull import PulledGraph, report_problems
from tempocut.solver.store.runs import last_finished_run, last_recipe, read_run, recording_run
from tempocut.solver.store.samples import score_samples
from tempocut.solver.store.stored_model import StoredModel, find_model, read_model, write_model
from tempocut.solver.store.synset_labels import SynsetLabels, pull_labels, write_labels
from tempocut.wordnet.model import Rows, Wordnet
from tempocut.wordnet.spellings import parse_nltk_names

Progress = Callable[[str, float], object]


@dataclass(frozen=True, eq=False)
class Solution:
    """New labels, the recipe and model that gave them, and the `rows` that must be written."""

    recipe: Recipe
    stored: StoredModel
    labelling: Labelling
    rows: Rows
    learned: bool
    wordnet: Callable[[], Wordnet] | None = None
    within: str | None = None
    added: Sequence[int] = ()


def _ignore_progress(stage: str, share: float) -> None:
    pass


@collector_paused()
def solve(
    *,
    scheme: str = TEMPORAL.name,
    seeds: SeedSources | None = None,
    background: str | None = None,
    method: str | None = None,
    within: str | None = None,
    dry_run: bool = False,
    encoding: str | None = None,
    nltk_names: str | None = None,
    progress: Progress | None = None,
    server: Server | None = None,
) -> Solved:
    """Label every synset from the seeds and corrections, and store the labels as a new run.

    Arguments:
        scheme: The name of the label scheme. A new name with `seeds` creates a scheme.
        seeds: A table of synsets and labels, "shipped" for the built-in seeds, or a list of these.
            By default, the last run's. For your own scheme, the table defines its labels.
        background: In your own scheme, the label for everything else. By default, "none".
        method: default, mc1, mc2, svm, rules, twnl, twnp or twnh. By default, the last run's.
        within: A Cypher query. Only the synsets that it returns are solved again, with the last
            run's model. All other labels stay as they are.
        dry_run: Report what would change, and write nothing.
        encoding: The seed file's encoding, if not UTF-8, UTF-16 or Windows-1252.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        progress: Called with the name of each stage and the share of the work done, from 0 to 1.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A `Solved`, with the number of synsets that have each label and the labels that changed.

    Raises:
        InputError: The seeds, a correction or an option is not valid.
        DatabaseError: Neo4j cannot be reached, or holds no wordnet.
        BusyError: Another job is writing to the database.

    Example:
        >>> solved = tempocut.solve(scheme="sentiment", seeds="mine.csv", background="neutral")
    """
    if within is not None and (seeds or method or background):
        raise OptionError(
            "a subgraph is solved with the last run's model",
            "leave out {seeds}, {background} and {method}, or {within}",
        )
    request = RecipeRequest(
        method and method_name(method),
        seeds,
        encoding,
        parse_nltk_names(nltk_names),
        scheme_name(scheme),
        background,
    )
    progress = progress or _ignore_progress
    with connect(server) as database, nullcontext() if dry_run else exclusive_job(database) as job:
        progress("Pulling the graph", 0.0)
        if within is None:
            require_state(database, labels=False)
            last = stored_recipe(database, request)
            graph = pull_graph(database, job)
            recipe = request.recipe(lambda: graph.wordnet, last)
            solution = solve_graph(database, graph, recipe, progress)
        else:
            solution = _solve_within(database, find_scheme(database, scheme), within)
        progress("Writing labels", 0.9)
        solved = save_solution(database, job, solution)
    progress("Done", 1.0)
    return solved


def stored_recipe(database: Database, request: RecipeRequest) -> Recipe | None:
    """Return the scheme's last recipe. For a new scheme, check its name and return None."""
    if request.seeds and request.scheme not in list_schemes(database):
        refuse_clashing_name(database, request.scheme)
        return None
    scheme = find_scheme(database, request.scheme)
    return last_recipe(database, scheme, seeds_matter=not request.seeds)


def pull_graph(database: Database, job: Job | None) -> PulledGraph:
    """Read and check the graph. Meanwhile, another thread compiles the minimum cut."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(_compile_cut)
        graph = PulledGraph(database, require_state(database, labels=False))
    report_problems(database, job, graph)
    return graph


def solve_graph(
    database: Database, graph: PulledGraph, recipe: Recipe, progress: Progress = _ignore_progress
) -> Solution:
    """Cut with the stored model if its inputs have not changed. Otherwise train a new one."""
    scheme = recipe.scheme
    warn_of_stray_corrections(database, scheme)
    manual = pull_corrections(database, graph.row_of_id, scheme)
    has_labels = require_state(database, labels=False, scheme=scheme).run is not None
    with ThreadPoolExecutor(1) as pool:
        pulling = has_labels and pool.submit(pull_labels, database, graph.row_of_id, scheme)
        inputs = inputs_fingerprint(graph.fingerprint, recipe, manual)
        stored = find_model(database, scheme)
        known = stored.row_of_id if stored and has_labels else graph.row_of_id
        added = [row for synset, row in graph.row_of_id.items() if synset not in known]
        if stored and stored.inputs == inputs:
            progress("Cutting", 0.8)
            with step("Cutting"):
                labelling, learned = label_synsets(stored.model, stored.seeds, manual), False
        else:
            progress("Computing capacities", 0.3)
            (stored, labelling), learned = learn(graph.wordnet, recipe, manual, inputs), True
        before = pulling.result() if pulling else SynsetLabels.absent(len(manual), scheme)
    rows = SynsetLabels.of(labelling).differing_rows(before)
    return Solution(recipe, stored, labelling, rows, learned, lambda: graph.wordnet, added=added)


def learn(
    wordnet: Wordnet, recipe: Recipe, manual: Labels, inputs: str
) -> tuple[StoredModel, Labelling]:
    """Fit and cut, and return the model in the form in which it is stored."""
    model, labelling = fit_and_cut(wordnet, recipe, manual)
    return StoredModel(model, wordnet.synsets.id, labelling.seeds, inputs), labelling


def save_solution(database: Database, job: Job | None, solution: Solution) -> Solved:
    """Write a solution as a new run, and report it. With no `job` it is a dry run."""
    recipe, stored, labelling = solution.recipe, solution.stored, solution.labelling
    state = require_state(database, labels=False, scheme=recipe.scheme)
    last = last_finished_run(database, state, stored.row_of_id)
    changes: tuple[Change, ...] = ()
    if last:
        changes = list_changes(database, stored.ids, last, labelling, stored.inputs, solution.added)
    solved = Solved(
        recipe.method,
        labelling.counts(),
        written=len(solution.rows),
        changes=changes,
        seeds=recipe.seeds.title,
        learned=solution.learned,
        scheme=recipe.scheme.name,
        previous_run=last.number if last else None,
    )
    if not job:
        return solved
    local = is_local(database.server)
    settings = {} if solution.within is None else {"within": solution.within}
    with (
        keeping_local_labels(database, solution.wordnet, labelling) if local else nullcontext(),
        recording_run(job, state, recipe, stored, labelling, settings, solution.added) as run,
    ):
        record_outside_corrections(job, recipe.scheme)
        score_samples(database, recipe.scheme)
        write_model(job, stored)
        write_labels(job, stored.ids, SynsetLabels.of(labelling), solution.rows)
    export_of_last_run.cache_clear()
    if recipe.scheme == TEMPORAL:
        remember_own_senses(database, is_local=local)
    return replace(solved, run=run)


def _solve_within(database: Database, scheme: Scheme, within: str) -> Solution:
    state = require_state(database, labels=True, scheme=scheme)
    warn_of_stray_corrections(database, scheme)
    ids = synsets_returned_by(database, within)
    stored = read_model(database, scheme)
    last = read_run(database, state, 0, stored.row_of_id)
    rows = np.array(sorted(map(stored.row, ids)), np.int32)
    manual = pull_corrections(database, stored.row_of_id, scheme)
    fixed, used = last.labels.copy(), last.manual.copy()
    fixed[rows], used[rows] = constraints(stored.seeds, manual)[rows], manual[rows]
    if waiting := int(np.count_nonzero(manual != used)):
        log.warning("This leaves %s outside the subgraph unapplied", counted(waiting, "correction"))
    verdicts = method_verdicts(stored.model, training_labels(scheme, stored.seeds, last.manual))
    labels, scores = cut_hierarchy(stored.model, fixed)
    labelling = Labelling(labels, scores, stored.seeds, used, *verdicts, scheme)
    recipe = last_recipe(database, scheme)
    return Solution(recipe, stored, labelling, rows, False, within=within)


def _compile_cut() -> None:
    """Compile the minimum cut, or load it from Numba's cache, by using it."""
    from tempocut.solver.flow.cut import minimum_cut

    minimum_cut([np.inf, 0.5, 0], [0, 0, np.inf], np.array([[0, 1], [1, 2]], np.int32), [1.5, 1])
