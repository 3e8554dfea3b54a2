"""The whole wordnet as WN-LMF 1.4, with each synset's label in its metadata.

Other languages' words get a lexicon each, joined to the wordnet's by ILI.
"""

import html
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple, TextIO

from tempocut.lexicon.exports.licence import licence_notice
from tempocut.lexicon.foreign_senses import ForeignSense
from tempocut.lexicon.labelling import Labelling
from tempocut.lexicon.sense_columns import format_scores, label_names, seed_flags
from tempocut.wordnet.lmf.relations import ON_SENSES, ON_SYNSETS, RELATIONS, VERB_TYPES
from tempocut.wordnet.model import DOMAIN_KINDS, NO_ROW, RELATION_TYPES, Wordnet

_START = """\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="{id}" label="{name}" version="{version}" language="{language}" email=""
           license="that of {name} {version}"
           dc:description="{name} {version}, with each synset's orientation in time as its dc:type"
           dc:rights="{notice}">
"""
# The graph has these relations in one direction only, and WN-LMF in both.
_REVERSE_NAMES = {
    RELATION_TYPES.index("ENTAILS"): "is_entailed_by",
    RELATION_TYPES.index("CAUSES"): "is_caused_by",
}
_XML_NAME = re.compile(r"[^\W\d][\w.-]*")
_Pronunciations = tuple[tuple[str, ...], tuple[str, ...]]
# WN-LMF asks for BCP 47, which has two letters for most of Open Multilingual Wordnet's languages.
_TAGS = """als:sq arb:ar bul:bg cat:ca ces:cs cmn:zh dan:da deu:de ell:el eng:en est:et eus:eu
fas:fa fin:fi fra:fr glg:gl heb:he hin:hi hrv:hr hun:hu ind:id isl:is ita:it jpn:ja kor:ko lav:lv
lit:lt nld:nl nno:nn nob:nb pol:pl por:pt ron:ro rus:ru slk:sk slv:sl spa:es swe:sv tha:th tur:tr
ukr:uk vie:vi zsm:ms"""
_TAG_OF = dict(pair.split(":") for pair in _TAGS.split())
LEXICON = "tempocut"

_SCORES = "p_past={} p_present={} p_future={} p_atemporal={}"
_NEEDS_ESCAPING = re.compile(r'[&<>"\x00-\x1f\ufffe\uffff]')
_NOT_XML = re.compile(r"[\x00-\x1f\ufffe\uffff]")


class _WrittenSense(NamedTuple):
    """One word of one synset. Two spellings of a word, as `A` and `a`, share a row of senses."""

    id: str
    synset: int
    sense: int
    form: str


def write_lmf(
    out: TextIO, wordnet: Wordnet, labelling: Labelling, foreign: Sequence[ForeignSense]
) -> None:
    """Write the whole wordnet as one lexicon, and one more for each other language."""
    writer, labels = _Writer(wordnet), _label_attributes(labelling)
    out.write(
        _START.format(
            id=LEXICON,
            name=escaped(wordnet.name),
            version=escaped(wordnet.version),
            language=_language_tag(wordnet.language),
            notice="\n".join(map(escaped, licence_notice(wordnet, foreign).splitlines())),
        )
    )
    out.writelines(writer.entries())
    out.writelines(writer.synsets(labels))
    out.writelines(writer.frames())
    out.write("  </Lexicon>\n")
    out.writelines(_foreign_lexicons(wordnet, foreign, writer.ids, labels))
    out.write("</LexicalResource>\n")


