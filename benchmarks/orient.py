"""`tempocut.orient` beside bare spaCy, which only tags and parses, and beside its teacher.

    uv run --group benchmarks benchmarks/orient.py [TIMEML_FOLDER]

With no folder, the texts are made of WordNet's example sentences. The teacher takes part if
PyTorch is there: add `--with torch,safetensors,huggingface-hub`.
"""

import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from annotate import DATE, beside_spacy, sample_texts
from threadpoolctl import threadpool_limits
from timing import compare

from tempocut import orient
from tempocut.timeml.sentences import source_sentence_bounds

TEACHER_TEXTS = 20


def beside_teacher(texts: list[str]) -> None:
    """Time RoBERTa in bfloat16 and in batches. Its speed does not depend on its training."""
    sys.path.append(str(Path(__file__).parents[1] / "scripts"))
    import torch
    from encoder_data import Corpora
    from encoder_fitting import answers
    from encoder_network import Teacher

    from tempocut.timeml.orientation.labelled import Labelled

    torch.set_num_threads(1)
    sentences = (text[start:end] for text in texts for start, end in source_sentence_bounds(text))
    examples = Corpora({}).examples(Labelled(text, DATE, "", "", ()) for text in sentences)
    peers = {"the teacher": partial(answers, Teacher(), examples)}
    compare(f"{len(texts)} documents", partial(orient, texts, DATE), peers, repeats=2)


if __name__ == "__main__":
    texts = sample_texts()
    with threadpool_limits(1):
        beside_spacy(partial(orient, date=DATE), texts)
        if find_spec("torch"):
            beside_teacher(texts[:TEACHER_TEXTS])
