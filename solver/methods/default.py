"""The default method: a model of each synset given its neighbours, cut exactly.

Two unlike classifiers score every synset's text, one by its words and one by their classes. A
second, small model adds the synset's context to their mean, and learns how hard each kind of
neighbour pulls. Its pulls become the edges, and the rest the evidence.
"""

from dataclasses import dataclass

import numpy as np

from tempocut.lexicon.labelling import NO_LABEL, Labels
from tempocut.solver.hierarchy import SPLITS, Cut, Flags, Floats, Model, Split, make_cut
from tempocut.solver.learning.context import CONTEXT_FEATURES, Beliefs, Context
from tempocut.solver.learning.folds import Folds
from tempocut.solver.learning.logistic import (
    Examples,
    fit_dense,
    fit_reweighted,
    fit_sparse,
    sigmoid,
)
from tempocut.solver.learning.pairs import related_pairs
from tempocut.solver.learning.text_features import TextFeatures
from tempocut.solver.learning.ties import KINDS, Ties
from tempocut.solver.learning.word_classes import ClassFeatures
from tempocut.solver.learning.wording import read_wording
from tempocut.wordnet.model import Rows, Wordnet

_SEED_COST, _BACKGROUND_COST = 3.0, 9.0
# The rows share this cost besides their own, so that even a few can move a class's weight.
_EXTRA_CLASS_COST = 1000
# The background's likeliest few may well be oriented, so the second model does not learn from them.
_TRUSTED_BACKGROUND = 0.99
# Each of the rest stands for several synsets, which brings the odds near the true base rate.
_BACKGROUND_COUNT = 4.0
# With few seeds, the second model stays near the text's score and this pull along every edge.
_PRIOR_PULL, _PRIOR_FIRMNESS = 3.0, 0.3
# F1 is best a little short of even odds.
_LEAN_TO_TEMPORAL = 0.25
_OWN_FEATURES = ("text", "bias", "degree", *CONTEXT_FEATURES)


def fit_default(wordnet: Wordnet, seeds: Labels, *, with_edges: bool = True) -> Model:
    """Learn the three cuts. Without edges, the same features are fitted to stand alone."""
    wording, pairs, folds = read_wording(wordnet), related_pairs(wordnet), Folds(seeds)
    text, ties = TextFeatures(wordnet, wording, folds.rows), Ties(wordnet, pairs)
    classes, context = ClassFeatures(wordnet, wording), Context(wordnet, wording)
    learner = _Learner(seeds, folds, text, classes, ties, context, with_edges)
    cuts, settings = [], {}
    reach: Beliefs | None = None
    for split in SPLITS:
        cut, settings[split.name], chance = learner.learn(split, reach)
        cuts.append(cut)
        reach = chance if reach is None else reach * (1 - chance)
    return Model(pairs.edges, tuple(cuts), {"coefficients": settings})


