"""Remake WordNet 3.0's sense vectors, which takes two minutes.

uv run scripts/ship_vectors.py

Every new copy adds 23 MB to the repository. New axes also invalidate users' cached vectors (raise
the number in that file's name), the shipped labels and the sense tagger.
"""

import numpy as np

from tempocut.lexicon.vectors import senses
from tempocut.lexicon.vectors.encoder import open_encoder
from tempocut.wordnet.reading import princeton

# The best step, in standard deviations, for quantising a normal distribution to 16 levels.
STEP = 0.335

synsets = princeton().synsets
texts = list(map(senses.gloss_text, synsets.lemmas, synsets.definition))
encoded = np.array([open_encoder().text_vector(text) for text in texts])
variances, directions = (part[..., ::-1] for part in np.linalg.eigh(np.cov(encoded.T)))
np.savez(
    senses.SHIPPED_AXES.resolve(),
    mean=encoded.mean(axis=0),
    directions=directions.astype(np.float16),
    steps=STEP * np.sqrt(variances.clip(1e-8), dtype=np.float32),
)
keys, firsts = np.unique(senses.text_keys(texts), return_index=True)
rows = np.empty(len(keys), senses.SHIPPED_ROW)
rows["key"], rows["packed"] = keys, senses.axes().pack(encoded[firsts])
np.save(senses.SHIPPED_VECTORS.resolve(), rows)
