"""Events and their links in plain English."""

import re
from collections import defaultdict

from tempocut.timeml.annotations import Document, Event, Link, Time
from tempocut.timeml.closure import inverse

# Each relation as the words that go between its source and its target.
RELATIONS = {
    "BEFORE": "before",
    "IBEFORE": "just before",
    "ENDED_BY": "until",
    "BEGINS": "at the start of",
    "IS_INCLUDED": "during",
    "DURING": "during",
    "SIMULTANEOUS": "at the same time as",
    "IDENTITY": "the same as",
    "INCLUDES": "going on at",
    "DURING_INV": "going on at",
    "ENDS": "at the end of",
    "BEGUN_BY": "from",
    "IAFTER": "just after",
    "AFTER": "after",
}
_NEGATION = re.compile(
    r"\b(?:\w+n['’]t|cannot|never|(?:(?:d[io]\w*|is|are|w[ae]\w+|ha[sdv]e?|\w+ould|will|may|might)"
    r" )?not|no)(?:\s+\w+){0,2}\s+$",
    re.IGNORECASE,
)
# TimeML's polarity is positive in "nobody was hurt", yet "hurt" alone would mislead.
_NEGATIVE_SUBJECT = re.compile(
    r"\b(?:nobody|none|nothing|neither|no(?:-one)?|without)"
    r"(?:\s+(?!(?:and|but|so|because|when|while|if|as|after|before|until)\b)[\w'’-]+){0,5}\s+$",
    re.IGNORECASE,
)
_NEGATION_WINDOW = 60


def event_in_words(event: Event, text: str) -> str:
    """Return an event's word, with any negation or modal verb before it."""
    before = (text, max(event.start - _NEGATION_WINDOW, 0), event.start)
    subject = _NEGATIVE_SUBJECT.search(*before) if event.tense != "NONE" else None
    if event.polarity == "NEG":
        negation = subject or _NEGATION.search(*before)
        opening = negation[0] if negation else "not"
    else:
        opening = subject[0] if subject else event.modality or ""
    return " ".join([*opening.split(), event.text])


def relation_in_words(relation: str, other: Time | Event | None) -> str:
    """Put into words a relation to an event, a time or (for None) the text's date."""
    words = RELATIONS.get(relation, relation)
    overlaps = words in ("during", "at the same time as", "going on at")
    if overlaps and isinstance(other, Time) and other.type == "DURATION":
        return "within" if relation == "IS_INCLUDED" else "for"
    if words == "during" and (other is None or (isinstance(other, Time) and other.type == "TIME")):
        return "at"
    if words == "during" and isinstance(other, Time) and other.earliest:
        return "on" if other.earliest == other.latest else words
    return words


def statements(document: Document) -> dict[str, list[Link]]:
    """Return the links to and from each id, inverted as needed to read like "sent before Friday".

    An event comes before a time, and otherwise the id itself comes first.
    """
    events, found = {event.id for event in document.events}, defaultdict(list)
    for link in document.links:
        # Users may store links of their own, of a type that has no inverse.
        if link.type not in RELATIONS:
            found[link.source].append(link)
            continue
        turned = Link(link.target, link.source, inverse(link.type), link.confidence)
        for own, other in ((link, turned), (turned, link)):
            is_backwards = own.source not in events and own.target in events
            found[own.source].append(other if is_backwards else own)
    return found