@dataclass(frozen=True, eq=False)
class _Learner:
    seeds: Labels
    folds: Folds
    text: TextFeatures
    classes: ClassFeatures
    ties: Ties
    context: Context
    with_edges: bool

    def learn(self, split: Split, reach: Beliefs | None) -> tuple[Cut, dict[str, float], Beliefs]:
        """Return a cut, its coefficients, and each synset's chance of being on the source side.

        `reach` is each synset's chance of coming to this cut, or None for the first.
        """
        folds, ties = self.folds, self.ties
        places, positive = split.examples(folds.labels[folds.rows])
        word_weights = self._fit_text(places, positive)
        class_weights = [self._fit_classes(folds.rows[places], label) for label in split.source]
        by_words = self.text.matrix @ word_weights.astype(np.float32)
        scores = (by_words + self.classes.score_any(class_weights)) / 2

        # Most neighbours are atemporal, which says nothing, so in the first cut they count as 0.
        against = 0 if reach is None else -1
        on_source, seeded = np.isin(self.seeds, split.source), self.seeds != NO_LABEL
        given = on_source + against * np.isin(self.seeds, split.sink)
        chance = np.where(folds.sees & seeded[:, None], on_source[:, None], sigmoid(scores))
        beliefs = chance if reach is None else reach * (2 * chance - 1)

        own = self._own_features(scores, beliefs)
        heard = beliefs[ties.sender, folds.judge[ties.receiver]]
        heard = np.where(seeded[ties.sender], given[ties.sender], heard) * self.with_edges
        own_weights, pulls = self._fit_together(
            own, ties.pulls(heard), folds.rows[places], positive
        )

        evidence = np.einsum("d,dn->n", own_weights, own)
        weights = ties.undirected(pulls * self.with_edges, seeded)
        if reach is None:
            # To gain w beside an oriented neighbour is to gain w / 2, and lose w / 2 if parted.
            weights /= 2
            evidence += np.bincount(ties.receiver, weights.repeat(2), len(evidence))
            evidence += _LEAN_TO_TEMPORAL
        share = own_weights[0] / 2
        by_class = self.classes.of_words([each[:, -1] for each in class_weights])
        cues = self.text.cues(share * word_weights[:, -1], share * by_class)
        coefficients = np.concatenate([own_weights, pulls]).round(3).tolist()
        named = dict(zip(_OWN_FEATURES + KINDS, coefficients, strict=True))
        return make_cut(split, evidence, weights, cues), named, chance

    def _fit_text(self, places: Rows, positive: Flags) -> Floats:
        """Return the weights of the text features (rows) for each classifier (columns)."""
        rows, features = self.folds.rows[places], self.text.training_matrix[places]
        cost = np.where(self.seeds[rows] == NO_LABEL, _BACKGROUND_COST, _SEED_COST)
        return fit_reweighted(features, positive, cost[:, None] * self.folds.sees[rows])

    def _fit_classes(self, rows: Rows, label: int) -> Floats:
        """Return each classifier's weights of the class features, for one label against the rest.

        Past, present and future are unlike things. Learned as one, they would drown the rarest.
        """
        features, positive = self.classes.matrix[rows], self.folds.labels[rows] == label
        costs = self.folds.sees[rows].T.copy() * (1 + _EXTRA_CLASS_COST / len(rows))
        return np.stack([fit_sparse(features, positive, cost) for cost in costs], axis=1)

    def _own_features(self, scores: Beliefs, beliefs: Beliefs) -> Floats:
        context = np.array([self.folds.judged(each) for each in self.context.features(beliefs)])
        bias, degree = np.ones(len(scores)), np.log1p(self.ties.degree) - 1
        damped = np.sign(context) * np.sqrt(np.abs(context))
        return np.array([self.folds.judged(scores), bias, degree, *damped])

    def _fit_together(
        self, own: Floats, pulls: Floats, rows: Rows, positive: Flags
    ) -> tuple[Floats, Floats]:
        """Return the weights of a synset's own features, and the pull of each kind of neighbour."""
        text_score, trusted = own[0, rows], self.seeds[rows] != NO_LABEL
        if not trusted.all():
            trusted |= text_score <= np.quantile(text_score[~trusted], _TRUSTED_BACKGROUND)
        features = np.concatenate([own[:, rows[trusted]], pulls[:, rows[trusted]]])
        is_pull = np.arange(len(features)) >= len(own)
        prior = np.where(is_pull, _PRIOR_PULL, 0.0)
        prior[0] = 1
        # Only attraction can be cut exactly. The text and the context must not count backwards.
        nonnegative = ~np.isin(_OWN_FEATURES + KINDS, ["bias", "degree"])
        counts = np.where(self.seeds[rows[trusted]] == NO_LABEL, _BACKGROUND_COUNT, 1.0)
        examples = Examples(features, positive[trusted], counts)
        weights = fit_dense(examples, prior, _PRIOR_FIRMNESS, nonnegative)
        return weights[~is_pull], weights[is_pull]
