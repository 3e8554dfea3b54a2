"""The link models' examples, from annotated documents."""

from tempocut.timeml.annotations import Document
from tempocut.timeml.closure import Closure, canonical, inverse
from tempocut.timeml.datasets import AnnotatedCorpus
from tempocut.timeml.learning.fitting import Examples
from tempocut.timeml.links.features import pair_features
from tempocut.timeml.links.pairs import Kind, Mentions, sections
from tempocut.timeml.parsing import Parse

# The weights of machine-made and of inferred labels. A human annotator's label weighs 1.
_SILVER_WEIGHTS = {"linked": 0.15, "relation": 0.03}
_INFERRED_WEIGHT = 0.5
_LOOSER = {"IBEFORE": "BEFORE", "IAFTER": "AFTER"}


class LinkTrainer:
    """Gathers the examples of each kind of pair."""

    def __init__(self, *, closure: bool, encoder: bool) -> None:
        """With `closure`, links that follow from the annotated ones count too."""
        self._infers = closure
        decisions = ("linked", "relation")
        self.examples = {
            str(kind): Examples(decisions, graded=decisions, reads_encoder=encoder) for kind in Kind
        }

    def learn(self, parse: Parse, document: Document, corpus: AnnotatedCorpus, number: int) -> None:
        """Add the examples of a corpus's document. `number` assigns it to a fold."""
        if not document.links:
            return
        trust = _SILVER_WEIGHTS if corpus.silver else dict.fromkeys(_SILVER_WEIGHTS, 1.0)
        stated: dict[tuple[str, str], str] = {}
        for link in document.links:
            stated[link.source, link.target] = canonical(link.type)
            stated[link.target, link.source] = inverse(canonical(link.type))
        closure = Closure(document.links if self._infers else ())

        candidates = {
            pair.ids: pair
            for section in sections(parse, document)
            for pair in Mentions(parse, section).candidates()
        }
        mentions = Mentions(parse, document)
        others = (mentions.pair(link.source, link.target) for link in document.links)
        for ids, pair in ({pair.ids: pair for pair in others if pair} | candidates).items():
            relation, weight = stated.get(ids), 1.0
            if relation is None:
                relation = closure.relation(*ids)
                weight = _INFERRED_WEIGHT if relation else 0.0
            examples = self.examples[pair.kind]
            examples.add(pair_features(pair), number, trusted=not corpus.silver)
            if ids in candidates:
                for label, share in (("yes", weight), ("no", 1 - weight)):
                    if share:
                        examples.answer("linked", label, share * trust["linked"])
            if relation and (ids in stated or not corpus.silver):
                examples.answer(
                    "relation", _LOOSER.get(relation, relation), weight * trust["relation"]
                )
