import numpy as np

from tempocut.lexicon.cache import SHIPPED_LABELS
from tempocut.lexicon.shipped import SHIPPED_DECIMALS, read_shipped
from tempocut.solver.recipes import Recipe, fit_and_cut

ROUNDING = 2 / 10**SHIPPED_DECIMALS
# Other processors sum in another order, so the learners stop at slightly different weights.
OTHER_PROCESSORS = 0.005
STALE = "the shipped labels are stale; run `uv run scripts/ship_labels.py`"


def test_the_shipped_labels_are_the_default_builds(princeton30):
    _, shipped = read_shipped(SHIPPED_LABELS)
    _, built = fit_and_cut(princeton30, Recipe())
    assert (shipped.seeds == built.seeds).all(), STALE
    assert (shipped.labels == built.labels).all(), STALE
    assert np.abs(shipped.scores - built.scores).max() <= ROUNDING + OTHER_PROCESSORS, STALE
