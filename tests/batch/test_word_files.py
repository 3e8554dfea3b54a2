"""Word files, written here as XML."""

import zipfile

import pytest

import tempocut

USUAL = ("http://schemas.openxmlformats.org/wordprocessingml/2006/main",
         "http://schemas.openxmlformats.org/officeDocument/2006/relationships")  # fmt: skip
STRICT = ("http://purl.oclc.org/ooxml/wordprocessingml/main",
          "http://purl.oclc.org/ooxml/officeDocument/relationships")  # fmt: skip
STYLES = """<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="Mark"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>"""
RAISED = '<w:vertAlign w:val="superscript"/>'


def r(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def p(*parts, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(parts)}</w:p>"


def row(*cells, properties=""):
    inside = "".join(f"<w:tc>{p(cell)}</w:tc>" for cell in cells)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{inside}</w:tr>"


def read(body, notes="", names=USUAL, **options):
    main, relations = names

    def links(**targets):
        each = (f'<Relationship Type="{relations}/{k}" Target="{v}"/>' for k, v in targets.items())
        return f"<Relationships>{''.join(each)}</Relationships>"

    with zipfile.ZipFile("a.docx", "w") as archive:
        archive.writestr("_rels/.rels", links(officeDocument="/word/main.xml"))
        archive.writestr("word/_rels/main.xml.rels", links(styles="s.xml", footnotes="f.xml"))
        for name, xml in ("main", f"<w:body>{body}</w:body>"), ("s", STYLES), ("f", notes):
            archive.writestr(f"word/{name}.xml", f'<w:part xmlns:w="{main}">{xml}</w:part>')
    return tempocut.annotate_files("a.docx", date="2021-03-10", **options).rows


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (p(r("June 1"), r("2", '<w:rStyle w:val="Mark"/>'), r(" it is")), "June 1 it is"),
        (p(r("June 1"), r("st", RAISED), r(" it is")), "June 1st it is"),
        (p(r("in 2024"), '<w:r><w:br w:type="page"/></w:r>', r("3 of us")), "in 2024 3 of us"),
        (p(r("by 14 "), properties="<w:rPr><w:del/></w:rPr>") + p(r("May")), "by 14 May"),
        (p(r("by "), f"<w:del>{r('April')}</w:del><w:ins>{r('May')}</w:ins>"), "by May"),
        (f"<w:tbl>{row(r('May'))}{row(r('June'), properties='<w:del/>')}</w:tbl>", "May"),
        (p(r("by "), f"<w:sdt><w:sdtContent>{r('May')}</w:sdtContent></w:sdt>"), "by May"),
        (p(r("by"), f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{r('Pick')}</w:sdt>"), "by"),
        (
            p(r("by "), """<w:r><w:fldChar><w:ffData><w:ddList><w:result w:val="1"/>
            <w:listEntry w:val="April"/><w:listEntry w:val="May"/></w:ddList></w:ffData></w:fldChar>
            </w:r><w:r><w:instrText>FORMDROPDOWN</w:instrText></w:r>"""),
            "by May",
        ),
    ],
)  # fmt: skip
def test_the_text_is_what_word_shows(body, text):
    assert read(body, only="times")[0]["text"] == text


@pytest.mark.parametrize("names", [USUAL, STRICT])
def test_kinds_pages_and_footnotes(names):
    turn, mark = (
        "<w:r><w:lastRenderedPageBreak/></w:r>",
        '<w:r><w:footnoteReference w:id="2"/></w:r>',
    )
    body = (
        p(r("Plans"), properties='<w:pStyle w:val="berschrift1"/>')
        + p(r("We sign on June 1. "), turn, r("We pay in 2024"), mark, r("."))
        + f"<w:tbl>{row(turn + r('Monday'), turn + r('3, Bob'))}</w:tbl>"
    )
    notes = "".join(
        f'<w:footnote w:id="{n}">{p(r(text))}</w:footnote>'
        for n, text in ((1, "Deleted in 1999."), (2, "Or in 2025."))
    )
    (found,) = read(body, notes, names)
    assert [
        (found["text"][s["start"] : s["end"]], s["kind"], s["page"]) for s in found["sentences"]
    ] == [
        ("Plans", "heading", 1),
        ("We sign on June 1.", "prose", 1),
        ("We pay in 2024.", "prose", 2),
        ("Monday", "table", 3),
        ("3, Bob", "table", 3),
        ("Or in 2025.", "footnote", 2),
    ]
    due = read(body, notes, names, per="time")[1]
    assert (due["sentence_text"], due["event_text"], due["page"]) == ("We pay in 2024.", "pay", 2)
