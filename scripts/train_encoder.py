"""Remake the encoder in `timeml/encoder/`.

    uv run --with torch,onnx,safetensors,huggingface-hub scripts/train_encoder.py \\
        TimeBank AQUAINT silver ewt-sentences.tsv nltk_data --work FOLDER

RoBERTa learns from the labels, and the encoder from RoBERTa. It takes about an hour on one core
with bfloat16 instructions. Each step leaves its result in FOLDER, and a later run goes on from
there. Afterwards, run fit_orientation.py, and remake the event and link models as
docs/timeml.md says.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import torch
from encoder_data import Corpora, Example, blend_with_labels
from encoder_fitting import Network, answers, train
from encoder_network import Student, Teacher

from tempocut.timeml.encoder.model import SHIPPED as ENCODER_FOLDER
from tempocut.timeml.orientation.labelled import Labelled
from tempocut.timeml.orientation.public_texts import read_public_texts

# Each round's learning rate at its start and its end.
TEACHER_RATES = ((6e-5, 3e-5), (5e-5, 2e-5), (4e-5, 1.5e-5), (3e-5, 0.0))
STUDENT_RATES = ((2.5e-4, 1.7e-4), (1.7e-4, 9e-5), (9e-5, 0.0))
SILVER_SENTENCES = {"tempeval3/AFP_": 2_000, "tempeval3/XIN_": 1_000}
REPEATED = 4_500  # How many labelled sentences the teacher's last round uses again.
# How many sentences of each corpus the teacher labels for the encoder.
UNLABELLED_SENTENCES = {
    "tempeval3/AFP_": 9_000,
    "tempeval3/XIN_": 4_000,
    "reuters/": 11_000,
    "abc/": 3_500,
    "ewt/": 6_000,
    "twitter_samples/": 5_000,
    "state_union/": 1_000,
    "europarl_raw/": 700,
    "brown/": 1_000,
    "qc/": 1_500,
}


def teacher_texts(corpora: Corpora, number: int) -> list[Labelled]:
    """Return a round's texts: events, sentence orientation, event orientation, then a mixture."""
    if number == 0:
        return corpora.gold() + corpora.sample(SILVER_SENTENCES)
    real = corpora.labelled("training")
    plain, with_sides = ([one for one in real if bool(one.sides) == has] for has in (False, True))
    if number == 1:
        return plain
    if number == 2:
        return with_sides + corpora.written()
    repeated = with_sides + corpora.gold() + corpora.written() + random.sample(plain, REPEATED)
    return corpora.labelled("disputed") + repeated


def student_examples(corpora: Corpora, teacher: Teacher) -> list[Example]:
    """Return sentences with the teacher's predictions as targets, blended with any labels."""
    # The model-written texts count twice: they are few, and no corpus covers their genres.
    known = corpora.labelled("training", "disputed") + 2 * corpora.written() + corpora.gold()
    seen = {one.text for one in known}
    new = [one for one in corpora.sample(UNLABELLED_SENTENCES) if one.text not in seen]
    examples = corpora.examples(known + new)
    return list(map(blend_with_labels, answers(teacher, examples), examples))


def run_round(
    network: Network,
    examples: Callable[[], Sequence[Example]],
    rates: tuple[float, float],
    checkpoint: Path,
) -> None:
    """Train for one round, or load its checkpoint if an earlier run left one."""
    if not checkpoint.exists():
        random.seed(checkpoint.name)
        train(network, examples(), rates)
        torch.save(network.state_dict(), checkpoint)
    network.load_state_dict(torch.load(checkpoint))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="the folder for checkpoints")
    options = parser.parse_args()
    options.work.mkdir(exist_ok=True)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    corpora = Corpora(read_public_texts(options.corpora))

    def teacher_examples(number: int) -> list[Example]:
        return corpora.examples(teacher_texts(corpora, number))

    if not (answered := options.work / "examples.pt").exists():
        teacher = Teacher()
        for number, rates in enumerate(TEACHER_RATES):
            checkpoint = options.work / f"teacher-{number}.pt"
            run_round(teacher, partial(teacher_examples, number), rates, checkpoint)
        random.seed(0)
        torch.save(student_examples(corpora, teacher), answered)
    examples = torch.load(answered, weights_only=False)
    student = Student(ENCODER_FOLDER)
    for number, rates in enumerate(STUDENT_RATES):
        run_round(student, lambda: examples, rates, options.work / f"student-{number}.pt")
    student.export()


if __name__ == "__main__":
    main()
