"""Remake the sense tagger's weights, which takes about four minutes on one core.

uv run scripts/train_tagger.py nltk_data/corpora/semcor

An instance must not find its own answer in the counts and centroids, or the network would trust
them more than it should on new text. So each fold's features are computed from the other folds.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
from scipy import linalg, sparse
from tagger_instances import Instance, example_texts, read_instances, semcor_text

from tempocut.lexicon.cache import open_lexicon
from tempocut.lexicon.sense import WordSense
from tempocut.lexicon.tagging.candidates import (
    CENTROID_COLUMNS,
    CENTROID_STEP,
    CENTROID_WIDTH,
    FEATURES,
    GLOSS_WIDTH,
    NUMBERS,
    describe,
)
from tempocut.lexicon.tagging.tagger import SHIPPED_NETWORK
from tempocut.lexicon.tagging.usage import CLASSES, SHIPPED_USAGE, Usage
from tempocut.lexicon.tagging.words import Vocabulary
from tempocut.lexicon.vectors.encoder import WIDTH, Vectors

FOLDS, HIDDEN, EPOCHS, BATCH, RATE, DROPOUT, DECAY = 6, 384, 3, 768, 1.5e-3, 0.15, 1.0
# A feature that is scaled down is learned slowly, which prevents overfitting to the centroids.
SCALES = np.ones(FEATURES, np.float32)
SCALES[:GLOSS_WIDTH], SCALES[CENTROID_COLUMNS], SCALES[-NUMBERS:], SCALES[-1] = 2, 0.15, 0.5, 0.1
CASE_FLAGS = 5
POS_OF_DIGIT = dict(zip("12345", "nvara", strict=True))
lexicon, random = open_lexicon(), np.random.default_rng(0)
vocabulary, listed_senses = Vocabulary(lexicon), cache(lexicon.senses)


def entry_of(key: str) -> tuple[str, str]:
    lemma, _, rest = key.partition("%")
    return lemma, POS_OF_DIGIT[rest[0]]


def has_sense(instance: Instance) -> bool:
    return bool(instance.keys and entry_of(instance.keys[0])[0])


def group_sums(names: Sequence[object], rows: Vectors) -> tuple[list, Vectors, Vectors, np.ndarray]:
    """Return the distinct names, their rows' sums and counts, and each row's group."""
    numbers: dict[object, int] = {}
    groups = np.array([numbers.setdefault(name, len(numbers)) for name in names])
    members = sparse.csr_array((np.ones(len(rows), np.float32), (groups, np.arange(len(rows)))))
    return list(numbers), members @ rows, members.sum(axis=1)[:, None], groups


def discriminant_axes(keys: Sequence[str], rows: Vectors) -> Vectors:
    """Return the directions that best tell a word's senses apart (Fisher's discriminant)."""
    _, sums, counts, sense = group_sums(keys, rows)
    _, word_sums, word_counts, word = group_sums(list(map(entry_of, keys)), rows)
    # Cap each sense's weight, so that common words do not dominate the axes.
    weights = np.minimum(1, 30 / counts[sense]) ** 0.5
    within = (rows - (sums / counts)[sense]) * weights
    total = (rows - (word_sums / word_counts)[word]) * weights
    noise = within.T @ within / (weights**2 * (1 - 1 / counts[sense])).sum()
    noise += 0.1 * noise.diagonal().mean() * np.eye(len(noise))
    return linalg.eigh(total.T @ total, noise)[1][:, -CENTROID_WIDTH:].astype(np.float32)


def count_usage(known: Sequence[Instance], projected: Vectors) -> Usage:
    """Count each form's parts of speech. Compute sense centroids, shrunk towards their word's."""
    classes: dict[str, list[int]] = defaultdict(lambda: [0] * len(CLASSES))
    for instance in known:
        for at, form in enumerate(instance.forms if instance.complete else ()):
            pos = entry_of(instance.keys[0])[1] if instance.keys and at == instance.right else "-"
            # Do not count a word that is only the start of the annotated phrase.
            if " " in form or at >= instance.right:
                classes[form][CLASSES.index(pos)] += 1
    tagged = list(filter(has_sense, known))
    rows = projected[[it.row + it.right for it in tagged]]
    keys, sums, counts, _ = group_sums([it.keys[0] for it in tagged], rows)
    shrinkage = counts / (counts + 2)
    _, totals, weights, word = group_sums(list(map(entry_of, keys)), shrinkage * sums / counts)
    word_means = (totals / group_sums(word, shrinkage)[1])[word]
    kept = weights[word, 0] > 1
    shifts, word_means = (shrinkage * (sums / counts - word_means))[kept], word_means[kept]
    centroids = np.pad(shifts / CENTROID_STEP, [(1, 0), (0, 0)]).round().clip(-127, 127)
    offsets = np.pad(-(shifts * (word_means + shifts / 2)).sum(axis=1), (1, 0))
    rows = {key: row for row, key in enumerate(np.array(keys)[kept].tolist(), 1)}
    return Usage(dict(classes), rows, centroids.astype(np.int8), offsets)


def senses_without(uses: Counter[str], lemma: str, pos: str) -> list[WordSense]:
    """Return a word's senses as WordNet would count and rank them without these uses."""
    senses, ranked, word = listed_senses(lemma, pos), [], lemma.replace(" ", "_") + "%"
    for rank, it in enumerate(senses):
        own = sum(uses[key] for key in it.sense.sense_keys if key.startswith(word))
        count, tie = max(it.tag_count - own, 0), random.uniform(-1, len(senses)) if own else rank
        ranked.append(((-count, tie), it._replace(tag_count=count)))
    return [sense for _, sense in sorted(ranked, key=lambda pair: pair[0])]


