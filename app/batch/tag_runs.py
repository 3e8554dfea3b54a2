"""`tag_files`: its task, and what it writes for each text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from tempocut.api.scheme_labels import labels_file
from tempocut.api.tag import TaggedWord, tag_documents
from tempocut.batch.runner import BatchResult, run
from tempocut.batch.tasks import Task
from tempocut.common.schemes import TEMPORAL, Scheme
from tempocut.lexicon.cache import open_lexicon, own_senses_index
from tempocut.lexicon.local_record import warn_if_local_labels_differ
from tempocut.options import Format, TagOptions, TagPer, choice, with_arguments_of
from tempocut.outputs.layouts import TABLES, Report, Tally, TextResult
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.records import Record

_WORD_TYPES = (int, int, str, str, str, str, str, float)


@dataclass(frozen=True)
class TagTask(Task):
    """Tagging with an export's labels, or the shipped ones."""

    labels: Path | None
    per: TagPer

    activity = "Tagging"

    def check(self) -> None:
        list(self.records([]))

    def model_files(self) -> list[Path]:
        return [self.labels or own_senses_index()]

    def records(self, documents: list[Document]) -> Iterator[Record]:
        lexicon = open_lexicon(self.labels, own_senses=True)
        # With a row per text, the labelled words are still kept, for the terminal to highlight.
        unshown = () if self.per is TagPer.WORD else (None, lexicon.scheme.background)
        for found in tag_documents(documents, lexicon):
            tags = [tuple(word) for word in found.words if word.label not in unshown]
            yield {"words": found.word_count, "counts": found.counts, "tags": tags}


@with_arguments_of(TagOptions)
def tag_files(options: TagOptions) -> BatchResult:
    """Find the senses of the words in files, folders and tables, and count their labels.

    This does what the command `tempocut tag` does. An `out` of "-" is standard output.

    Returns:
        A `BatchResult`. With no `out`, its `rows` hold the results.

    Raises:
        InputError: An option or the scheme is not valid, or no text in the inputs can be tagged.
        DownloadError: WordNet or the encoder, which the first call fetches, cannot be downloaded.

    Example:
        >>> [row["words"] for row in tempocut.tag_files("posts.csv").rows]
        [5, 4]
    """
    per = choice(TagPer, options.per)
    labels = labels_file(options.scheme, options.labels, options.server)
    task = TagTask(None if labels is None else Path(labels).expanduser().resolve(), per)
    lexicon = open_lexicon(labels)
    if lexicon.scheme == TEMPORAL:
        warn_if_local_labels_differ(lexicon, is_shipped=labels is None)
    return run(task, _report(lexicon.scheme, per), options)


def _report(scheme: Scheme, per: TagPer) -> Report:
    def rows(result: TextResult) -> list[Sequence[object]]:
        record = result.record
        if per is TagPer.WORD:
            return list(record["tags"])
        return [[record["words"], *record["counts"].values()]]

    def lines(result: TextResult) -> list[object]:
        from tempocut.timeml.formats.terminal import marked_text

        marks = (
            (
                start,
                end,
                f"{name} {label or 'unlabelled'}" if per is TagPer.WORD else label,
                scheme.colours.get(label),
            )
            for start, end, _, _, name, _, label, _ in result.record["tags"]
        )
        return [marked_text(result.text.text, marks)]

    columns: dict[str, type] = {"words": int}
    columns |= {f"label_{it}" if it == "words" else str(it): int for it in scheme.labels}
    if per is TagPer.WORD:
        columns = dict(zip((f"word_{it}" for it in TaggedWord._fields), _WORD_TYPES, strict=True))
    tally = Tally(scheme.name.title(), "words", scheme.colours, itemgetter("words", "counts"))
    return Report(per, columns, rows, tally, Format.CSV, (*TABLES, Format.TEXT), lines)
