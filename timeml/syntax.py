"""A word's tense and syntactic context, read from the dependency tree."""

from dataclasses import dataclass

from tempocut.timeml.parsing import Parse

AUXILIARIES = ("aux", "auxpass")
_COMPLEMENTS = ("attr", "acomp")
_NEGATIONS = frozenset(("not", "never", "no", "neither", "nor"))
_TENSES = {
    "VBD": "PAST",
    "VBZ": "PRESENT",
    "VBP": "PRESENT",
    "VBG": "PRESPART",
    "VBN": "PASTPART",
    "TO": "INFINITIVE",
    "VB": "BARE",
    "MD": "MODAL",
}
# Bounds on walks through the tree keep the cost of a word constant in any sentence.
_MAX_CONJUNCTS = 4
_MAX_DEPTH = 8


@dataclass(frozen=True, slots=True)
class VerbForm:
    """A word with its auxiliaries: `chain` spells them out, as in `will be.VB VBN`."""

    chain: str
    tense: str
    aspect: str
    modal: str
    negated: bool


def verb_form(parse: Parse, token: int) -> VerbForm:
    """Read a word's tense by rule. Conjuncts share auxiliaries, and complements take the verb's."""
    tags, lemmas = parse.tags, parse.lemmas
    verb = token
    if parse.deps[token] in _COMPLEMENTS and lemmas[parse.heads[token]] == "be":
        verb = parse.heads[token]
    holder = _holder_of_auxiliaries(parse, verb)
    group = [child for child in parse.children[holder] if parse.deps[child] in AUXILIARIES]
    names = [
        lemmas[aux] if tags[aux] in ("MD", "TO") else f"{lemmas[aux]}.{tags[aux]}" for aux in group
    ]
    modal = next((lemmas[aux] for aux in group if tags[aux] == "MD"), "")
    group.append(verb)
    tense = _TENSES.get(tags[group[0]], "NONE")
    if modal in ("will", "shall"):
        tense = "FUTURE"
    elif tense == "INFINITIVE" and parse.words[parse.heads[holder]] in ("going", "gon"):
        tense, names = "FUTURE", ["going", *names[1:]]
    perfective = any(lemmas[aux] == "have" for aux in group[:-1])
    progressive = len(group) > 1 and any(tags[word] == "VBG" for word in group[1:])
    return VerbForm(
        chain=" ".join([*names, tags[verb]] + [tags[token]] * (verb != token)),
        tense=tense,
        aspect="PERFECTIVE" * perfective + "PROGRESSIVE" * progressive,
        modal=modal,
        negated=any(
            lemmas[child] in _NEGATIONS
            for word in {token, holder}
            for child in parse.children[word]
        ),
    )


def _holder_of_auxiliaries(parse: Parse, verb: int) -> int:
    for _ in range(_MAX_CONJUNCTS):
        head = parse.heads[verb]
        if (
            parse.deps[verb] != "conj"
            or parse.tags[verb] not in ("VB", "VBN", "VBG")
            or parse.tags[head] != parse.tags[verb]
            or any(parse.deps[child] in AUXILIARIES for child in parse.children[verb])
        ):
            break
        verb = head
    return verb


def ancestors(parse: Parse, token: int) -> list[int]:
    """Return a word and its nearest ancestors, from the bottom up."""
    line = [token]
    while (head := parse.heads[token]) != token and len(line) <= _MAX_DEPTH:
        line.append(token := head)
    return line


def opener(parse: Parse, token: int) -> str:
    """Return the word that introduces a word's clause or phrase: after, because, to, when."""
    if parse.deps[token] in ("pobj", "pcomp"):
        return parse.words[parse.heads[token]]
    for child in parse.children[token]:
        if parse.deps[child] == "mark" or parse.tags[child] in ("WRB", "TO"):
            return parse.words[child]
    return ""


def path(source: list[int], target: list[int]) -> tuple[list[int], list[int]] | None:
    """Return the words below the lowest common ancestor in each of two `ancestors` lists."""
    for up, token in enumerate(source):
        if token in target:
            return source[:up], target[: target.index(token)]
    return None
