import html
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.api.annotate import annotate
from tempocut.api.tag import tag
from tempocut.timeml.markup import Visible

DATE = "2021-03-10"
CLEAN = "We won't ship next week. Ann arrived on 3 March."


def findings(text):
    found = annotate(text, DATE)
    for mark in (*found.times, *found.events):
        assert text[mark.start : mark.end] == mark.text
    assert annotate(text, DATE, only="times").times == found.times
    events = [(Visible(e.text).text, e.tense, e.polarity) for e in found.events]
    return [time.value for time in found.times], events, found.links


@pytest.mark.parametrize(
    "text",
    [
        "We won't <b>ship</b> <i>next</i> week. Ann <B>arrived</B> on 3<sup></sup> March.",
        "We won't **ship** _next week_. Ann [arrived](/2019/05/06/) on ~~3 March~~.",
        "We won't \x1b[1;31mship\x1b[0m next week. Ann arrived on 3 March.",
        "We won&#39;t ship next&nbsp;week. Ann arrived on 3&#x20;March.",
        'We won\'t <a href="/2019/05/06/" hidden>ship</a> next week. Ann arrived on 3 March.',
        f"<!DOCTYPE html><style>a > b {{ top: 1999 }}</style><!-- added today --><p>{CLEAN}</p>",
        f'<?xml version="1.0"?><x:note><script>if (a<b) start("today")</script>{CLEAN}</x:note>',
        "\ufeffWe won't ship\x00next\u200bweek. Ann ar\xadrived\u200e on 3 March.\x1a",
    ],
)
def test_markup_changes_nothing_but_offsets(text):
    assert findings(text) == findings(CLEAN)


def test_marks_leave_out_the_tags_around_them():
    found = annotate("<li>We <b>shipped</b></li><li><i>next week</i> is free</li>", DATE)
    assert (found.events[0].text, found.times[0].text) == ("shipped", "next week")


@pytest.mark.parametrize(
    "text",
    [
        "Press <Enter> <tomorrow>, or write to Ann <ann@example.org>.",
        "See <https://example.org/?a=b> if x <y and z> w, or 1 < 2 > 0 <3",
        "* Call @_ann_b about 2*3 snake_case days [sic] (or ~5)",
        "AT&T; R&D &notes; &",
    ],
)
def test_what_only_looks_like_markup_is_kept(text):
    assert Visible(text).text == text


@settings(derandomize=True)
@given(st.lists(st.sampled_from(["a", " ", "é", "&amp;", "&#233;", "<b>", "</b>", "\xad"])))
def test_each_character_leads_back_to_its_source(parts):
    source = "".join(["</b>", *parts])
    visible = Visible(source)
    spans = [source[visible.start(at) : visible.end(at + 1)] for at in range(len(visible.text))]
    assert spans == [part for part in parts if part not in ("<b>", "</b>", "\xad")]
    assert visible.text == html.unescape("".join(spans))


@settings(derandomize=True)
@given(st.lists(st.sampled_from([*"a éÅñệΐй", "**é** "])).map("".join))
def test_an_accent_saved_apart_joins_its_letter(text):
    assert Visible(normalize("NFD", text)).text == Visible(text).text


def test_a_word_with_accents_saved_apart_keeps_its_sense():
    text = "Her fiancé sent his résumé from São Paulo."
    apart = tag(normalize("NFD", text)).words
    assert [normalize("NFC", word.text) for word in apart] == [
        "fiancé",
        "sent",
        "résumé",
        "São Paulo",
    ]
    assert [word.name for word in apart] == [word.name for word in tag(text).words]


def test_an_attachment_holds_no_event():
    assert [e.text for e in annotate("We shipped it.\n\n" + "aB3/+" * 2000).events] == ["shipped"]
