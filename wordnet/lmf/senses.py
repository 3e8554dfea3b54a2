"""The senses of a WN-LMF file, with the ranks and synset names that NLTK would give them."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from tempocut.wordnet.lmf.parser import Attributes, LexicalEntry, LmfLexicon
from tempocut.wordnet.lmf.sense_keys import sense_keys
from tempocut.wordnet.model import Rows, Senses, numbered
from tempocut.wordnet.ranks import nltk_names, places_within, with_usage

POS = {"n": "n", "v": "v", "a": "a", "s": "a", "r": "r"}
_MOST_DIGITS = 9


@dataclass(frozen=True)
class Words:
    """The senses, the row of each `Sense` id among them, and each synset's lemmas and name."""

    senses: Senses
    row_of_id: dict[str, int]
    lemmas: list[list[str]]
    names: list[str]


class _Member(NamedTuple):
    place_in_file: int
    entry: LexicalEntry
    sense: Attributes
    key: str | None


def gather_senses(
    lexicons: list[LmfLexicon], synsets: list[Attributes], row_of: dict[str, int]
) -> Words:
    """Make one sense of each word of each synset, however many ways the word is capitalised."""
    inflections = _join_entries(lexicons)
    members = _members(lexicons, synsets, row_of)
    row_of_id: dict[str, int] = {}
    row_of_word: dict[tuple[int, str], int] = {}
    kept: list[_Member] = []
    pronounced: list[tuple[tuple[str, str], ...]] = []
    for synset, its_members in enumerate(members):
        for member in its_members:
            row = row_of_word.setdefault((synset, member.entry.form.lower()), len(kept))
            row_of_id[member.sense["id"]] = row
            if row == len(kept):
                kept.append(member)
                pronounced.append(member.entry.pronunciations)
            elif member.entry.pronunciations:
                pronounced[row] = (*dict.fromkeys(pronounced[row] + member.entry.pronunciations),)

    kinds = [synset["partOfSpeech"] for synset in synsets]
    words = [(lemma, POS[kinds[synset]]) for synset, lemma in row_of_word]
    word = numbered(words)
    in_file = places_within(word, np.array([member.place_in_file for member in kept], np.int32))
    has_ranks = any("n" in member.sense for member in kept)
    senses = Senses(
        synset=np.array([synset for synset, _ in row_of_word], np.int32),
        lemma=[lemma for lemma, _ in words],
        form=[member.entry.form for member in kept],
        key=[member.key for member in kept],
        rank=_stated_ranks(word, kept, in_file) if has_ranks else in_file,
        count=_counts(lexicons, row_of_id, len(kept)),
        position=[member.sense.get("adjposition") for member in kept],
        forms=[inflections.get(word, ()) for word in words],
        frames=_frames(lexicons, row_of_id, len(kept)),
        pronunciations=[tuple(text for text, _ in said) if said else () for said in pronounced],
        varieties=[_varieties(said) if said else () for said in pronounced],
    )
    senses = with_usage(senses, word, ranks=not has_ranks, counts=not senses.count.any())
    lemmas = [[*dict.fromkeys([member.entry.form for member in each])] for each in members]
    return Words(senses, row_of_id, lemmas, nltk_names(list(row_of), kinds, senses))


def _join_entries(lexicons: list[LmfLexicon]) -> dict[tuple[str, str], tuple[str, ...]]:
    """Give extensions' entries their lemmas, and return the inflections of each word."""
    entries = [entry for lexicon in lexicons for entry in lexicon.entries]
    whole = {entry.id: entry for entry in entries if entry.form}
    inflections: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for entry in entries:
        if not entry.form and entry.id in whole:
            base = whole[entry.id]
            entry.form, entry.pos = base.form, base.pos
            entry.pronunciations = base.pronunciations = base.pronunciations + entry.pronunciations
        for form in entry.inflections:
            inflections[entry.form.lower(), POS.get(entry.pos, "")][form.lower()] = None
    return {word: tuple(forms) for word, forms in inflections.items()}


def _members(
    lexicons: list[LmfLexicon], synsets: list[Attributes], row_of: dict[str, int]
) -> list[list[_Member]]:
    members: list[list[_Member]] = [[] for _ in synsets]
    places = count()
    for lexicon in lexicons:
        forms = [entry.form for entry, _ in lexicon.senses]
        keys = sense_keys(lexicon.attributes["id"], [sense for _, sense in lexicon.senses], forms)
        for (entry, sense), key in zip(lexicon.senses, keys, strict=True):
            if not entry.form:
                raise ValueError(f"the sense {sense['id']} belongs to an entry with no lemma")
            if sense["synset"] in row_of:
                members[row_of[sense["synset"]]].append(_Member(next(places), entry, sense, key))
    for synset, its_members in zip(synsets, members, strict=True):
        if len(its_members) > 1 and "members" in synset:
            _sort_as_listed(its_members, synset["members"].split())
    return members


def _sort_as_listed(members: list[_Member], listed: list[str]) -> None:
    # The schema lists senses there, and Open English WordNet lists entries.
    place = dict(zip(listed, count()))
    members.sort(key=lambda it: place.get(it.sense["id"], place.get(it.entry.id, len(listed))))


def _frames(
    lexicons: list[LmfLexicon], row_of_id: dict[str, int], senses: int
) -> list[tuple[str, ...]]:
    """Return each sense's verb frames. A frame with no id or senses applies to its whole entry."""
    written = [pair for lexicon in lexicons for pair in lexicon.frames]
    text_of = {frame.get("id"): frame["subcategorizationFrame"] for _, frame in written}
    of_sense: dict[str, list[str]] = defaultdict(list)
    of_entry: dict[str, list[str]] = defaultdict(list)
    for entry, frame in written:
        for named in frame.get("senses", "").split():
            of_sense[named].append(frame["subcategorizationFrame"])
        if not (frame.get("senses") or "id" in frame):
            of_entry[entry.id].append(frame["subcategorizationFrame"])
    frames: list[tuple[str, ...]] = [()] * senses
    for entry, sense in (pair for lexicon in lexicons for pair in lexicon.senses):
        has_frames = "subcat" in sense or sense["id"] in of_sense or entry.id in of_entry
        if has_frames and (row := row_of_id.get(sense["id"])) is not None:
            own = filter(None, map(text_of.get, sense.get("subcat", "").split()))
            texts = *frames[row], *own, *of_sense[sense["id"]], *of_entry.get(entry.id, ())
            frames[row] = tuple(dict.fromkeys(texts))
    return frames


def _varieties(pronunciations: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    varieties = tuple(variety for _, variety in pronunciations)
    return varieties if any(varieties) else ()


def _stated_ranks(word: Rows, members: list[_Member], in_file: Rows) -> Rows:
    """Rank each word's senses by their `n`, or else by their order in the file."""
    stated = np.array([_number(member.sense.get("n", "0")) for member in members], np.int32)
    return places_within(word, np.where(stated > 0, stated, in_file), in_file)


def _counts(lexicons: list[LmfLexicon], row_of_id: dict[str, int], senses: int) -> Rows:
    counts = np.zeros(senses, np.int64)
    for lexicon in lexicons:
        for sense, _, text in lexicon.texts["Count"]:
            if sense in row_of_id:
                counts[row_of_id[sense]] += _number(text)
    return counts.clip(max=10**_MOST_DIGITS).astype(np.int32)


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) <= _MOST_DIGITS):
        raise ValueError(f"it has {text[:20]!r} for a sense's number or count")
    return int(text)
