"""A classifier of all a scheme's labels at once, by ridge regression on sense vectors and words.

Antonyms have similar vectors, and under most schemes the same label. But if two labels are opposite
poles, such as positive and negative, the difference between their scores is learned from vectors
in which an antonym counts in reverse.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import combinations
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from tempocut.common.schemes import Scheme
from tempocut.lexicon.labelling import Labels
from tempocut.lexicon.vectors.encoder import Vectors
from tempocut.lexicon.vectors.senses import sense_vectors
from tempocut.solver.hierarchy import Flags, Floats
from tempocut.solver.learning.arcs import ANTONYM, Arcs, related_pairs
from tempocut.solver.learning.folds import FOLDS, TrainingSet
from tempocut.solver.learning.synset_words import synset_words
from tempocut.solver.learning.word_features import WordFeatures
from tempocut.wordnet.model import Rows, Wordnet

Floats32 = NDArray[np.float32]
Poles = list[tuple[int, int]]

_DIMENSIONS = 192
# A synset's features are its vector of length 1, word features of this length, and this constant.
_WORDS_LENGTH, _CONSTANT = 0.8, 3
_PENALTY = 2
# With this as the target for an example's own label, fitted values are close to logits.
_TARGET = 4
# With more examples the dual (kernel) solution is slow, so word features are left out.
_MOST_EXAMPLES_WITH_WORDS = 2500
# Antonyms' scores correlate by 0.3 or less between poles, and by 0.5 to 0.9 between other labels.
_POLES_CORRELATION = 0.42
_FEWEST_ANTONYMS = 40
_ENOUGH_BACKGROUND_SEEDS = 4
# Very common senses such as "be" and "make" are a little like every label, and a wrong label on one
# would dominate a text's counts. When no synsets are presumed to be background, such senses get a
# bias towards the background that grows with the log of their count.
_COMMON_USES, _FREQUENCY_BIAS = 10, 0.5
# The difference of two antonyms' scores is more reliable than either, but not twice as reliable.
_ANTONYM_SHRINKAGE = 0.7


class MeaningScores(NamedTuple):
    """`logits` (labels, n, fits), and the last fit's `word_weights` (labels, features).

    `poles` pairs the labels that are opposites, and `training` is what was learned from. Add
    `background_bias` (n,) to the background's logits before choosing a label.
    """

    logits: Floats32
    word_weights: Floats32
    poles: Poles
    training: TrainingSet
    background_bias: Floats32


class MeaningClassifier:
    """Reads a wordnet once, and learns any scheme from any seeds. See `meaning_classifier`.

    `vectors` has a row of length 1 for each synset, mixed with those of its neighbours. The `arcs`
    and `word_features` serve the rest of the default method too.
    """

    def __init__(self, wordnet: Wordnet) -> None:
        self._own_vectors = sense_vectors(wordnet, _DIMENSIONS)
        self.arcs = arcs = Arcs(wordnet, related_pairs(wordnet))
        with ThreadPoolExecutor(1) as pool:
            smoothing = pool.submit(arcs.smooth, self._own_vectors, antonym_sign=1)
            self.word_features = WordFeatures(wordnet, synset_words(wordnet))
        self.vectors = smoothing.result()
        self.uses = wordnet.synset_counts
        self._words = words = self.word_features.matrix
        squares = sparse.csr_array((words.data**2, words.indices, words.indptr), words.shape)
        self._word_scale = _WORDS_LENGTH / np.sqrt(squares.sum(axis=1) + 1e-9)[:, None]
        self._antonyms = arcs.receiver[arcs.kind == ANTONYM], arcs.sender[arcs.kind == ANTONYM]

    @cached_property
    def _polar_vectors(self) -> Vectors:
        return self.arcs.smooth(self._own_vectors, antonym_sign=-1)

    def fit(self, seeds: Labels, scheme: Scheme, folds: Rows | bool = False) -> MeaningScores:
        """Score every synset for each label.

        If `folds` is given, the model is first fitted without each fold in turn. Pass True for
        stratified folds, or an array of each seed's fold.
        """
        training = TrainingSet(seeds, scheme)
        poles, background_bias = self._find_poles(training), np.zeros(len(seeds), np.float32)
        backgrounds = np.count_nonzero(seeds == scheme.background_number)
        if poles and not scheme.is_rare and backgrounds >= _ENOUGH_BACKGROUND_SEEDS:
            # Opposite labels cover much of a vocabulary, so a random sense may not be background.
            training = TrainingSet(seeds, scheme, presume=False)
            background_bias[:] = _FREQUENCY_BIAS * np.log(np.maximum(self.uses / _COMMON_USES, 1))
        rows, targets, weights = _examples(training)
        fold = training.fold if isinstance(folds, bool) else folds
        left_out = [FOLDS + 1] if folds is False else [*range(FOLDS), FOLDS + 1]
        fits = [fold[rows] != number for number in left_out]
        logits, of_words = self._regress(self.vectors, rows, targets, weights, fits)
        if poles:
            first, second = np.transpose(poles)
            contrast = (targets[:, first] - targets[:, second]) / 2
            apart, by_words = self._regress(self._polar_vectors, rows, contrast, weights, fits)
            self._oppose_antonyms(apart)
            for scores, difference in ((logits, apart), (of_words, by_words)):
                middle = (scores[first] + scores[second]) / 2
                scores[first], scores[second] = middle + difference, middle - difference
        of_words = of_words * np.median(self._word_scale)
        return MeaningScores(logits, of_words, poles, training, background_bias)

    def _regress(
        self, vectors: Vectors, rows: Rows, targets: Floats, weights: Floats, fits: list[Flags]
    ) -> tuple[Floats32, Floats32]:
        """Return the fitted values (targets, n, fits), and the last fit's weights of words."""
        dense, width = _with_constant(vectors[rows]), targets.shape[1] * len(fits)
        if len(rows) <= _MOST_EXAMPLES_WITH_WORDS:
            words = sparse.csr_array(self._words[rows] * self._word_scale[rows])
            kernel = dense @ dense.T + (words @ words.T).toarray() + np.diag(_PENALTY / weights)
            dual = np.zeros((len(rows), targets.shape[1], len(fits)), np.float32)
            for number, kept in enumerate(fits):
                dual[kept, :, number] = _solve(kernel[np.ix_(kept, kept)], targets[kept])
            of_dense, of_words = (part.T @ dual.reshape(-1, width) for part in (dense, words))
            values = self._words @ of_words * self._word_scale
        else:
            solutions = [_ridge(dense[kept], targets[kept], weights[kept]) for kept in fits]
            of_dense = np.stack(solutions, axis=2).reshape(-1, width)
            of_words, values = np.zeros((self._words.shape[1], width), np.float32), 0
        values += vectors @ of_dense[:-1] + _CONSTANT * of_dense[-1]
        by_target = values.reshape(len(vectors), -1, len(fits)).swapaxes(0, 1)
        return np.ascontiguousarray(by_target), of_words[:, len(fits) - 1 :: len(fits)].T

    def _find_poles(self, training: TrainingSet) -> Poles:
        """Find pairs of opposite labels: those on which antonyms' own vectors tend to disagree."""
        rows, targets, weights = _examples(training)
        fitted = _ridge(_with_constant(self.vectors[rows]), targets, weights)
        own = [self._own_vectors[end] @ fitted[:-1] for end in self._antonyms]
        guesses = [scores.argmax(axis=1) for scores in own]
        found = []
        for pair in combinations(range(targets.shape[1] - 1), 2):
            within = np.isin(guesses, pair).all(axis=0)
            if within.sum() >= _FEWEST_ANTONYMS:
                contrasts = [end[within, pair[0]] - end[within, pair[1]] for end in own]
                found.append((float(np.corrcoef(contrasts)[0, 1]), pair))
        poles: Poles = []
        for correlation, pair in sorted(found):
            if correlation < _POLES_CORRELATION and not np.isin(poles, pair).any():
                poles.append(pair)
        return poles

    def _oppose_antonyms(self, apart: Floats32) -> None:
        """Subtract from each synset's score the mean of its antonyms' scores."""
        ends, others = self._antonyms
        rows, place, counts = np.unique(ends, return_inverse=True, return_counts=True)
        for scores in apart:
            theirs = np.zeros((len(rows), scores.shape[1]), np.float32)
            np.add.at(theirs, place, scores[others])
            scores[rows] = _ANTONYM_SHRINKAGE * (scores[rows] - theirs / counts[:, None])


