"""Remake the labels that look-ups use. Run it after any change to the default method or seeds.

uv run scripts/ship_labels.py
"""

from tempocut.api.wordnets import open_wordnet
from tempocut.lexicon.cache import SHIPPED_LABELS
from tempocut.lexicon.shipped import write_shipped
from tempocut.solver.recipes import Recipe, fit_and_cut

wordnet = open_wordnet(None)
_, labelling = fit_and_cut(wordnet, Recipe())
# In a checkout the package is a tree of links, and the file to replace is the link's target.
target = SHIPPED_LABELS.resolve()
write_shipped(wordnet, labelling, target)
counts = ", ".join(f"{count:,} {label}" for label, count in labelling.counts().items())
print(f"Wrote {target} ({target.stat().st_size:,} bytes): {counts}")
