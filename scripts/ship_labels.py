"""Remake the labels that look-ups use. Run it after any change to the default method or seeds.

uv run scripts/ship_labels.py
"""

import numpy as np

from tempocut.api.methods import fit
from tempocut.lexicon.labelling import NO_LABEL, Labelling
from tempocut.lexicon.opening import SHIPPED_LABELS
from tempocut.lexicon.shipped import write_shipped
from tempocut.resources.wordnet30 import wordnet30_path
from tempocut.solver.hierarchy import cut_hierarchy
from tempocut.solver.seeds import read_seeds
from tempocut.wordnet.reading import read_wordnet

wordnet = read_wordnet(wordnet30_path())
seeds = read_seeds(wordnet)
labels, scores = cut_hierarchy(fit("default", wordnet, seeds), seeds)
labelling = Labelling(labels, scores, seeds, np.full_like(labels, NO_LABEL))
# In a checkout the package is a tree of links, and the file to replace is the link's target.
target = SHIPPED_LABELS.resolve()
write_shipped(wordnet, labelling, target)
counts = ", ".join(f"{count:,} {label}" for label, count in labelling.counts().items())
print(f"Wrote {target} ({target.stat().st_size:,} bytes): {counts}")
