"""What a correction does: the labels that it flips, and the seeds that it puts in doubt."""

from dataclasses import dataclass

import numpy as np

from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import Model, constraints, cut_labels
from tempocut.wordnet.model import Rows

# A background seed next to a corrected sense is usually still right. It is in doubt only if the
# correction takes away this share of its margin.
_DOUBT_THRESHOLD = 0.25


@dataclass(frozen=True, eq=False)
class CorrectionEffect:
    """The synset's own new `label`, the other `rows` that flip, and the seeds put in doubt."""

    label: int
    rows: Rows
    before: Labels
    after: Labels
    doubted: Rows


def preview(
    model: Model, seeds: Labels, manual: Labels, labels: Labels | None, row: int, label: int
) -> CorrectionEffect:
    """Return what the next solve would change if `row` were corrected to `label`.

    `NO_LABEL` clears its correction. `labels` are those of a solve with `manual` as it stands, or
    None to compute them here.
    """
    before = cut_labels(model, constraints(seeds, manual)) if labels is None else labels
    proposed = manual.copy()
    proposed[row] = label
    after = cut_labels(model, constraints(seeds, proposed))
    flipped = np.flatnonzero(before != after).astype(np.int32)
    flipped = flipped[flipped != row]
    overturned = label not in (NO_LABEL, before[row])
    doubted = _doubted(model, seeds, proposed, row, before[row]) if overturned else flipped[:0]
    return CorrectionEffect(int(after[row]), flipped, before[flipped], after[flipped], doubted)


def _doubted(model: Model, seeds: Labels, manual: Labels, row: int, overturned: int) -> Rows:
    """Return the neighbouring seeds that have the overturned label, the most closely tied first."""
    first_cut, (edges, others) = model.cuts[0], model.edges_at(row)
    pull = 2 * first_cut.weights[edges]
    in_doubt = (seeds[others] == overturned) & (manual[others] == NO_LABEL)
    if overturned == model.scheme.background_number:
        margins = first_cut.evidence if model.held_out is None else model.held_out[0]
        in_doubt &= pull > -_DOUBT_THRESHOLD * margins[others]
    return np.take(others[in_doubt], np.argsort(-pull[in_doubt], kind="stable"))
