"""A sentence's clauses, with the verb form of each and whether it is a main clause."""

from dataclasses import dataclass

from tempocut.timeml.parsing import Parse
from tempocut.timeml.syntax import AUXILIARIES, ancestors, opener, verb_form

MAIN, FRAME, SIDE = "main", "frame", "side"

# Reporting verbs. The clause that one reports counts as the main clause, and the verb as its frame.
_FRAMING = frozenset(
    {"acknowledge", "add", "admit", "agree", "announce", "argue", "believe", "bet", "claim"}
    | {"conclude", "confirm", "declare", "estimate", "explain", "feel", "find", "guess", "hear"}
    | {"indicate", "insist", "know", "learn", "mean", "note", "realise", "realize", "reckon"}
    | {"report", "reveal", "say", "show", "state", "suggest", "swear", "teach", "tell", "think"}
    | {"understand", "warn", "write"}
)
_MODAL_KINDS = {"may": "may", "might": "may", "ca": "can", "'d": "would", "ought": "should"}
_LEANS = {
    **dict.fromkeys(("PAST", "PASTPERFECTIVE", "PASTPROGRESSIVE", "PRESENTPERFECTIVE"), "past"),
    **dict.fromkeys(("PRESENT", "PRESENTPROGRESSIVE", "PRESENTPERFECTIVEPROGRESSIVE"), "present"),
    **dict.fromkeys(("FUTURE", "may", "could", "would", "should"), "future"),
}
_WILL = frozenset(("will", "shall", "'ll", "wo"))
_SPEAKERS = frozenset(("i", "we"))


@dataclass(frozen=True, slots=True)
class Clause:
    """A verb with its tense, aspect and modal in one word, and the kind of its subject."""

    verb: int
    role: str
    form: str
    subject: str
    opener: str

    @property
    def lean(self) -> str:
        """The direction in time that the form suggests, or the form itself if it suggests none."""
        return _LEANS.get(self.form, "past" if self.form.endswith("-have") else self.form)


def find_clauses(parse: Parse, tokens: range) -> dict[int, Clause]:
    """Return the clauses of a sentence, by verb."""
    return {
        token: Clause(
            token,
            _role(parse, token),
            _form(parse, token),
            _subject(parse, token),
            opener(parse, token),
        )
        for token in tokens
        if parse.tags[token].startswith(("VB", "MD"))
        and parse.deps[token] not in (*AUXILIARIES, "amod", "compound")
    }


def clause_of(parse: Parse, token: int, clauses: dict[int, Clause]) -> Clause | None:
    """Return the nearest clause that holds a word."""
    return next((clauses[word] for word in ancestors(parse, token) if word in clauses), None)


def _role(parse: Parse, verb: int) -> str:
    for word in ancestors(parse, verb):
        dep = parse.deps[word]
        is_reported = dep == "ccomp" and parse.lemmas[parse.heads[word]] in _FRAMING
        is_beside = dep in ("conj", "parataxis") or (dep == "ccomp" and word < parse.heads[word])
        if not (dep == "ROOT" or is_reported or is_beside):
            return SIDE
    frames = parse.lemmas[verb] in _FRAMING and (
        parse.deps[verb] == "parataxis"
        or any(parse.deps[child] == "ccomp" for child in parse.children[verb])
    )
    return FRAME if frames else MAIN


def _form(parse: Parse, verb: int) -> str:
    form = verb_form(parse, verb)
    if form.modal in _WILL or form.tense == "FUTURE":
        return "FUTURE"
    if form.modal:
        return _MODAL_KINDS.get(form.modal, form.modal) + "-have" * ("PERFECTIVE" in form.aspect)
    return form.tense + form.aspect


def _subject(parse: Parse, verb: int) -> str:
    """Tell particular subjects from the bare and indefinite ones of general truths."""
    subject = next((word for word in parse.children[verb] if "subj" in parse.deps[word]), None)
    if subject is None:
        return "none"
    word, tag = parse.words[subject], parse.tags[subject]
    if word in _SPEAKERS:
        return "speaker"
    if tag in ("PRP", "DT"):
        return word
    if tag.startswith("NNP"):
        return "name"
    if not tag.startswith("NN"):
        return tag
    for child in parse.children[subject]:
        if parse.deps[child] == "poss":
            return "owned"
        if parse.deps[child] == "det":
            return "a" if parse.words[child] == "an" else parse.words[child]
    return f"bare {tag}"
