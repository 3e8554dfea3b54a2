"""The four orientations."""

from enum import StrEnum


class Label(StrEnum):
    """Which way a sense or a text points in time."""

    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"
    ATEMPORAL = "atemporal"


# Arrays hold a label as its index here, and the four scores in this order.
LABELS = tuple(Label)
PAST, PRESENT, FUTURE, ATEMPORAL = range(len(LABELS))
