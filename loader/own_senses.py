"""A user's own senses, fitted into the loaded wordnet.

Everything is checked before the first write, and each write can be repeated.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from tempocut.common.errors import InputError
from tempocut.common.progress import log
from tempocut.cypher.database import Row
from tempocut.cypher.graph_state import read_state
from tempocut.cypher.job import Job
from tempocut.lexicon.inflections import irregular_lemmas
from tempocut.loader.sense_sheet import OwnSense, StatedRelation
from tempocut.solver.store.pull import pull_own_senses
from tempocut.wordnet.lmf.relations import VERB_TYPES
from tempocut.wordnet.model import Wordnet
from tempocut.wordnet.morphology import Inflector
from tempocut.wordnet.numbering import unknown_name
from tempocut.wordnet.spellings import (
    OWN_PREFIX,
    PARTS_OF_SPEECH,
    SenseNumber,
    as_lemma,
    as_sense_number,
)
from tempocut.wordnet.structure import INVERSE_TYPES, UPWARD_TYPES, upward_relations
from tempocut.wordnet.synset_names import SynsetNames

# No wordnet has a lexicographer file of this number, so none will ever use these keys.
_LEXFILE_NUMBER = 99
_WORD_RELATIONS = ("ANTONYM", "DERIVATION", "DERIVED_FROM", "PARTICIPLE_OF")


@dataclass(frozen=True)
class AddedSenses:
    """The names, such as `retcon.n.01`, of the senses that were `added` and that were `updated`."""

    added: list[str]
    updated: list[str]


def add_own_senses(job: Job, wordnet: Wordnet, senses: list[OwnSense], file: str) -> AddedSenses:
    """Write the senses of a file into the graph that `wordnet` was pulled from."""
    stored = _stored_senses(wordnet)
    file_of = {row["id"]: row["file"] for row in job.database.read("describe_own_senses")}
    earlier = _earlier_versions(senses, stored, {it for it in file_of if file_of[it] == file})
    for sense, old in earlier.items():
        sense.id = old.id
        sense.keys = {lemma: key for lemma, key in old.keys.items() if lemma in sense.lemmas}
    replaced = set(earlier.values())
    others = [old for old in stored if old not in replaced]
    _assign_ids_and_ranks([*senses, *others], stored, wordnet)
    relations = _Linker(wordnet, senses).relations()
    for sense, old in earlier.items():
        if sense.definition != old.definition:
            log.info("%s was defined as: %s", sense.name, old.definition)
    _write(job, senses, wordnet, file)
    _write(job, others, wordnet, None)
    job.write_columns("unstate_relations", {"id": [sense.id for sense in senses]})
    merge_relations(job, relations)
    job.write_columns("finish_own_senses", {"id": [sense.id for sense in senses]})
    return AddedSenses(
        [sense.name for sense in senses if sense not in earlier],
        [sense.name for sense in senses if sense in earlier],
    )


def refit_own_senses(job: Job, wordnet: Wordnet) -> None:
    """Rank, name and inflect the user's senses again, after those of a newly loaded wordnet."""
    state = read_state(job.database)
    if state and (stored := _stored_senses(pull_own_senses(job.database, state))):
        _assign_ids_and_ranks(stored, stored, wordnet)
        _write(job, stored, wordnet, None)


def merge_relations(job: Job, relations: Sequence[Row]) -> None:
    """Create the relations, between synsets' ids, that are not there yet."""
    columns = {"type": [relation["type"] for relation in relations], "relation": relations}
    job.write_columns("merge_relations", columns, split_by="type")


def _stored_senses(wordnet: Wordnet) -> list[OwnSense]:
    ids = enumerate(wordnet.synsets.id)
    return [_as_sense(wordnet, row) for row, synset in ids if synset.startswith(OWN_PREFIX)]


def _as_sense(wordnet: Wordnet, row: int) -> OwnSense:
    synsets, senses = wordnet.synsets, wordnet.senses
    own = range(*wordnet.sense_bounds[row : row + 2])
    sense = OwnSense([senses.form[at] for at in own], synsets.pos[row], synsets.definition[row])
    sense.id, sense.name = synsets.id[row], synsets.name[row]
    sense.keys = {senses.lemma[at]: key for at in own if (key := senses.key[at])}
    return sense


