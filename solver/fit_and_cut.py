"""From a wordnet, seeds and corrections to labels, with no server."""

import numpy as np

from tempocut.common.progress import step
from tempocut.lexicon.labelling import NO_LABEL, Labelling, Labels
from tempocut.solver.hierarchy import Model, label_synsets, training_labels
from tempocut.solver.methods.catalogue import fit
from tempocut.solver.recipes import Recipe
from tempocut.wordnet.model import Wordnet


def fit_and_cut(
    wordnet: Wordnet, recipe: Recipe, manual: Labels | None = None
) -> tuple[Model, Labelling]:
    """Learn a recipe's capacities, and cut with its seeds and the `manual` corrections fixed.

    Raises `InputError` if a label has too few seeds. To cut again with the same model, call
    `label_synsets`.

    >>> model, labelling = fit_and_cut(wordnet, Recipe())
    """
    scheme = recipe.scheme
    seeds = recipe.seeds.labels(wordnet, scheme)
    if manual is None:
        manual = np.full_like(seeds, NO_LABEL)
    with step("Computing capacities"):
        model = fit(recipe.method, wordnet, training_labels(scheme, seeds, manual), scheme)
    with step("Cutting"):
        return model, label_synsets(model, seeds, manual)
