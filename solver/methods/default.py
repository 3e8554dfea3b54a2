"""The default method: a logistic model of each synset given its neighbours, cut exactly.

Let x_i be 1 if synset i is on a cut's source side, and 0 if it is on the sink side. Then

    log-odds(x_i = 1) = unary_i + sum_j attraction_ij vote_j

The unary term weighs the synset's text score, its degree and the senses that its definition
mentions. The text score is the mean of two classifiers, one of words and one of classes of words.
An attraction is the learned strength of a kind of relation times the closeness of the two ends.

In the past and future cuts a neighbour votes +1 from the source side and -1 from the sink side.
These are the conditional odds of the energy that `hierarchy.py` minimises,

    E(x) = - sum_i evidence_i x_i + sum_(i,j) weight_ij [x_i != x_j]

with evidence = unary and weight = attraction. In the temporal cut an atemporal neighbour votes 0,
since nearly every synset has some. An edge's energy is then -attraction x_i x_j, and as

    - x_i x_j = ([x_i != x_j] - x_i - x_j) / 2

its weight is half the attraction, and each end's evidence gains as much.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from tempocut.common.schemes import TEMPORAL, Scheme, Split
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Cut, Floats, Model, examples, make_cut
from tempocut.solver.learning.arcs import KINDS, Arcs
from tempocut.solver.learning.class_features import ClassFeatures
from tempocut.solver.learning.folds import FOLDS, ByFold, TrainingSet, with_mean
from tempocut.solver.learning.logistic import Prior, fit_bounded, fit_reweighted, fit_sparse
from tempocut.solver.learning.mentions import MENTION_FEATURES, MentionedSenses
from tempocut.solver.learning.related_pairs import related_pairs
from tempocut.solver.learning.synset_words import synset_words
from tempocut.solver.learning.word_features import WordFeatures
from tempocut.wordnet.model import Wordnet

_SEED_COST, _BACKGROUND_COST = 3.0, 9.0
# The rows share this cost besides their own, so that even a few can move a class's weight.
_EXTRA_CLASS_COST = 1000
# The background's likeliest few may well be oriented, so the coefficients are fitted without them.
_TRUSTED_BACKGROUND = 0.99
# Each of the rest stands for several synsets, which brings the odds near the true base rate.
_BACKGROUND_COUNT = 4.0
# F1 is best a little short of even odds.
_LEAN_TO_TEMPORAL = 0.5

_UNARY = ("text", "bias", "degree", *MENTION_FEATURES)
_COEFFICIENTS = _UNARY + KINDS
_PRIOR = Prior(
    # With few seeds, the model stays near the text score and one attraction along every edge.
    mean=np.array([3.0 if name in KINDS else name == "text" for name in _COEFFICIENTS]),
    firmness=0.3,
    # A cut is exact only if no attraction is negative. Text and mentions must not count backwards.
    nonnegative=~np.isin(_COEFFICIENTS, ["bias", "degree"]),
)


class _TextScores(NamedTuple):
    """Each synset's log-odds for the source side, and what each word and word pair adds to them."""

    log_odds: ByFold
    word_weights: Floats
    class_weights: list[Floats]


@dataclass(frozen=True, eq=False)
class _Learned:
    cut: Cut
    coefficients: dict[str, float]
    held_out: Floats


