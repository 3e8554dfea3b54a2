"""The reader of WN-LMF 1.0 to 1.4, the Global Wordnet Association's XML."""

from collections import Counter
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from tempocut.common.collector import collector_paused
from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.wordnet.lmf.parser import Attributes, LmfLexicon, parse_lmf
from tempocut.wordnet.lmf.relations import link
from tempocut.wordnet.lmf.senses import POS, gather_senses
from tempocut.wordnet.model import LEXFILES, Relations, Senses, Synsets, Wordnet, assemble

_NO_ILI = ("", "in")


class LmfFile(NamedTuple):
    """A file's wordnet, with its synsets' attributes, and its lexicons in other languages."""

    wordnet: Wordnet
    synset_attributes: list[Attributes]
    other_languages: list[LmfLexicon]


def read_lmf(path: Path) -> Wordnet:
    """Read a WN-LMF file, plain or compressed.

    Of several lexicons, those in English (or else in the first one's language) are merged, with
    their extensions. Whatever is left out is logged.
    """
    wordnet, _, other_languages = read_lmf_file(path)
    for name in (lexicon.attributes["id"] for lexicon in other_languages):
        log.warning("%s: left out %s, which is in another language", path.name, name)
    return wordnet


def read_lmf_file(path: Path) -> LmfFile:
    """Read the wordnet, with its synsets' attributes and its lexicons in other languages."""
    with collector_paused():
        lexicons, checksum = parse_lmf(path)
        chosen, other_languages = _choose(lexicons, path)
        left_out = sum((lexicon.left_out for lexicon in chosen), Counter[str]())
        try:
            records = _synset_records(chosen, lexicons, left_out)
            columns = _columns(chosen, records, left_out)
        except ValueError as error:
            raise InputError(f"{path} is not a valid wordnet: {error}; fix it") from error
        if counts := [f"{count:,} {what}" for what, count in (+left_out).most_common()]:
            log.warning("%s: left out %s", path.name, "; ".join(counts))
        about = chosen[0].attributes
        name, version = about.get("label") or about["id"], about.get("version", "unknown")
        return LmfFile(assemble(name, version, checksum, *columns), records, other_languages)


def _choose(lexicons: list[LmfLexicon], path: Path) -> tuple[list[LmfLexicon], list[LmfLexicon]]:
    """Return the lexicons to merge, and those in other languages."""
    whole = [lexicon for lexicon in lexicons if not lexicon.is_extension]
    if not whole:
        raise InputError(
            f"{path} holds no <Lexicon>; put any extension in one file with the lexicon it extends"
        )
    languages = [_language(lexicon.attributes.get("language")) for lexicon in whole]
    language = "en" if "en" in languages else languages[0]
    chosen: dict[str, LmfLexicon] = {}
    others = []
    for lexicon in (*whole, *(lexicon for lexicon in lexicons if lexicon.is_extension)):
        name = lexicon.attributes["id"]
        if name in chosen:
            raise InputError(f"{path} holds the lexicon {name} twice; keep one version of it")
        if lexicon.is_extension and lexicon.extends not in chosen:
            log.warning("%s: left out %s, as %s is missing", path.name, name, lexicon.extends)
        elif _language(lexicon.attributes.get("language")) != language:
            others.append(lexicon)
        else:
            chosen[name] = lexicon
    return list(chosen.values()), others


def _language(tag: str | None) -> str:
    language = (tag or "").lower().partition("-")[0]
    return "en" if language == "eng" else language


def _synset_records(
    chosen: list[LmfLexicon], everything: list[LmfLexicon], left_out: Counter[str]
) -> list[Attributes]:
    """Check the ids, and return the synsets of nouns, verbs, adjectives and adverbs."""
    records = [record for lexicon in chosen for record in lexicon.synsets]
    senses = [pair for lexicon in chosen for pair in lexicon.senses]
    ids = [record["id"] for record in records] + [sense["id"] for _, sense in senses]
    if len(set(ids)) < len(ids):
        raise ValueError(f"it uses the id {Counter(ids).most_common(1)[0][0]} more than once")
    known = {record["id"] for lexicon in everything for record in lexicon.synsets}
    if lost := [sense for _, sense in senses if sense["synset"] not in known]:
        raise ValueError(f"it lacks {lost[0]['synset']}, the synset of {lost[0]['id']}")
    if without_pos := [record for record in records if "partOfSpeech" not in record]:
        pos_of = {sense["synset"]: entry.pos for entry, sense in senses if entry.pos}
        for record in without_pos:
            record["partOfSpeech"] = pos_of.get(record["id"], "")
    kept = [record for record in records if record["partOfSpeech"] in POS]
    if not kept:
        raise ValueError("it has no synset of a noun, verb, adjective or adverb")
    left_out["synsets of other parts of speech"] = len(records) - len(kept)
    return kept


def _columns(
    lexicons: list[LmfLexicon], records: list[Attributes], left_out: Counter[str]
) -> tuple[Synsets, Senses, Relations]:
    row_of = {record["id"]: row for row, record in enumerate(records)}
    words = gather_senses(lexicons, records, row_of)
    # An example that is given on a sense is stored on that sense's synset.
    sense_synsets = words.senses.synset.tolist()
    owners = {sense: sense_synsets[row] for sense, row in words.row_of_id.items()} | row_of
    definitions, proposals, examples = (
        _texts(lexicons, element, owners, len(records), left_out)
        for element in ("Definition", "ILIDefinition", "Example")
    )
    both = zip(definitions, proposals, strict=True)
    left_out["ILI definitions"] = sum(bool(own and other) for own, other in both)
    synsets = Synsets(
        id=list(row_of),
        name=words.names,
        pos=[POS[record["partOfSpeech"]] for record in records],
        satellite=[record["partOfSpeech"] == "s" for record in records],
        lexfile=[record.get("lexfile") or _subject(record) for record in records],
        lemmas=words.lemmas,
        definition=[
            "; ".join(own or other) for own, other in zip(definitions, proposals, strict=True)
        ],
        examples=[list(map(_unquoted, texts)) for texts in examples],
        ili=[None if record.get("ili", "") in _NO_ILI else record["ili"] for record in records],
    )
    written = list(chain.from_iterable(lexicon.relations for lexicon in lexicons))
    return synsets, words.senses, link(written, owners, words.row_of_id, synsets.pos, left_out)


def _texts(
    lexicons: list[LmfLexicon],
    element: str,
    owners: dict[str, int],
    synsets: int,
    left_out: Counter[str],
) -> list[list[str]]:
    """Return each synset's texts of one kind, leaving out those in other languages."""
    texts: list[list[str]] = [[] for _ in range(synsets)]
    for lexicon in lexicons:
        own = _language(lexicon.attributes.get("language"))
        for owner, language, text in lexicon.texts[element]:
            if language and _language(language) != own:
                left_out["definitions and examples in other languages"] += 1
            elif text and owner in owners:
                texts[owners[owner]].append(text)
    return texts


def _subject(record: Attributes) -> str | None:
    # WN-LMF 1.0 has no `lexfile`, so its wordnets keep that here.
    subject = record.get("dc:subject")
    return subject if subject in LEXFILES else None


def _unquoted(example: str) -> str:
    inner = example[1:-1]
    return inner if example[0] == '"' == example[-1] and '"' not in inner else example
