"""The paper's sentence classifier: an SVM over words and the synonyms of temporal words."""

from collections.abc import Iterator, Mapping, Sequence

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from tempocut.common.labels import Label
from tempocut.experiments.texts.scoring import Figures, Floats, resampled_f1, with_gain
from tempocut.lexicon.sense import Sense
from tempocut.timeml.orientation.lesk import SenseChooser
from tempocut.timeml.orientation.samples import DIRECTED, Sample

# A lexicon here is the labels of its oriented synsets, by id.
Oriented = Mapping[str, Label]

FOLDS = 10


def compare_lexicons(
    test: str, samples: Sequence[Sample], lexicons: Mapping[str, Oriented], chooser: SenseChooser
) -> Iterator[Figures]:
    """Cross-validate the classifier with each lexicon, keeping a document's sentences together."""
    senses = [
        [sense for token in span.tokens if (sense := chooser.choose(span.parse, token))]
        for span, _ in samples
    ]
    baseline = _cross_validate(samples, senses, {})
    for name, oriented in lexicons.items():
        scores = _cross_validate(samples, senses, oriented) if oriented else baseline
        row: Figures = {"test": test, "items": len(samples), "lexicon": name}
        yield row | with_gain(scores, baseline)


def expanded(sample: Sample, senses: Sequence[Sense], oriented: Oriented) -> list[str]:
    """Return a sample's words, then the synonyms of those whose senses are temporal."""
    temporal = (sense for sense in senses if sense.synset in oriented)
    return sample.span.words + [lemma.lower() for sense in temporal for lemma in sense.lemmas]


def _cross_validate(
    samples: Sequence[Sample], senses: Sequence[Sequence[Sense]], oriented: Oriented
) -> Floats:
    bags = [expanded(*pair, oriented) for pair in zip(samples, senses, strict=True)]
    gold = [sample.label.value for sample in samples]
    guesses = cross_val_predict(
        make_pipeline(TfidfVectorizer(analyzer=list), LinearSVC(random_state=0)),
        bags,
        gold,
        groups=[sample.span.document.id for sample in samples],
        cv=StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0),
    )
    return resampled_f1(gold, guesses, DIRECTED, macro=True)
