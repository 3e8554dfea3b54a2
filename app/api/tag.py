"""The sense of each word in texts, and the counts of a scheme's labels."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, overload

from tempocut.api.scheme_labels import labels_file
from tempocut.api.text_arguments import as_documents
from tempocut.common.paths import StrPath
from tempocut.common.schemes import TEMPORAL
from tempocut.cypher.address import Server
from tempocut.lexicon.cache import open_lexicon
from tempocut.lexicon.index import Lexicon
from tempocut.lexicon.tagging.tagger import Mention, SenseTagger
from tempocut.lexicon.tagging.words import count_words
from tempocut.timeml.annotations import BlockKind, Document
from tempocut.timeml.blocks import block_at, marked_blocks
from tempocut.timeml.language import foreign_language
from tempocut.timeml.markup import Visible
from tempocut.timeml.sentences import sentence_bounds

_tagger = lru_cache(2)(SenseTagger)


class TaggedWord(NamedTuple):
    """A word or phrase with its sense.

    Attributes:
        start, end, text: Its place in the text, and its words.
        synset, name, sense_key: The synset's id and name, and the sense's key.
        label: The synset's label. A sense that you have added has none until the next solve.
        confidence: The probability that the sense is right.
    """

    start: int
    end: int
    text: str
    synset: str
    name: str
    sense_key: str | None
    label: str | None
    confidence: float


@dataclass(frozen=True, slots=True)
class TaggedText:
    """A text's senses. A text that is not in English has none.

    Attributes:
        words: Its content words and phrases.
        counts: How many of those have each label.
        word_count: How many words of any kind it has.
    """

    words: list[TaggedWord]
    counts: dict[str, int]
    word_count: int


@overload
def tag(  # type: ignore[overload-overlap]
    texts: str,
    *,
    scheme: str = TEMPORAL.name,
    labels: StrPath | None = None,
    server: Server | None = None,
) -> TaggedText: ...
@overload
def tag(
    texts: Iterable[str],
    *,
    scheme: str = TEMPORAL.name,
    labels: StrPath | None = None,
    server: Server | None = None,
) -> list[TaggedText]: ...
def tag(
    texts: str | Iterable[str],
    *,
    scheme: str = TEMPORAL.name,
    labels: StrPath | None = None,
    server: Server | None = None,
) -> TaggedText | list[TaggedText]:
    """Find the sense of each content word and phrase in English texts, and count their labels.

    Several threads may call this at once.

    Arguments:
        texts: A text, a list of texts, or a pandas or Polars column.
        scheme: The name of the label scheme. Your own has the labels of its last run.
        labels: An export to take the senses and labels from, instead of the shipped ones.
        server: Where your own scheme is. By default `NEO4J_URI`, or else the local database.

    Returns:
        A `TaggedText`, or for many texts a list of them in order.

    Raises:
        InputError: A text is not a string, the scheme is unknown, or `labels` cannot be read.
        DownloadError: WordNet or the encoder, which the first call fetches, cannot be downloaded.

    Example:
        >>> [(word.text, word.name) for word in tempocut.tag("We ate hot dogs").words]
        [('ate', 'eat.v.01'), ('hot dogs', 'hotdog.n.02')]
    """
    lexicon = open_lexicon(labels_file(scheme, labels, server), own_senses=True)
    documents = [
        Document("", "") if foreign_language(document.text) else document
        for document in as_documents(texts, None, None)
    ]
    found = list(tag_documents(documents, lexicon))
    return found[0] if isinstance(texts, str) else found


def tag_documents(documents: Sequence[Document], lexicon: Lexicon) -> Iterator[TaggedText]:
    """Tag documents with a lexicon's senses, and count their labels."""
    for document, (mentions, size) in zip(
        documents, find_mentions(documents, lexicon), strict=True
    ):
        words = [
            TaggedWord(
                start, end, document.text[start:end], it.synset, it.name, key, it.label, sure
            )
            for start, end, it, key, sure in mentions
        ]
        uses = Counter(word.label for word in words)
        yield TaggedText(words, {str(it): uses[it] for it in lexicon.scheme.labels}, size)


def find_mentions(
    documents: Sequence[Document], lexicon: Lexicon
) -> Iterator[tuple[list[Mention], int]]:
    """Yield each document's senses, and its number of words. Markup and code are left out."""
    visible = [Visible(document.text) for document in documents]
    texts = [(seen.text, _sentences(seen, it)) for seen, it in zip(visible, documents, strict=True)]
    for seen, (text, sentences), found in zip(
        visible, texts, _tagger(lexicon).tag(texts), strict=True
    ):
        if seen.differs:
            found = [it._replace(start=seen.start(it.start), end=seen.end(it.end)) for it in found]
        yield found, sum(count_words(text[start:end]) for start, end in sentences)


def _sentences(seen: Visible, document: Document) -> list[tuple[int, int]]:
    blocks = document.blocks or list(marked_blocks(document.text))
    return [
        (start, end)
        for start, end in sentence_bounds(seen.text)
        if not blocks or block_at(blocks, seen.start(start)).kind is not BlockKind.CODE
    ]
