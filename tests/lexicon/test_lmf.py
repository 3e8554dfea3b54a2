import gzip
import lzma
import os
from functools import partial

import pytest

from tempocut.common.errors import InputError
from tempocut.wordnet.lmf.sense_keys import sense_keys
from tempocut.wordnet.model import DOMAIN_KINDS, NO_ROW, RELATION_TYPES
from tempocut.wordnet.reading import read_wordnet

FRENCH = """<Lexicon id="fr" language="fr"><LexicalEntry id="fr-w">
<Lemma writtenForm="demain" partOfSpeech="n"/><Sense id="fr-s" synset="fr-1"/></LexicalEntry>
<Synset id="fr-1" ili="i900001" partOfSpeech="n"/></Lexicon>"""
EXTENSION = """<LexiconExtension id="more" language="en-GB"><Extends ref="tiny" version="1"/>
<ExternalLexicalEntry id="tiny-morrow-n"><Form writtenForm="morrowes"/>
<Sense id="more-s" synset="more-1"/></ExternalLexicalEntry>
<ExternalSynset id="tiny-01-n"><SynsetRelation relType="hyponym" target="more-1"/></ExternalSynset>
<Synset id="more-1" ili="" partOfSpeech="n"/></LexiconExtension>"""


@pytest.fixture
def read(tmp_path):
    def read(contents):
        path = tmp_path / "wordnet.xml"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return read_wordnet(path)

    return read


def relations(wordnet):
    name, lemma = wordnet.synsets.name, wordnet.senses.lemma
    return {
        (name[source], RELATION_TYPES[type_], name[target], DOMAIN_KINDS[kind])
        + (() if first == NO_ROW else (lemma[first], lemma[second]))
        for source, type_, target, kind, first, second in zip(
            *vars(wordnet.relations).values(), strict=True
        )
    }


def test_synsets(tiny):
    synsets = tiny.synsets
    assert (tiny.name, tiny.version) == ("Tiny & made up", "1")
    assert synsets.name == [
        "next.s.01",
        "tomorrow.n.02",
        "tomorrow.n.01",
        "next.a.01",
        "foresee.v.01",
        "look_ahead.v.01",
        "tiny-07-n",
    ]
    assert "".join(synsets.pos) == "annavvn"
    assert synsets.satellite == [True] + [False] * 6
    assert synsets.lemmas[1:3] == [["tomorrow", "Tomorrow"], ["tomorrow", "morrow"]]
    assert synsets.definition[1:3] == [
        '=the days that are "to come" <soon>',
        "the day that follows this one",
    ]
    assert synsets.examples[2] == ["see you tomorrow"]
    assert synsets.ili[:5] == ["i900002", None, "i900001", "i900002", None]
    assert synsets.lexfile[:4] == [None, "noun.time", None, "adj.all"]


def test_senses(tiny):
    assert list(zip(*[*vars(tiny.senses).values()][:8], strict=True))[:6] == [
        (0, "next", "next", None, 2, 0, "a", ()),
        (1, "tomorrow", "tomorrow", "tomorrow%1:28:00::", 2, 0, None, ()),
        (2, "tomorrow", "tomorrow", "tomorrow%1:28:01::", 1, 7, None, ()),
        (2, "morrow", "morrow", None, 1, 0, None, ()),
        (3, "next", "next", None, 1, 0, None, ()),
        (4, "foresee", "foresee", None, 1, 0, None, ("foreseed",)),
    ]


def test_relations_with_their_missing_inverses(tiny):
    assert relations(tiny) == {
        ("tomorrow.n.01", "HYPERNYM", "tomorrow.n.02", None),
        ("tomorrow.n.02", "HYPONYM", "tomorrow.n.01", None),
        ("tomorrow.n.02", "DERIVATION", "next.a.01", None, "tomorrow", "next"),
        ("next.a.01", "SIMILAR_TO", "next.s.01", None),
        ("next.a.01", "DOMAIN", "tomorrow.n.02", "topic"),
        ("tomorrow.n.02", "DOMAIN_MEMBER", "next.a.01", "topic"),
        ("foresee.v.01", "HYPERNYM", "look_ahead.v.01", None),
        ("look_ahead.v.01", "TROPONYM", "foresee.v.01", None),
        ("foresee.v.01", "VERB_GROUP", "look_ahead.v.01", None),
        ("look_ahead.v.01", "CAUSES", "foresee.v.01", None),
        ("look_ahead.v.01", "AGENT", "tomorrow.n.02", None),
        ("foresee.v.01", "UNDERGOER", "tomorrow.n.02", None, "foresee", "tomorrow"),
    }


def test_frames_and_pronunciations(tiny):
    senses = tiny.senses
    assert senses.frames[4:] == [
        (),
        ("Somebody ----s that CLAUSE", "Somebody ----s something"),
        ("Somebody ----s",),
    ]
    assert senses.pronunciations[4:] == [(), ("fɔˈsi", "fɔɹˈsi", "fəˈsi"), ()]
    assert senses.varieties[4:] == [(), ("", "US", ""), ()]