class _Writer:
    def __init__(self, wordnet: Wordnet) -> None:
        self.wordnet = wordnet
        self.ids = [
            synset if _XML_NAME.fullmatch(synset) else f"{LEXICON}-{escaped(synset)}"
            for synset in wordnet.synsets.id
        ]
        self.members = [self._members(row) for row in range(len(self.ids))]
        self.sense_relations: dict[str, list[str]] = defaultdict(list)
        self.synset_relations: dict[int, list[str]] = defaultdict(list)
        frames = sorted(set(chain.from_iterable(wordnet.senses.frames)))
        self.frame_ids = {frame: f"{LEXICON}-frame{at}" for at, frame in enumerate(frames, 1)}
        self._format_relations()

    def _members(self, row: int) -> list[_WrittenSense]:
        senses = self.wordnet.senses
        rows = range(*self.wordnet.sense_bounds[row : row + 2])
        forms = self.wordnet.synsets.lemmas[row]
        if len(forms) == len(rows):
            return [
                _WrittenSense(_sense_id(sense), row, sense, senses.form[sense]) for sense in rows
            ]
        sense_of = {senses.lemma[sense]: sense for sense in rows}
        members = []
        for place, form in enumerate(dict.fromkeys(forms)):
            sense = sense_of[form.lower()]
            ending = "" if form == senses.form[sense] else f"-{place}"
            members.append(_WrittenSense(_sense_id(sense) + ending, row, sense, form))
        return members

    def _format_relations(self) -> None:
        relations = self.wordnet.relations
        on_senses, on_synsets = _relation_attributes(ON_SENSES), _relation_attributes(ON_SYNSETS)
        for source, type_, target, kind, source_sense, target_sense in zip(
            *(column.tolist() for column in vars(relations).values()), strict=True
        ):
            if NO_ROW in (source_sense, target_sense):
                self.synset_relations[source].append(
                    f"      <SynsetRelation {on_synsets[type_, kind]} "
                    f'target="{self.ids[target]}"/>\n'
                )
                if type_ in _REVERSE_NAMES:
                    self.synset_relations[target].append(
                        f'      <SynsetRelation relType="{_REVERSE_NAMES[type_]}" '
                        f'target="{self.ids[source]}"/>\n'
                    )
            else:
                self.sense_relations[_sense_id(source_sense)].append(
                    f"        <SenseRelation {on_senses[type_, kind]} "
                    f'target="{_sense_id(target_sense)}"/>\n'
                )

    def entries(self) -> Iterator[str]:
        senses, parts_of_speech = self.wordnet.senses, self.wordnet.synsets.pos
        ranks, counts = senses.rank.tolist(), senses.count.tolist()
        # Words that are spelt alike but pronounced differently, as "bass" is, get an entry each.
        said = list(zip(senses.pronunciations, senses.varieties, strict=True))
        entries: dict[tuple[str, str, _Pronunciations], list[_WrittenSense]] = defaultdict(list)
        for members, pos in zip(self.members, parts_of_speech, strict=True):
            for member in members:
                entries[member.form, pos, said[member.sense]].append(member)
        for number, ((form, pos, pronunciations), members) in enumerate(entries.items()):
            yield (
                f'    <LexicalEntry id="{LEXICON}-w{number}" index="{escaped(form.lower())}">\n'
                f'      <Lemma writtenForm="{escaped(form)}" partOfSpeech="{pos}"'
                + (_end_of_lemma(*pronunciations) if pronunciations[0] else "/>\n")
            )
            for inflection in senses.forms[members[0].sense]:
                yield f'      <Form writtenForm="{escaped(inflection)}"/>\n'
            for member in sorted(members, key=lambda member: ranks[member.sense]):
                yield self._sense(member, ranks[member.sense], counts[member.sense])
            yield "    </LexicalEntry>\n"

    def _sense(self, member: _WrittenSense, rank: int, count: int) -> str:
        senses = self.wordnet.senses
        start = (
            f'      <Sense id="{member.id}" synset="{self.ids[member.synset]}" n="{rank}"'
            + _optional("dc:identifier", senses.key[member.sense])
            + _optional("adjposition", senses.position[member.sense])
        )
        if frames := senses.frames[member.sense]:
            start += f' subcat="{" ".join(map(self.frame_ids.__getitem__, frames))}"'
        inside = "".join(self.sense_relations.get(member.id, ()))
        if count and member.form == senses.form[member.sense]:
            inside += f"        <Count>{count}</Count>\n"
        return f"{start}>\n{inside}      </Sense>\n" if inside else f"{start}/>\n"

    def synsets(self, labels: Sequence[str]) -> Iterator[str]:
        synsets = self.wordnet.synsets
        for row, synset in enumerate(self.ids):
            pos = "s" if synsets.satellite[row] else synsets.pos[row]
            members = " ".join([member.id for member in self.members[row]])
            yield (
                f'    <Synset id="{synset}" ili="{escaped(synsets.ili[row] or "")}" '
                f'partOfSpeech="{pos}"{_optional("members", members)}'
                f"{_optional('lexfile', synsets.lexfile[row])} {labels[row]}>\n"
            )
            if synsets.definition[row]:
                yield f"      <Definition>{escaped(synsets.definition[row])}</Definition>\n"
            yield from self.synset_relations.get(row, ())
            for example in synsets.examples[row]:
                yield f"      <Example>{escaped(example)}</Example>\n"
            yield "    </Synset>\n"

    def frames(self) -> Iterator[str]:
        for frame, name in self.frame_ids.items():
            text = escaped(frame)
            yield f'    <SyntacticBehaviour id="{name}" subcategorizationFrame="{text}"/>\n'


