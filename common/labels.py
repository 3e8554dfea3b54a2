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
ORIENTED = (PAST, PRESENT, FUTURE)
LABEL_NUMBERS: dict[str, int] = {label: number for number, label in enumerate(LABELS)}

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = {
    Label.PAST: "#d55e00",
    Label.PRESENT: "#009e73",
    Label.FUTURE: "#0072b2",
    Label.ATEMPORAL: "#8c8c8c",
}
