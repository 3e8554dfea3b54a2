import numpy as np

from tempocut.api.methods import fit
from tempocut.lexicon.opening import SHIPPED_LABELS
from tempocut.lexicon.shipped import SHIPPED_DECIMALS, read_shipped
from tempocut.solver.hierarchy import cut_hierarchy
from tempocut.solver.seeds import read_seeds

ROUNDING = 2 / 10**SHIPPED_DECIMALS
# Other processors sum in another order, so the learners stop at slightly different weights.
OTHER_PROCESSORS = 0.005
STALE = "the shipped labels are stale; run `uv run scripts/ship_labels.py`"


def test_the_shipped_labels_are_the_default_builds(princeton30):
    _, shipped = read_shipped(SHIPPED_LABELS)
    seeds = read_seeds(princeton30)
    labels, scores = cut_hierarchy(fit("default", princeton30, seeds), seeds)
    assert (shipped.seeds == seeds).all(), STALE
    assert (shipped.labels == labels).all(), STALE
    assert np.abs(shipped.scores - scores).max() <= ROUNDING + OTHER_PROCESSORS, STALE
