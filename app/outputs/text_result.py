"""A text with what was found in it."""

from dataclasses import dataclass

from tempocut.inputs.text import Text
from tempocut.timeml.annotations import Document
from tempocut.timeml.formats.records import Record, from_record


@dataclass(frozen=True, slots=True)
class TextResult:
    """A text and its annotations as plain data, or the reason why it has none."""

    text: Text
    record: Record

    @property
    def error(self) -> str | None:
        """Why the text has no result."""
        return self.record.get("error")

    @property
    def document(self) -> Document:
        """The text with its annotations."""
        plain = self.text.document
        return from_record({"id": plain.id, "date": plain.date} | self.record, plain.text)
