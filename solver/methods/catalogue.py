"""The methods that label senses, by name."""

from collections.abc import Callable
from dataclasses import replace

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Model
from tempocut.solver.learning.folds import held_out_margins
from tempocut.solver.seeds import require_every_class
from tempocut.wordnet.model import Wordnet

Learner = Callable[[Labels], Model]

METHODS = ("default", "mc1", "mc2", "svm", "rules", "twnl", "twnp", "twnh")


def method_name(method: str, scheme: Scheme = TEMPORAL) -> str:
    """Return a method's name as `METHODS` spells it, or refuse one that the scheme lacks."""
    name = method.strip().lower()
    if name not in METHODS:
        raise InputError(f"there is no method {method!r}; choose from {', '.join(METHODS)}")
    if name != "default" and scheme != TEMPORAL:
        raise InputError(f"the method {name} is only for the temporal scheme; use default")
    return name


def fit(method: str, wordnet: Wordnet, seeds: Labels, scheme: Scheme = TEMPORAL) -> Model:
    """Learn a method's capacities, and each seed's margins when that seed is held out.

    The same input gives the same model.
    """
    require_every_class(seeds, scheme)
    with collector_paused():
        learn = learner(method, wordnet, scheme)
        model = learn(seeds)
        if model.held_out is None:
            model = replace(model, held_out=held_out_margins(learn, seeds))
    return model


def learner(method: str, wordnet: Wordnet, scheme: Scheme = TEMPORAL) -> Learner:
    """Read a wordnet for a method once, and return the function that learns from any seeds."""
    # The learning libraries take a second to import, so import them only when they are needed.
    name = method_name(method, scheme)
    if name == "default":
        from tempocut.solver.methods.default import DefaultMethod

        return DefaultMethod(wordnet, scheme).fit
    if name == "rules":
        from tempocut.solver.methods.rules import RuleMethod

        return RuleMethod(wordnet).fit
    from tempocut.solver.methods.published import PublishedMethods
    from tempocut.solver.methods.seed_expansion import TempoWordNetMethods

    published = PublishedMethods(wordnet)
    growing = TempoWordNetMethods(wordnet, published.words)
    return {
        "mc1": published.fit_mc1,
        "mc2": published.fit_mc2,
        "svm": published.fit_svm_alone,
        "twnl": growing.fit_twnl,
        "twnp": growing.fit_twnp,
        "twnh": growing.fit_twnh,
    }[name]