def test_what_is_left_out_is_named(read, tiny_xml, caplog):
    form = '"foreseed"><Pronunciation>x</Pronunciation><Tag category="tense">past</Tag></Form>'
    changed = tiny_xml.replace('"foreseed"/>', form).replace('"undergoer"', '"rhyme" note="n"')
    assert "x" not in read(changed).senses.pronunciations[5]
    for what in ("pronunciations of inflected", "tags", "relations of the type 'rhyme'", "note"):
        assert f"1 {what}" in caplog.text


def test_stated_numbers_beat_the_order_of_the_file(read, tiny_xml):
    numbered = tiny_xml.replace('1.28.01.."', '1.28.01.." n="2"')
    numbered = numbered.replace('id="tiny-tomorrow-2"', 'id="tiny-tomorrow-2" n="1"')
    assert read(numbered).synsets.name[1:3] == ["tomorrow.n.01", "tomorrow.n.02"]


@pytest.mark.parametrize(
    "senses",
    [
        {
            "x--apos-hood__1.14.01..": "'hood%1:14:01::",
            "x-hercules-apos---club__1.20.01..": "hercules'-club%1:20:01::",
            "x-deus--ex--machina__1.18.00..": "deus-ex-machina%1:18:00::",
            "x-24-sol-7__5.00.00.well--used-sp-to.01": "24/7%5:00:00:well-used_to:01",
            "x-.22__1.06.00..": ".22%1:06:00::",
        },
        {
            "x--ap-hood__1.14.01..": "'hood%1:14:01::",
            "x-rock--ap-n-ap--roll__1.10.00..": "rock-'n'-roll%1:10:00::",
            "x-deus-ex-machina__1.18.00..": "deus-ex-machina%1:18:00::",
            "x-24-sl-7__5.00.00.all-in-one-lb-a-rb-.01": "24/7%5:00:00:all-in-one:01",
        },
    ],
    ids=["since 2025", "up to 2024"],
)
def test_escaped_sense_keys(senses):
    forms = [key.partition("%")[0] for key in senses.values()]
    assert sense_keys("x", [{"id": sense} for sense in senses], forms) == list(senses.values())


@pytest.mark.parametrize("compress", [gzip.compress, lzma.compress])
def test_compression_changes_nothing(read, tiny, tiny_xml, compress):
    assert read(compress(tiny_xml.encode())).checksum == tiny.checksum


def test_utf_16(read, tiny, tiny_xml):
    assert read(tiny_xml.replace("UTF-8", "UTF-16").encode("utf-16")).synsets.id == tiny.synsets.id


def test_extensions_join_and_other_languages_are_reported(read, tiny_xml, caplog):
    wordnet = read(tiny_xml.replace("<Lexicon ", EXTENSION + FRENCH + "<Lexicon "))
    assert ("morrow.n.02", "HYPERNYM", "tomorrow.n.02", None) in relations(wordnet)
    assert wordnet.senses.forms[wordnet.senses.lemma.index("morrow")] == ("morrowes",)
    assert "demain" not in wordnet.senses.lemma
    assert "left out fr, which is in another language" in caplog.text


def test_a_wordnet_of_another_language(read):
    assert read(f"<LexicalResource>{FRENCH}</LexicalResource>").synsets.name == ["demain.n.01"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</LexicalResource>", "", "cut short"),
        ("LexicalResource xmlns", "html xmlns", "starts with <html>"),
        (' synset="tiny-05-v"', "", "line 35: an element lacks its 'synset'"),
        ('synset="tiny-05-v"', 'synset="gone"', "lacks gone"),
        ('id="tiny-07-n"', 'id="tiny-01-n"', "tiny-01-n more than once"),
        ("<Count>7", "<Count>many", "'many'"),
        ('<Lemma writtenForm="morrow" partOfSpeech="n"/>', "", "no lemma"),
        ('.dtd">', '.dtd" [<!ENTITY big "big">]>', "entity 'big'"),
        ("nearest", "&nbsp;", "entity 'nbsp'"),
        ("UTF-8", "UTF-9", "unknown encoding"),
    ],
)
def test_bad_files_are_refused_by_cause(read, tiny_xml, old, new, cause):
    with pytest.raises(InputError, match=cause):
        read(tiny_xml.replace(old, new))


def test_an_extension_alone_is_refused(read):
    with pytest.raises(InputError, match="no <Lexicon>"):
        read(f"<LexicalResource>{EXTENSION}</LexicalResource>")


@pytest.mark.parametrize("compress", [bytes, gzip.compress, lzma.compress])
def test_a_file_cut_anywhere_is_refused(read, tiny_xml, compress):
    whole = compress(tiny_xml.strip().encode())
    for end in range(0, len(whole), 37):
        with pytest.raises(InputError):
            read(whole[:end])


@pytest.mark.parametrize("compress", [gzip.compress, partial(lzma.compress, preset=0)])
def test_a_file_that_unpacks_too_far_is_refused(read, tiny_xml, compress):
    with pytest.raises(InputError, match="over the limit"):
        read(compress(tiny_xml.replace("nearest", "a" * 11_000_000).encode()))


def test_the_limit_of_size(tiny_xml, tmp_path):
    (path := tmp_path / "wordnet.xml").write_text(tiny_xml, "utf-8")
    os.truncate(path, 1_000_000_001)
    with pytest.raises(InputError, match="over the limit of 1,000,000,000"):
        read_wordnet(path)
