"""`tempocut.orient` beside bare spaCy, which only tags and parses.

    uv run --group benchmarks benchmarks/orient.py [TIMEML_FOLDER]

With no folder, the texts are made of WordNet's example sentences.
"""

from functools import partial

from annotate import DATE, beside_spacy, sample_texts
from threadpoolctl import threadpool_limits

from tempocut import orient

if __name__ == "__main__":
    with threadpool_limits(1):
        beside_spacy(partial(orient, date=DATE), sample_texts())
