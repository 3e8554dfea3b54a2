"""The default method: a logistic model of each synset given its neighbours, cut exactly.

Let x_i be 1 if synset i is on a cut's source side, and 0 if it is on the sink side. Then

    log-odds(x_i = 1) = unary_i + sum_j attraction_ij vote_j

The unary term weighs the synset's text score, its meaning score, its degree and the senses that its
definition mentions. The text score is from a classifier of words, and one of classes of words if
the scheme has any. The meaning score is from the sense vectors.
An attraction is the learned strength of a kind of relation times the closeness of the two ends.

A neighbour usually votes +1 from the source side and -1 from the sink side.
These are the conditional odds of the energy that `hierarchy.py` minimises,

    E(x) = - sum_i evidence_i x_i + sum_(i,j) weight_ij [x_i != x_j]

with evidence = unary and weight = attraction. In a rare scheme's first cut a background neighbour
votes 0, since nearly every synset has some. An edge's energy is then -attraction x_i x_j, and as

    - x_i x_j = ([x_i != x_j] - x_i - x_j) / 2

its weight is half the attraction, and each end's evidence gains as much.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from tempocut.common.schemes import TEMPORAL, Scheme, Split
from tempocut.lexicon.labelling import Labels
from tempocut.solver.hierarchy import Cut, Flags, Floats, Model, examples, make_cut
from tempocut.solver.learning.arcs import ANTONYM, KINDS
from tempocut.solver.learning.class_features import ClassFeatures
from tempocut.solver.learning.folds import FOLDS, ByFold, TrainingSet, with_mean
from tempocut.solver.learning.logistic import Prior, fit_bounded, fit_reweighted, fit_sparse
from tempocut.solver.learning.meaning import MeaningScores, meaning_classifier
from tempocut.solver.learning.mentions import MENTION_FEATURES, MentionedSenses
from tempocut.wordnet.model import Wordnet

_SEED_COST, _BACKGROUND_COST = 3.0, 9.0
# Extra weight, shared among the examples, so that even a few can move a word class's coefficient.
_EXTRA_CLASS_COST = 1000
# The highest-scoring 1% of the presumed background may well have a label, so the coefficients are
# fitted without them.
_BACKGROUND_QUANTILE = 0.99
# Each of the rest stands for several synsets, which brings the odds near a rare scheme's base rate.
_BACKGROUND_COUNT = 4.0

_UNARY = ("text", "meaning", "bias", "degree", *MENTION_FEATURES)
_COEFFICIENTS = _UNARY + KINDS


class _Hyperparameters(NamedTuple):
    """The priors, which matter most when there are few seeds.

    `text`, `meaning` and `attraction` are the prior means of those coefficients. `precision` is how
    strongly the prior holds the coefficients there, and `bias_precision` is the same for the bias.
    `offset` is added to the evidence against the background.
    """

    text: float
    meaning: float
    attraction: float
    precision: float
    bias_precision: float
    offset: float

    @property
    def prior(self) -> Prior:
        def each(usual: float, **others: float) -> Floats:
            return np.array([others.get(name, usual) for name in _COEFFICIENTS])

        unary = dict.fromkeys(_UNARY, 0.0) | {"text": self.text, "meaning": self.meaning}
        # A cut is exact only if no attraction is negative. The meaning score's weight has a floor
        # too: users are asked only about doubtful senses, and their answers would underrate it.
        lowest = each(0, bias=-np.inf, degree=-np.inf, meaning=self.meaning)
        precision = each(self.precision, bias=self.bias_precision)
        return Prior(each(self.attraction, **unary), precision, lowest)


# F1 is highest with a threshold a little below even odds, hence the offset.
_RARE = _Hyperparameters(
    text=0.8, meaning=0.3, attraction=3, precision=0.3, bias_precision=0.3, offset=0.5
)
# The meaning score already includes the neighbours' vectors, so their votes add little.
_ANY_RATE = _Hyperparameters(
    text=0, meaning=1, attraction=0.15, precision=20, bias_precision=3, offset=0.1
)


class _Scores(NamedTuple):
    """Each synset's log-odds for a cut's source side, and what its words add to them.

    `feature_weights` has one weight for each column of the `WordFeatures`. `word_weights` is what
    each word of the vocabulary adds through its classes.
    """

    log_odds: ByFold
    feature_weights: Floats
    word_weights: Floats | float = 0.0


class _Learned(NamedTuple):
    cut: Cut
    coefficients: dict[str, float]
    held_out: Floats


class DefaultMethod:
    """Reads a wordnet once, and learns a scheme from any seeds.

    Raises `DownloadError` if some gloss has no vector yet, and the encoder cannot be downloaded.
    """

    def __init__(self, wordnet: Wordnet, scheme: Scheme = TEMPORAL) -> None:
        self._scheme, self._hyper = scheme, _RARE if scheme.is_rare else _ANY_RATE
        self._meaning = meaning_classifier(wordnet)
        self._arcs, self._words = self._meaning.arcs, self._meaning.word_features
        words = self._words.words
        self._mentions = MentionedSenses(wordnet, words)
        self._classes = None
        if scheme.word_classes:
            self._classes = ClassFeatures(wordnet, words, scheme.word_classes)

    def fit(self, seeds: Labels, *, with_edges: bool = True) -> Model:
        """Learn the scheme's cuts. Without edges, each synset is labelled by its own features."""
        scheme, hyper = self._scheme, self._hyper
        # Each synset's probability of taking part in the current cut.
        in_cut = np.ones((len(seeds), FOLDS + 1), np.float32)
        learned = []
        # More threads would only wait on each other, and sum in another order.
        with threadpool_limits(1, "blas"):
            meanings = self._meaning.fit(seeds, scheme, folds=True)
            training = meanings.training
            for split in scheme.splits:
                scores = self._score_text(training, split), _score_meaning(meanings, split)
                log_odds = hyper.text * scores[0].log_odds + hyper.meaning * scores[1].log_odds
                on_source = _source_probability(training, split, log_odds)
                votes = in_cut * (on_source + self._sink_vote(split) * (1 - on_source))
                attracting = np.full(len(KINDS), with_edges)
                attracting[ANTONYM] &= not _separates(split, meanings.poles)
                learned.append(self._learn_cut(training, split, scores, votes, attracting))
                in_cut *= on_source if len(split.source) > 1 else 1 - on_source
        settings = {
            "coefficients": {each.cut.name: each.coefficients for each in learned},
            "poles": [[scheme.labels[label] for label in pair] for pair in meanings.poles],
        }
        held_out = np.array([each.held_out for each in learned], np.float32)
        return Model(
            self._arcs.edges, tuple(each.cut for each in learned), settings, held_out, scheme
        )

    def _sink_vote(self, split: Split) -> int:
        return 0 if self._scheme.is_rare and split == self._scheme.splits[0] else -1

    def _score_text(self, training: TrainingSet, split: Split) -> _Scores:
        rows, positive = examples(split, training.labels)
        of_words = self._words.matrix[rows]
        of_words.sum_duplicates()
        cost = np.where(training.seeded[rows], _SEED_COST, _BACKGROUND_COST)
        folds = [training.fold[rows] != fold for fold in range(FOLDS)]
        weights = with_mean(
            [fit_reweighted(of_words[kept], positive[kept], cost[kept]) for kept in folds]
        )
        by_words = self._words.matrix @ weights.astype(np.float32)
        if not (classes := self._classes):
            return _Scores(by_words, weights[:, -1])
        of_classes = classes.matrix[rows]
        cost = np.full(len(rows), 1 + _EXTRA_CLASS_COST / len(rows))
        # Learn each label of the side separately, or the common ones would swamp the rarest.
        class_weights = [
            with_mean([fit_sparse(of_classes[k], has_label[k], cost[k]) for k in folds])
            for has_label in (training.labels[rows] == label for label in split.source)
        ]
        by_class = classes.of_words([each[:, -1] for each in class_weights])
        log_odds = (by_words + classes.score_any(class_weights)) / 2
        return _Scores(log_odds, weights[:, -1] / 2, by_class / 2)

    def _learn_cut(
        self,
        training: TrainingSet,
        split: Split,
        scores: tuple[_Scores, _Scores],
        votes: ByFold,
        attracting: Flags,
    ) -> _Learned:
        arcs = self._arcs
        own = self._unary_features(training, scores, votes)
        neighbours = self._neighbour_features(training, split, votes) * attracting[:, None]
        features = np.concatenate([own, neighbours])
        coefficients = self._fit_coefficients(training, split, features)
        coefficients[len(_UNARY) :] *= attracting[:, None]
        of_own, of_neighbours = np.split(coefficients, [len(_UNARY)])

        evidence = training.out_of_fold(own.T @ of_own)
        if split == self._scheme.splits[0]:
            evidence += self._hyper.offset
        held_out = (evidence + training.out_of_fold(neighbours.T @ of_neighbours)) * training.seeded
        weights = arcs.undirected(of_neighbours[:, -1], training.seeded)
        if not self._sink_vote(split):
            weights /= 2
            evidence += np.bincount(arcs.receiver, weights.repeat(2), len(evidence))

        (text, meaning), (of_text, of_meaning) = scores, coefficients[:2, -1]
        by_feature = of_text * text.feature_weights + of_meaning * meaning.feature_weights
        cues = self._words.cues(by_feature, of_text * text.word_weights, training.fold < FOLDS)
        named = dict(zip(_COEFFICIENTS, coefficients[:, -1].round(3).tolist(), strict=True))
        return _Learned(make_cut(split, evidence, weights, cues), named, held_out)

    def _fit_coefficients(self, training: TrainingSet, split: Split, features: Floats) -> Floats:
        """Return the `_COEFFICIENTS` (rows) of each fold and of their mean (columns)."""
        rows, positive = examples(split, training.labels)
        text, seeded = features[0, rows], training.seeded[rows]
        if self._scheme.is_rare:
            counts = np.where(seeded, 1.0, _BACKGROUND_COUNT)
            if not seeded.all():
                counts *= seeded | (text <= np.quantile(text[~seeded], _BACKGROUND_QUANTILE))
        else:
            # Use only seeds, weighted so that the two sides have equal totals. If one side has no
            # seeds, use none.
            sizes = np.bincount(positive, seeded, 2)
            counts = seeded * sizes.all() * sizes.mean() / sizes.clip(1)[positive.astype(int)]
        features, prior = features[:, rows], self._hyper.prior
        fitted = [prior.mean]
        for fold in range(FOLDS):
            kept = training.fold[rows] != fold
            chosen = features[:, kept], positive[kept], counts[kept]
            fitted.append(fit_bounded(*chosen, prior, start=fitted[-1]))
        return with_mean(fitted[1:])

    def _unary_features(
        self, training: TrainingSet, scores: tuple[_Scores, _Scores], votes: ByFold
    ) -> Floats:
        """Return the features in `_UNARY`, of shape (features, n)."""
        mentions = np.array([training.out_of_fold(f) for f in self._mentions.features(votes)])
        bias, degree = np.ones(len(votes)), np.log1p(self._arcs.degree) - 1
        damped = np.sign(mentions) * np.sqrt(np.abs(mentions))
        return np.array(
            [*(training.out_of_fold(s.log_odds) for s in scores), bias, degree, *damped]
        )

    def _neighbour_features(self, training: TrainingSet, split: Split, votes: ByFold) -> Floats:
        """Return the votes of each kind of neighbour, of shape (kinds, n).

        A seed votes by its label. Others vote by the classifier that has not seen the receiver.
        """
        sender, receiver, seeds = self._arcs.sender, self._arcs.receiver, training.seeds
        given = np.isin(seeds, split.source) + self._sink_vote(split) * np.isin(seeds, split.sink)
        guessed = votes[sender, training.fold[receiver]]
        return self._arcs.sum_by_kind(np.where(training.seeded[sender], given[sender], guessed))


def _score_meaning(meanings: MeaningScores, split: Split) -> _Scores:
    """Score the likeliest label of one side against the likeliest of the other."""
    source, sink, weights = list(split.source), list(split.sink), meanings.word_weights
    log_odds = meanings.logits[source].max(axis=0) - meanings.logits[sink].max(axis=0)
    if len(weights) - 1 in sink:
        log_odds -= meanings.background_bias[:, None]
    return _Scores(log_odds, weights[source].max(axis=0) - weights[sink].max(axis=0))


def _separates(split: Split, poles: list[tuple[int, int]]) -> bool:
    return any(first in split.source and second in split.sink for first, second in poles)


def _source_probability(training: TrainingSet, split: Split, log_odds: ByFold) -> ByFold:
    """Return each synset's probability of the source side, which is 0 or 1 for a training seed."""
    trained_on = training.seeded[:, None] & (training.fold[:, None] != np.arange(FOLDS + 1))
    return np.where(trained_on, np.isin(training.seeds, split.source)[:, None], expit(log_odds))