def _earlier_versions(
    senses: list[OwnSense], stored: list[OwnSense], from_this_file: set[str]
) -> dict[OwnSense, OwnSense]:
    """Pair rows with the stored senses that they update, the most alike first.

    A pair shares a word or its definition. A sense from a file of another name must share a word
    and half of its definition, as it may be another sense of that word.
    """
    by_text = defaultdict(list)
    for old in stored:
        for text in (old.definition, *old.lemmas):
            by_text[text, old.pos].append(old)
    pairs = []
    for new in senses:
        texts = new.definition, *new.lemmas
        for old in dict.fromkeys(old for text in texts for old in by_text[text, new.pos]):
            words = _overlap(new.lemmas, old.lemmas)
            meaning = _overlap(*(re.findall(r"\w+", it.definition.lower()) for it in (new, old)))
            if old.id in from_this_file or (words and meaning >= 0.5):
                pairs.append((2 * meaning + words, new, old))
    earlier: dict[OwnSense, OwnSense] = {}
    free = set(stored)
    for _, new, old in sorted(pairs, key=lambda pair: -pair[0]):
        if new not in earlier and old in free:
            earlier[new] = old
            free.remove(old)
    return earlier


def _overlap(first: Sequence[str], second: Sequence[str]) -> float:
    return 2 * len({*first} & {*second}) / (len({*first}) + len({*second}) or 1)


def _assign_ids_and_ranks(senses: list[OwnSense], stored: list[OwnSense], wordnet: Wordnet) -> None:
    """Assign missing ids and keys, and rank each word's senses after the wordnet's own."""
    taken = {name for old in stored for name in (old.id, *old.keys.values())}

    def free(start: str, numbers: Iterator[str], end: str) -> str:
        name = next(name for number in numbers if (name := start + number + end) not in taken)
        taken.add(name)
        return name

    of_word = defaultdict(list)
    for sense in filter(lambda sense: sense.words, senses):
        start = OWN_PREFIX + re.sub(r"\W+", "_", sense.lemmas[0])
        numbers = (f"-{number}" if number > 1 else "" for number in count(1))
        sense.id = sense.id or free(start, numbers, f"-{sense.pos}")
        for lemma in sense.lemmas:
            part = PARTS_OF_SPEECH.index(sense.pos) + 1
            start = f"{lemma.replace(' ', '_')}%{part}:{_LEXFILE_NUMBER}:"
            if lemma not in sense.keys:
                sense.keys[lemma] = free(start, map("{:02}".format, count()), "::")
            of_word[lemma, sense.pos].append(sense)
    last_rank = dict.fromkeys(of_word, 0)
    theirs, ids = wordnet.senses, wordnet.synsets.id
    for at, word in enumerate(zip(theirs.lemma, wordnet.sense_pos, strict=True)):
        if word in last_rank and not ids[theirs.synset[at]].startswith(OWN_PREFIX):
            last_rank[word] = max(last_rank[word], int(theirs.rank[at]))
    for (lemma, part_of_speech), own in of_word.items():
        own.sort(key=lambda sense: sense.keys[lemma])
        for rank, sense in enumerate(own, last_rank[lemma, part_of_speech] + 1):
            sense.ranks[lemma] = rank
            if lemma == sense.lemmas[0]:
                sense.name = SenseNumber(lemma, part_of_speech, rank, satellite=False).name


def _write(job: Job, senses: list[OwnSense], wordnet: Wordnet, file: str | None) -> None:
    """Write the senses. With no `file`, write only their ids, names, keys and ranks."""
    inflector, rows = Inflector(irregular_lemmas(wordnet) if senses else {}), []
    for sense in filter(lambda sense: sense.words, senses):
        synset: Row = {"id": sense.id, "name": sense.name, "added": "user"}
        if file:
            synset |= {"pos": sense.pos, "satellite": False, "lemmas": sense.words}
            synset |= {"definition": sense.definition, "addedFrom": file}
        if sense.examples is not None:
            synset["examples"] = sense.examples or None
        words = [
            {
                "lemma": lemma,
                "lookupForms": [f"{it}/{sense.pos}" for it in inflector.forms(lemma, sense.pos)],
                "sense": {"form": form, "key": sense.keys[lemma], "rank": sense.ranks[lemma]},
            }
            for form, lemma in zip(sense.words, sense.lemmas, strict=True)
        ]
        rows.append({"synset": synset, "words": words})
    job.write_columns("write_own_senses", {"rows": rows})