class Network(NamedTuple):
    """One hidden layer. `direct` is a skip connection to the centroid features' weights."""

    hidden: Vectors
    hidden_bias: Vectors
    out: Vectors
    out_bias: Vectors
    direct: Vectors

    def activations(self, contexts: Vectors) -> Vectors:
        """Return the hidden layer's values."""
        return np.maximum(contexts @ self.hidden + self.hidden_bias, 0)

    def feature_weights(self, contexts: Vectors, activations: Vectors) -> Vectors:
        """Return, for each context, the weight of each feature of a candidate."""
        weights = activations @ self.out + self.out_bias
        weights[:, CENTROID_COLUMNS] += contexts[:, : len(self.direct)] @ self.direct
        return weights


class Choices(NamedTuple):
    """Instances as arrays. Instance `i` has the candidates from `bounds[i]` to `bounds[i + 1]`."""

    instances: list[Instance]
    bounds: np.ndarray
    features: Vectors
    feature_row: np.ndarray
    context_row: np.ndarray
    is_right: np.ndarray


def build_choices(instances: Sequence[Instance], projected: Vectors, counted_texts: int) -> Choices:
    """List candidates with out-of-fold features. Drop instances that have no right candidate."""
    tables, candidates, kept, size = [], [], [], 0
    for fold in range(FOLDS):
        own = [it for it in instances if it.text // 3 % FOLDS == fold]
        usage = count_usage([it for it in instances if it.text // 3 % FOLDS != fold], projected)
        uses = Counter(key for it in own if it.text < counted_texts for key in it.keys)
        senses_of, described = cache(partial(senses_without, uses)), {}
        for form in dict.fromkeys(form for it in own for form in it.forms):
            senses, features, _ = describe(form, vocabulary.lemmas(form), senses_of, usage)
            described[form] = list(enumerate((it and it[1] for it in senses), size))
            tables.append(features * SCALES)
            size += len(features)
        for it in own:
            found = [
                (row, it.row + at, is_right(it, at, key))
                for at, form in enumerate(it.forms)
                for row, key in described[form]
                if (key or at == 0 if it.complete else key and at == it.right)
            ]
            if len(found) > 1 and any(right for *_, right in found):
                candidates.append(np.array(found, np.int32))
                kept.append(it)
    bounds = np.cumsum([0, *map(len, candidates)])
    return Choices(kept, bounds, np.vstack(tables), *np.vstack(candidates).T)


def is_right(instance: Instance, form: int, key: str | None) -> bool:
    if not (key and instance.keys):
        return not (key or instance.keys)
    is_fit = key in instance.keys or entry_of(instance.keys[0]) == ("", entry_of(key)[1])
    return is_fit and form == instance.right


def gradients(network: Network, inputs: Vectors, choices: Choices, batch: np.ndarray) -> tuple:
    """Return the gradient of the instances' mean log loss for each layer's weights and bias."""
    sizes = choices.bounds[batch + 1] - choices.bounds[batch]
    starts = np.cumsum(sizes) - sizes
    own = np.arange(sizes.sum()) + np.repeat(choices.bounds[batch] - starts, sizes)
    rows, stretch = np.unique(choices.context_row[own], return_inverse=True)
    features, x = choices.features[choices.feature_row[own]], inputs[rows].astype(np.float32)
    # Many texts have no capitals.
    x[random.random(len(x)) < DROPOUT, -CASE_FLAGS:] = 0
    kept = (random.random((len(x), HIDDEN), np.float32) >= DROPOUT) / np.float32(1 - DROPOUT)
    hidden = network.activations(x) * kept
    scores = np.einsum("ij,ij->i", features, network.feature_weights(x, hidden)[stretch])
    odds = np.exp(scores, dtype=float) * [np.ones(len(own)), choices.is_right[own]]
    chances, wanted = odds / np.add.reduceat(odds, starts, axis=1).repeat(sizes, axis=1)
    errors = ((chances - wanted) / len(batch)).astype(np.float32)
    at_out = sparse.csr_array((errors, (stretch, np.arange(len(own))))) @ features
    at_hidden = at_out @ network.out.T * (hidden > 0) * kept
    return x.T @ at_hidden, at_hidden.sum(axis=0), hidden.T @ at_out, at_out.sum(axis=0)


def fit(inputs: Vectors, choices: Choices) -> Network:
    """Train by AdamW, with a learning rate that decays to zero. `direct` is not trained."""
    layers = (
        ((inputs.shape[1], HIDDEN), 0.03),
        (HIDDEN, 0),
        ((HIDDEN, FEATURES), 1e-3),
        (FEATURES, 0),
    )
    parts = [scale * random.standard_normal(shape, np.float32) for shape, scale in layers]
    network = Network(*parts, 0.6 * np.eye(CENTROID_WIDTH, dtype=np.float32))
    means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
    order = np.concatenate([random.permutation(len(choices.instances)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, batch in enumerate(batches, 1):
        rate = RATE * min(step / 100, 1 - step / len(batches))
        found = gradients(network, inputs, choices, batch)
        for part, gradient, mean, square in zip(parts, found, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += max(0.01, 1 / step) * (gradient**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * part)
    return network


def principal_axes(sample: Vectors, count: int) -> Vectors:
    """Return the top principal axes, partly whitened, which speeds up learning."""
    variances, axes = (part[..., -count:] for part in np.linalg.eigh(np.cov(sample.T)))
    return axes / variances**0.25 / np.sqrt(variances).mean() ** 0.5


def write_network(network: Network) -> None:
    """Write it for ONNX Runtime, which is three times as fast as NumPy on so few rows."""
    model = onnx.parser.parse_model(f"""<ir_version: 8, opset_import: ["" : 13]>
        tagger (float[N, C] contexts) => (float[N, F] weights)
        <int64[1] zero = {{0}}, int64[1] width = {{{WIDTH}}}, int64[1] one = {{1}},
         int64[4] margins = {{0, {GLOSS_WIDTH}, 0, {FEATURES - CENTROID_COLUMNS.stop}}}> {{
            sums = Gemm(contexts, hidden, hidden_bias)
            activations = Relu(sums)
            states = Slice(contexts, zero, width, one)
            places = MatMul(states, direct)
            padded = Pad(places, margins)
            learned = Gemm(activations, out, out_bias)
            weights = Add(learned, padded)
        }}""")
    parts = network._asdict().items()
    model.graph.initializer.extend(onnx.numpy_helper.from_array(it, name) for name, it in parts)
    onnx.save(model, SHIPPED_NETWORK.resolve())


def main(semcor: Path) -> None:
    known = sorted(semcor.glob("brown*/tagfiles/*.xml"))
    instances, contexts = read_instances(
        [*map(semcor_text, known), *example_texts(vocabulary)], vocabulary
    )
    mean = contexts[::10].mean(axis=0, dtype=np.float32)
    mean[-CASE_FLAGS:] = 0
    tagged = list(filter(has_sense, instances))
    states = contexts[[it.row + it.right for it in tagged], :WIDTH] - mean[:WIDTH]
    discriminant = discriminant_axes([it.keys[0] for it in tagged], states)
    upper, lower, before, after, _ = np.hsplit(contexts[::10], np.arange(1, 5) * WIDTH)
    # The column of zeros will mark WordNet's examples, whose senses are rarer than a text's.
    reduction = linalg.block_diag(
        np.hstack([discriminant, principal_axes(upper, 380)]),
        principal_axes(lower, 192),
        principal_axes(before, 64),
        np.pad(principal_axes(after, 64), [(0, 0), (0, 1)]),
        3 * np.eye(CASE_FLAGS),
    ).astype(np.float32)
    parts = np.array_split(contexts, 50)
    inputs = np.vstack([((part - mean) @ reduction).astype(np.float16) for part in parts])
    inputs[min(it.row for it in instances if it.text >= len(known)) :, -CASE_FLAGS - 1] = 3
    projected = inputs[:, :CENTROID_WIDTH].astype(np.float32)
    network, usage = (
        fit(inputs, build_choices(instances, projected, len(known))),
        count_usage(instances, projected),
    )
    # Fold the centring, projection and scaling into the weights, so the tagger need not do them.
    hidden = reduction @ network.hidden
    direct = discriminant @ network.direct * SCALES[CENTROID_COLUMNS]
    out_bias = network.out_bias * SCALES
    out_bias[CENTROID_COLUMNS] -= mean[:WIDTH] @ direct
    plain = Network(
        hidden, network.hidden_bias - mean @ hidden, network.out * SCALES, out_bias, direct
    )
    write_network(plain)
    np.savez_compressed(
        SHIPPED_USAGE.resolve(),
        forms=np.frombuffer("\n".join(usage.classes).encode(), np.uint8),
        classes=np.array(list(usage.classes.values()), np.int32),
        keys=np.frombuffer("\n".join(usage.rows).encode(), np.uint8),
        centroids=usage.centroids,
        offsets=usage.offsets,
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
