"""What a set of temporal links entails, by the order of their intervals' end points."""

from collections.abc import Iterable

from tempocut.timeml.annotations import Link

# A link from X to Y constrains four points: where X and Y start, and where they end.
_X_START, _X_END, _Y_START, _Y_END = range(4)
_Constraint = tuple[int, str, int]
_FORWARD: dict[str, tuple[_Constraint, ...]] = {
    "BEFORE": ((_X_END, "<", _Y_START),),
    "IBEFORE": ((_X_END, "=", _Y_START),),
    "INCLUDES": ((_X_START, "<", _Y_START), (_Y_END, "<", _X_END)),
    "BEGINS": ((_X_START, "=", _Y_START), (_X_END, "<", _Y_END)),
    "ENDS": ((_Y_START, "<", _X_START), (_X_END, "=", _Y_END)),
    "SIMULTANEOUS": ((_X_START, "=", _Y_START), (_X_END, "=", _Y_END)),
}
_BACKWARD = {
    "AFTER": "BEFORE",
    "IAFTER": "IBEFORE",
    "IS_INCLUDED": "INCLUDES",
    "BEGUN_BY": "BEGINS",
    "ENDED_BY": "ENDS",
}
_CONSTRAINTS = _FORWARD | {
    name: tuple((left ^ 2, order, right ^ 2) for left, order, right in _FORWARD[forward])
    for name, forward in _BACKWARD.items()
}
_INVERSES = _BACKWARD | {forward: name for name, forward in _BACKWARD.items()}
# TempEval-3 makes no difference between these.
_SAME_TIME = ("IDENTITY", "DURING", "DURING_INV")

RELATIONS = frozenset((*_CONSTRAINTS, *_SAME_TIME))


def canonical(relation: str) -> str:
    """Return a relation's name, with IDENTITY and DURING treated as SIMULTANEOUS."""
    return "SIMULTANEOUS" if relation in _SAME_TIME else relation


def inverse(relation: str) -> str:
    """Return the relation that holds the other way round."""
    return _INVERSES.get(relation, relation)


class Closure:
    """The closure of the links added so far, which never contradict each other.

    Memory grows with the square of the number of entities, one bit for each pair of points.
    """

    def __init__(self, links: Iterable[Link] = ()) -> None:
        self._starts: dict[str, int] = {}
        # Bit q of `_not_after[p]` says that p is at or before q.
        self._not_after: list[int] = []
        for link in links:
            self.add(link.source, link.target, link.type)

    def add(self, source: str, target: str, relation: str) -> bool:
        """Add a link and return True, or return False if it contradicts the others."""
        points = self._points(source, target)
        reach = self._not_after
        for left, order, right in _CONSTRAINTS[canonical(relation)]:
            early, late = points[left], points[right]
            if order == "<":
                if reach[late] >> early & 1:
                    return False
            else:
                if (reach[late] >> early & 1) != (reach[early] >> late & 1):
                    return False
                reach = _with_order(reach, late, early)
            reach = _with_order(reach, early, late)
        self._not_after = reach
        return True

    def entails(self, source: str, target: str, relation: str) -> bool:
        """Tell whether a link follows from those added."""
        if source not in self._starts or target not in self._starts:
            return False
        points, reach = self._points(source, target), self._not_after
        return all(
            reach[points[left]] >> points[right] & 1
            and (reach[points[right]] >> points[left] & 1) == (order == "=")
            for left, order, right in _CONSTRAINTS[canonical(relation)]
        )

    def relation(self, source: str, target: str) -> str | None:
        """Return the relation that follows for two entities, if one does."""
        return next((name for name in _CONSTRAINTS if self.entails(source, target, name)), None)

    def _points(self, source: str, target: str) -> tuple[int, int, int, int]:
        for entity in (source, target):
            if entity not in self._starts:
                start = self._starts[entity] = len(self._not_after)
                self._not_after += (0b11 << start, 0b10 << start)
        first, second = self._starts[source], self._starts[target]
        return first, first + 1, second, second + 1


def _with_order(reach: list[int], early: int, late: int) -> list[int]:
    """Return `reach` with `early` at or before `late`."""
    if reach[early] >> late & 1:
        return reach
    bit, onward = 1 << early, reach[late]
    return [row | onward if row & bit else row for row in reach]