class _Linker:
    """Finds the synsets that a file's cells name: among its own rows, or else in the wordnet."""

    def __init__(self, wordnet: Wordnet, senses: list[OwnSense]) -> None:
        self._wordnet, self._senses, self._names = wordnet, senses, SynsetNames(wordnet)
        self._own_ids = {sense.id for sense in senses}
        self._own: dict[str, list[OwnSense]] = defaultdict(list)
        for sense in senses:
            names = [SenseNumber(it, sense.pos, n, False).name for it, n in sense.ranks.items()]
            for name in (sense.id, *sense.keys.values(), *sense.lemmas, *names):
                self._own[as_lemma(name)].append(sense)
        self._hypernyms: dict[str, list[str]] = defaultdict(list)
        ids = wordnet.synsets.id
        for below, above in zip(*upward_relations(wordnet.relations), strict=True):
            if self._own_ids.isdisjoint((ids[below], ids[above])):
                self._hypernyms[ids[below]].append(ids[above])

    def relations(self) -> list[Row]:
        """Return every stated relation and its inverse, once each."""
        found: dict[tuple[object, ...], Row] = {}
        for sense in self._senses:
            for stated in sense.relations:
                try:
                    both_ways = list(self._both_ways(sense, stated))
                except InputError as error:
                    raise InputError(f"{sense.where}, {stated.type}: {error}") from error
                for relation in both_ways:
                    found.setdefault((*relation.values(),), relation | {"statedBy": sense.id})
        return list(found.values())

    def _both_ways(self, sense: OwnSense, stated: StatedRelation) -> Iterator[Row]:
        is_taxonomic = re.search("HYP(ER|O)NYM|TROPONYM", stated.type)
        target = self._target(sense, stated.target, sense.pos if is_taxonomic else PARTS_OF_SPEECH)
        if is_taxonomic and target.pos != sense.pos:
            raise InputError(f"{target.name} is of another part of speech; use another relation")
        number = as_sense_number(stated.target)
        named = number.lemma if number else as_lemma(stated.target.partition("%")[0])
        word = named if named in target.lemmas else next(iter(target.lemmas), None)
        ends = [(sense, sense.lemmas[0]), (target, word)]
        types = stated.type.replace("TROPO", "HYPO"), INVERSE_TYPES.get(stated.type)
        for type_ in filter(None, types):
            (start, from_word), (end, to_word) = ends
            if type_ in UPWARD_TYPES:
                self._refuse_cycle(start.id, end.id, target.name)
            yield {
                "source": start.id,
                "type": VERB_TYPES.get(type_, type_) if start.pos == end.pos == "v" else type_,
                "target": end.id,
                "kind": stated.kind,
                **({"fromWord": from_word, "toWord": to_word} if type_ in _WORD_RELATIONS else {}),
            }
            ends.reverse()

    def _target(self, sense: OwnSense, name: str, parts_of_speech: str) -> OwnSense:
        """Find the synset that a cell names. A plain word is enough if only one sense fits."""
        synsets, own = self._wordnet.synsets, self._own.get(as_lemma(name), [])
        rows = self._names.rows(name) or self._names.rows_of_lemma.get(as_lemma(name), [])
        found = [it for it in own if it is not sense]
        found += [_as_sense(self._wordnet, r) for r in rows if synsets.id[r] not in self._own_ids]
        found = [it for it in found if it.pos in parts_of_speech] or found
        if len(found) == 1:
            return found[0]
        if found:
            choices = "; ".join(f"{it.name} ({it.definition[:40]})" for it in found[:5])
            raise InputError(f"{name!r} has {len(found)} senses; name one, such as {choices}")
        if own:
            raise InputError(f"{name!r} is this row's own sense; name another synset")
        raise InputError(
            f"{unknown_name(name[:80], self._wordnet.title)}; `tempocut lookup WORD` shows the "
            "names of a word's synsets"
        )

    def _refuse_cycle(self, below: str, above: str, name: str) -> None:
        seen, level = set[str](), {above}
        while level:
            seen |= level
            level = {up for synset in level for up in self._hypernyms.get(synset, ())} - seen
        if below in seen:
            raise InputError(f"with {name}, the sense would be its own hypernym; remove one link")
        self._hypernyms[below].append(above)
