"""The inflections of an English lemma, as they are really spelt."""

import re

from tempocut.wordnet.morphology import Inflector

# Endings that take -es. The "ch" of "monarch" and "epoch" is pronounced k, so it takes -s.
_SIBILANT = re.compile(r"([sxz]|[cs]h)$(?<![gin]arch)(?<![^o]och)(?<!tech)(?<!stomach)")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_CONSONANT_O = re.compile(r"[^aeiou]o$")
_SILENT_E = re.compile(r"(?<=[^aeioy])e$")
_ONE_SYLLABLE = re.compile(r"[^aeiouy]*[aeiouy]+[^aeiouy]+(?<![lsx]t)|[^aeiouy]+[aeiouy][^aeiouy]e")
# The word of a phrase that is inflected: a verb's first, and a noun's last before any preposition.
_HEAD = {
    "v": re.compile(r"^[a-z]+(?= |$)|(?<=-)[a-z]+$"),
    "n": re.compile(r"[a-z]+(?=[ -](?:of|in|to|at|for|on)[ -])|\b[a-z]+$"),
    "a": re.compile(r"^[a-z]+$"),
}


def english_forms(lemma: str, pos: str, inflector: Inflector) -> list[str]:
    """Return the irregular forms, and the regular ones that they do not replace.

    >>> english_forms("look forward", "v", inflector)
    ['looks forward', 'looking forward', 'looked forward']
    """
    forms = list(inflector.listed(lemma, pos))
    if pos in _HEAD and (head := _HEAD[pos].search(lemma)):
        listed = inflector.listed(head[0], pos)
        regular = _REGULAR[pos](head[0], listed) if len(head[0]) > 1 else []
        before, after = lemma[: head.start()], lemma[head.end() :]
        forms += [before + form + after for form in (*listed, *regular)]
    return [form for form in dict.fromkeys(forms) if form != lemma]


def _plurals(noun: str, listed: list[str]) -> list[str]:
    # A lemma such as "nowadays" or "old times" is plural already.
    if noun.endswith("s") and not noun.endswith(("ss", "us")):
        return []
    # Beside a Latin plural there is often an English one, as in "memorandums".
    if listed and not noun.endswith(("um", "us", "a", "x", "on")):
        return []
    return [noun[:-2] + "en" if noun.endswith("man") else _with_s(noun)]


def _verb_forms(verb: str, listed: list[str]) -> list[str]:
    forms = []
    if not any(form.endswith("s") for form in listed):
        forms.append(verb + "es" if _CONSONANT_O.search(verb) else _with_s(verb))
    if not any(form.endswith("ing") for form in listed):
        forms.append(_SILENT_E.sub("", _doubled(verb)) + "ing")
    # "Dreamt" and "foreshown" allow "dreamed" and "foreshowed" too. "Setting" rules out "seted".
    if all(form in (verb + "t", verb + "n") or form.endswith("ying") for form in listed):
        forms.append(_stem_before_e(_doubled(verb)) + "ed")
    return forms


def _comparatives(adjective: str, listed: list[str]) -> list[str]:
    if listed or len(adjective) < 3 or not _ONE_SYLLABLE.fullmatch(adjective):
        return []
    return [_stem_before_e(adjective) + ending for ending in ("er", "est")]


def _doubled(verb: str) -> str:
    return verb + verb[-1] if re.fullmatch("[^aeiouy]+[aeiou][bdgmnpt]", verb) else verb


def _with_s(word: str) -> str:
    takes_es = _SIBILANT.search(word) or _CONSONANT_Y.search(word)
    return _stem_before_e(word) + "es" if takes_es else word + "s"


def _stem_before_e(word: str) -> str:
    return word[:-1] + "i" if _CONSONANT_Y.search(word) else word.removesuffix("e")


_REGULAR = {"n": _plurals, "v": _verb_forms, "a": _comparatives}