class DefaultMethod:
    """Reads a wordnet once, and learns from any seeds."""

    def __init__(self, wordnet: Wordnet, scheme: Scheme = TEMPORAL) -> None:
        self._scheme = scheme
        self._wordnet, self._words = wordnet, synset_words(wordnet)
        pairs = related_pairs(wordnet)
        self._edges, self._arcs = pairs.edges, Arcs(wordnet, pairs)
        self._classes = ClassFeatures(wordnet, self._words)
        self._mentions = MentionedSenses(wordnet, self._words)

    def fit(self, seeds: Labels, *, with_edges: bool = True) -> Model:
        """Learn the three cuts. Without edges, the same features are fitted to stand alone."""
        training = TrainingSet(seeds, self._scheme.background_number)
        features = WordFeatures(self._wordnet, self._words, training.fold < FOLDS)
        # Each synset's chance of taking part in the cut at hand.
        in_cut = np.ones((len(seeds), FOLDS + 1), np.float32)
        learned = []
        # More threads would only wait on each other, and sum in another order.
        with threadpool_limits(1, "blas"):
            for split in self._scheme.splits:
                text = self._score_text(features, training, split)
                on_source = _chance_of_source(training, split, text.log_odds)
                votes = in_cut * (on_source + _sink_vote(split) * (1 - on_source))
                learned.append(self._learn_cut(features, training, split, text, votes, with_edges))
                in_cut *= on_source if len(split.source) > 1 else 1 - on_source
        return Model(
            self._edges,
            tuple(each.cut for each in learned),
            {"coefficients": {each.cut.name: each.coefficients for each in learned}},
            np.array([each.held_out for each in learned], np.float32),
            self._scheme,
        )

    def _score_text(self, words: WordFeatures, training: TrainingSet, split: Split) -> _TextScores:
        rows, positive = examples(split, training.labels)
        of_words, of_classes = words.matrix[rows], self._classes.matrix[rows]
        of_words.sum_duplicates()
        cost = np.where(training.seeded[rows], _SEED_COST, _BACKGROUND_COST)
        class_cost = np.full(len(rows), 1 + _EXTRA_CLASS_COST / len(rows))
        folds = [training.fold[rows] != fold for fold in range(FOLDS)]
        word_weights = with_mean(
            [fit_reweighted(of_words[kept], positive[kept], cost[kept]) for kept in folds]
        )
        # Past, present and future are unlike things. Learned as one, they would drown the rarest.
        class_weights = [
            with_mean([fit_sparse(of_classes[k], has_label[k], class_cost[k]) for k in folds])
            for has_label in (training.labels[rows] == label for label in split.source)
        ]
        by_words = words.matrix @ word_weights.astype(np.float32)
        log_odds = (by_words + self._classes.score_any(class_weights)) / 2
        return _TextScores(log_odds, word_weights[:, -1], [each[:, -1] for each in class_weights])

    def _learn_cut(
        self,
        words: WordFeatures,
        training: TrainingSet,
        split: Split,
        text: _TextScores,
        votes: ByFold,
        with_edges: bool,
    ) -> _Learned:
        arcs, sink_vote = self._arcs, _sink_vote(split)
        own = self._unary_features(training, text.log_odds, votes)
        neighbours = self._neighbour_features(training, split, votes) * with_edges
        coefficients = _fit_coefficients(training, split, np.concatenate([own, neighbours]))
        of_own, of_neighbours = np.split(coefficients, [len(_UNARY)])

        unary = training.out_of_fold(own.T @ of_own) + (0 if sink_vote else _LEAN_TO_TEMPORAL)
        held_out = (unary + training.out_of_fold(neighbours.T @ of_neighbours)) * training.seeded
        evidence = unary
        weights = arcs.undirected(of_neighbours[:, -1] * with_edges, training.seeded)
        if not sink_vote:
            weights /= 2
            evidence = unary + np.bincount(arcs.receiver, weights.repeat(2), len(unary))

        named = dict(zip(_COEFFICIENTS, coefficients[:, -1].round(3).tolist(), strict=True))
        share = named["text"] / 2
        by_class = self._classes.of_words(text.class_weights)
        cues = words.cues(share * text.word_weights, share * by_class)
        return _Learned(make_cut(split, evidence, weights, cues), named, held_out)

    def _unary_features(self, training: TrainingSet, text: ByFold, votes: ByFold) -> Floats:
        """Return the features in `_UNARY`, of shape (features, n)."""
        mentions = np.array([training.out_of_fold(f) for f in self._mentions.features(votes)])
        bias, degree = np.ones(len(text)), np.log1p(self._arcs.degree) - 1
        damped = np.sign(mentions) * np.sqrt(np.abs(mentions))
        return np.array([training.out_of_fold(text), bias, degree, *damped])

    def _neighbour_features(self, training: TrainingSet, split: Split, votes: ByFold) -> Floats:
        """Return the votes of each kind of neighbour, of shape (kinds, n).

        A seed votes by its label. Others vote by the classifier that has not seen the receiver.
        """
        sender, receiver, seeds = self._arcs.sender, self._arcs.receiver, training.seeds
        given = np.isin(seeds, split.source) + _sink_vote(split) * np.isin(seeds, split.sink)
        guessed = votes[sender, training.fold[receiver]]
        return self._arcs.sum_by_kind(np.where(training.seeded[sender], given[sender], guessed))


def _sink_vote(split: Split) -> int:
    return (
        0
        if 0 in split.source and len(split.sink) == 1 and split.sink[0] == len(split.source) > 1
        else -1
    )


def _chance_of_source(training: TrainingSet, split: Split, log_odds: ByFold) -> ByFold:
    """A classifier is certain of the seeds that it was trained on."""
    trained_on = training.seeded[:, None] & (training.fold[:, None] != np.arange(FOLDS + 1))
    return np.where(trained_on, np.isin(training.seeds, split.source)[:, None], expit(log_odds))


def _fit_coefficients(training: TrainingSet, split: Split, features: Floats) -> Floats:
    """Return the `_COEFFICIENTS` (rows) of each fold and of their mean (columns)."""
    rows, positive = examples(split, training.labels)
    text, seeded = features[0, rows], training.seeded[rows]
    counts = np.where(seeded, 1.0, _BACKGROUND_COUNT)
    if not seeded.all():
        counts *= seeded | (text <= np.quantile(text[~seeded], _TRUSTED_BACKGROUND))
    features, fitted = features[:, rows], [_PRIOR.mean]
    for fold in range(FOLDS):
        kept = training.fold[rows] != fold
        chosen = features[:, kept], positive[kept], counts[kept]
        fitted.append(fit_bounded(*chosen, _PRIOR, start=fitted[-1]))
    return with_mean(fitted[1:])