_CLASSIFIERS: WeakKeyDictionary[Wordnet, MeaningClassifier] = WeakKeyDictionary()


def meaning_classifier(wordnet: Wordnet) -> MeaningClassifier:
    """Return a wordnet's classifier, which is cached for the wordnet's lifetime.

    Raises `DownloadError` if some gloss has no vector yet, and the encoder cannot be downloaded.
    """
    if wordnet not in _CLASSIFIERS:
        _CLASSIFIERS[wordnet] = MeaningClassifier(wordnet)
    return _CLASSIFIERS[wordnet]


def _examples(training: TrainingSet) -> tuple[Rows, Floats, Floats]:
    """Return the labelled rows, their targets and their weights."""
    rows, weights = training.balanced()
    return rows, _TARGET * np.eye(training.label_count)[training.labels[rows]], weights


def _with_constant(vectors: Vectors) -> Vectors:
    return np.pad(vectors, ((0, 0), (0, 1)), constant_values=_CONSTANT)


def _ridge(features: Vectors, targets: Floats, weights: Floats) -> Floats32:
    roots = np.sqrt(weights, dtype=np.float32)[:, None]
    scaled = features * roots
    products = scaled.T @ scaled + _PENALTY * np.eye(features.shape[1])
    return _solve(products, scaled.T @ (targets.astype(np.float32) * roots))


def _solve(matrix: Floats, right: NDArray[np.floating]) -> Floats32:
    return np.asarray(linalg.cho_solve(linalg.cho_factor(matrix), right), np.float32)