def _end_of_lemma(pronunciations: Sequence[str], varieties: Sequence[str]) -> str:
    inside = (
        f"        <Pronunciation{_optional('variety', variety)}>{escaped(text)}</Pronunciation>\n"
        for text, variety in zip_longest(pronunciations, varieties)
        if text
    )
    return f">\n{''.join(inside)}      </Lemma>\n"


def _relation_attributes(allowed: Collection[str]) -> dict[tuple[int, int], str]:
    attributes: dict[tuple[int, int], str] = {}
    for name, (type_, kind) in RELATIONS.items():
        spelt = f'relType="{name}"' if name in allowed else f'relType="other" dc:type="{name}"'
        for either in (type_, VERB_TYPES.get(type_, type_)):
            attributes.setdefault((RELATION_TYPES.index(either), DOMAIN_KINDS.index(kind)), spelt)
    return attributes


def _sense_id(sense: int) -> str:
    return f"{LEXICON}-sense{sense}"


def _language_tag(language: str) -> str:
    """Return WN-LMF's tag for a language, given its ISO 639-3 code."""
    return _TAG_OF.get(language, language)


def _foreign_lexicons(
    wordnet: Wordnet, foreign: Sequence[ForeignSense], ids: Sequence[str], labels: Sequence[str]
) -> Iterator[str]:
    """Yield the lexicons' XML, given the id and label attributes of each synset."""
    synsets, version = wordnet.synsets, escaped(wordnet.version)
    entries: dict[str, dict[tuple[str, str], list[int]]] = defaultdict(lambda: defaultdict(list))
    for sense in foreign:
        entries[sense.language][sense.form, synsets.pos[sense.synset]].append(sense.synset)
    for language, words in sorted(entries.items()):
        name = f"{LEXICON}-" + re.sub(r"[^a-zA-Z0-9]", "_", language)
        yield (
            f'  <Lexicon id="{name}" label="Words in {escaped(language)}" version="{version}" '
            f'language="{escaped(_language_tag(language))}" email=""\n'
            '           license="that of the file that the words came from">\n'
            f'    <Requires ref="{LEXICON}" version="{version}"/>\n'
        )
        for number, ((form, pos), rows) in enumerate(sorted(words.items())):
            yield (
                f'    <LexicalEntry id="{name}-w{number}">\n'
                f'      <Lemma writtenForm="{escaped(form)}" partOfSpeech="{pos}"/>\n'
            )
            for row in rows:
                yield f'      <Sense id="{name}-w{number}-{row}" synset="{name}-{row}"/>\n'
            yield "    </LexicalEntry>\n"
        for row in sorted({row for rows in words.values() for row in rows}):
            yield (
                f'    <Synset id="{name}-{row}" ili="{escaped(synsets.ili[row] or "")}" '
                f'partOfSpeech="{synsets.pos[row]}" dc:source="{ids[row]}" {labels[row]}/>\n'
            )
        yield "  </Lexicon>\n"


def _label_attributes(labelling: Labelling) -> list[str]:
    """Format each synset's `dc:type` and `dc:description`."""
    columns = (
        label_names(labelling.labels),
        format_scores(labelling, _SCORES),
        seed_flags(labelling),
        [name and f" manual_label={name}" for name in label_names(labelling.manual)],
    )
    return [
        f'dc:type="{label}" dc:description="{scores} seed={seed}{correction}"'
        for label, scores, seed, correction in zip(*columns, strict=True)
    ]


def _optional(attribute: str, value: str | None) -> str:
    """Format an attribute with a space before it, or return nothing if it has no value."""
    return f' {attribute}="{escaped(value)}"' if value else ""


def escaped(text: str) -> str:
    """Make text safe in an element or attribute."""
    return html.escape(_NOT_XML.sub(" ", text)) if _NEEDS_ESCAPING.search(text) else text
