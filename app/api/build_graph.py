"""A build with Neo4j: load, and then solve every scheme that has no labels."""

from dataclasses import replace as with_fields
from functools import partial

import numpy as np

from tempocut.api.connection import connect, is_local, local_server
from tempocut.api.load import load_read_wordnet
from tempocut.api.results import Solved
from tempocut.api.solve import (
    Solution,
    learn,
    pull_graph,
    save_solution,
    solve_graph,
    stored_recipe,
)
from tempocut.common.errors import DownloadError, InputError
from tempocut.common.progress import log
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.address import Server
from tempocut.cypher.graph_state import read_state, require_state
from tempocut.cypher.job import Job, exclusive_job
from tempocut.cypher.stored_schemes import list_schemes
from tempocut.lexicon.labelling import NO_LABEL
from tempocut.lexicon.vectors.senses import sense_vectors
from tempocut.loader.wordnet_load import importer_inputs
from tempocut.solver.recipes import Recipe, RecipeRequest
from tempocut.solver.store.fingerprints import inputs_fingerprint, wordnet_fingerprint
from tempocut.solver.store.runs import last_recipe
from tempocut.solver.store.synset_labels import SynsetLabels
from tempocut.wordnet.model import Wordnet


def build_graph(
    wordnet: Wordnet, request: RecipeRequest, replace: bool, server: Server | None
) -> Solved:
    """Load the wordnet, solve the requested scheme, and report that run."""
    local, is_empty, last = is_local(server), True, None
    if not local or local_server().has_database:
        with connect(server) as database:
            is_empty, last = read_state(database) is None, stored_recipe(database, request)
    recipe = request.recipe(lambda: wordnet, last)
    # Check the seeds now, so that bad ones are refused before the slow load.
    recipe.seeds.labels(wordnet, recipe.scheme)
    if replace and recipe.method == "default":
        # New definitions may need a download. If it fails, the old wordnet must still be there.
        sense_vectors(wordnet)
    first = _solve_files(wordnet, recipe) if is_empty else None
    if first and local and recipe.scheme == TEMPORAL and _import_labelled(wordnet, first):
        first = with_fields(first, rows=first.rows[:0])
    load_read_wordnet(wordnet, replace=replace, server=server)
    with connect(server) as database, exclusive_job(database) as job:
        state = require_state(database, labels=False, scheme=recipe.scheme)
        if first and state.run is None:
            solved = with_fields(save_solution(database, job, first), written=len(wordnet.synsets))
        else:
            solution = solve_graph(database, pull_graph(database, job), recipe)
            solved = save_solution(database, job, solution)
        _solve_unlabelled_schemes(job)
    return with_fields(solved, browser_url=local_server().browser_url if local else None)


def _solve_files(wordnet: Wordnet, recipe: Recipe) -> Solution:
    """Solve from the wordnet's files, since an empty database has no edits or corrections."""
    none = np.full(len(wordnet.synsets), NO_LABEL, np.int8)
    inputs = inputs_fingerprint(wordnet_fingerprint(wordnet), recipe, none)
    stored, labelling = learn(wordnet, recipe, none, inputs)
    rows = np.arange(len(none), dtype=np.int32)
    return Solution(recipe, stored, labelling, rows, True, lambda: wordnet)


def _import_labelled(wordnet: Wordnet, solution: Solution) -> bool:
    """Create the local database with its labels by Neo4j's fast importer, unless it exists."""
    columns = SynsetLabels.of(solution.labelling).columns()
    columns[":LABEL"] = list(map(str.title, columns["temporal"]))
    return local_server().create_database(partial(importer_inputs, wordnet, labels=columns))


def _solve_unlabelled_schemes(job: Job) -> None:
    database, graph = job.database, None
    for scheme in list_schemes(database).values():
        if require_state(database, labels=False, scheme=scheme).run is None:
            graph = graph or pull_graph(database, job)
            try:
                solution = solve_graph(database, graph, last_recipe(database, scheme))
            except (InputError, DownloadError) as error:
                log.warning("The scheme %s has no labels yet: %s", scheme.name, error)
                continue
            run = save_solution(database, job, solution).run
            log.info("Solved the scheme %s too, in its run %s", scheme.name, run)
