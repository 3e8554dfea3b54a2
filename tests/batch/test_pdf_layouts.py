"""PDFs of several layouts, written here operator by operator."""

import textwrap
from itertools import chain
from pathlib import Path

import pytest

import tempocut
from tempocut import InputError

BRIDGE = (
    "The new bridge over the river will open to traffic on 14 September 2022 if the steel comes."
)
FERRY = "The old ferry stopped running in March 2019 after a long dispute about all of its fares."
TUNNEL = "Work on the tunnel under the harbour must be finished no later than June 30, 2025 by law."
PICTURE = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def at(x, y, text, size=10, font="F"):
    text = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /{font} {size} Tf {x} {y} Td ({text}) Tj ET"


def column(x, y, text, width=30, size=10, spacing=12):
    lines = textwrap.wrap(text, width)
    return [at(x, y - spacing * number, line, size) for number, line in enumerate(lines)]


def write(*pages, field="", turned=0):
    fonts = "".join(
        f"/{key} <</Type /Font /Subtype /Type1 /BaseFont /{name}>>"
        for key, name in (("F", "Helvetica"), ("B", "Helvetica-Bold"))
    )
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    form = "/AcroForm <</Fields [3 0 R]>>" if field else ""
    objects = [
        f"<</Type /Catalog /Pages 2 0 R {form}>>",
        f"<</Type /Pages /Kids [{kids}] /Count {len(pages)}>>",
        f"<</Type /Annot /Subtype /Widget /FT /Tx /T (due) /V ({field}) /Rect [200 696 320 712]>>",
    ]
    for page in map("\n".join, pages):
        objects += [
            f"<</Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Rotate {turned} /Contents "
            f"{len(objects) + 2} 0 R /Resources <</Font <<{fonts}>>>> "
            f"/Annots [{'3 0 R' if field else ''}]>>",
            f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
        ]
    data, offsets = "%PDF-1.4\n", ""
    for number, body in enumerate(objects, 1):
        offsets += f"{len(data):010} 00000 n \n"
        data += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    data += (
        f"xref\n0 {size}\n0000000000 65535 f \n{offsets}"
        f"trailer <</Size {size} /Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF"
    )
    Path("a.pdf").write_bytes(data.encode())


def read(*pages, **options):
    write(*pages, **options)
    return tempocut.annotate_files("a.pdf", only="times", date="2021-03-10").rows[0]["text"]


def sentences(*pages):
    write(*pages)
    (row,) = tempocut.annotate_files("a.pdf").rows
    return [(row["text"][s["start"] : s["end"]], s["kind"], s["page"]) for s in row["sentences"]]


@pytest.mark.parametrize("order", ["by column", "from the right", "by line"])
def test_columns_are_read_from_the_left_between_a_title_and_a_last_line(order):
    columns = [column(x, 680, text) for x, text in ((50, BRIDGE), (230, FERRY), (410, TUNNEL))]
    drawn = {
        "by column": [*chain(*columns)],
        "from the right": [*chain(*reversed(columns))],
        "by line": sorted(chain(*columns), key=lambda line: -int(line.split()[5])),
    }[order]
    title, last = (
        "Works in and around the harbour this year and the next",
        f"{FERRY} So it is said.",
    )
    text = read([at(50, 720, title, 18), *drawn, at(50, 500, last)])
    assert text.split("\n\n") == [title, BRIDGE, FERRY, TUNNEL, last]


def test_a_sentence_runs_over_columns_and_pages_and_past_headers_and_footnotes():
    def page(number, *body):
        return [at(50, 750, "Minutes of 4 May 2020"), *body, at(280, 40, f"Page {number} of 2")]

    first = "The board has agreed that all of the bids must be in by 14 September"
    second = "2022 and that the winner is to begin all of the work by June 30,"
    note = "BT /F 5 Tf 50 90 Td 3 Ts (1) Tj /F 8 Tf 0 Ts ( See the letter of 2 May 2019.) Tj ET"
    found = sentences(
        page(1, *column(50, 600, first, 36), *column(320, 600, second, 36), note),
        page(2, at(50, 700, "2023 at the latest."), at(50, 660, "Next steps", font="B")),
    )
    assert found == [
        (f"{first} {second} 2023 at the latest.", "prose", 1),
        ("Next steps", "heading", 2),
        ("See the letter of 2 May 2019.", "footnote", 1),
    ]
    rows = tempocut.annotate_files("a.pdf", only="times", per="time").rows
    assert [(row["time_value"], row["page"]) for row in rows] == [
        ("2022-09-14", 1),
        ("2023-06-30", 1),
        ("2019-05-02", 1),
    ]


def test_a_tables_cells_stay_apart_and_whole():
    cells = [("Ann", "Monday"), ("Bob", "3 shifts"), ("Cy", "September 21,")]
    rows = (
        at(x, 600 - 12 * n, cell)
        for n, row in enumerate(cells)
        for x, cell in zip((50, 200), row, strict=True)
    )
    found = sentences([*rows, at(200, 564, "2023")])
    assert [text for text, *_ in found] == [*sum(cells[:2], ()), "Cy", "September 21, 2023"]
    assert {kind for _, kind, _ in found} == {"table"}


def test_a_court_paper_with_numbered_and_double_spaced_lines():
    text = f"{BRIDGE} {FERRY} {TUNNEL} {BRIDGE} {FERRY}"
    lines = column(90, 700, text, 48, 12, 24)
    numbered = [
        part
        for n, line in enumerate(lines)
        for part in (at(60, 700 - 24 * n, f"{n + 1}", 12), line)
    ]
    assert read(numbered) == text


def test_a_watermark_is_left_out_and_a_turned_page_is_read():
    watermark = "BT /F 60 Tf .7 .7 -.7 .7 100 200 Tm (DRAFT 2019) Tj ET"
    assert read([*column(50, 600, BRIDGE), watermark]) == BRIDGE
    assert read(["q 0 1 -1 0 612 0 cm", *column(50, 500, BRIDGE), "Q"], turned=90) == BRIDGE


def test_lines_that_only_resemble_a_header_stay():
    pages = ([at(50, 720, f"Payment {n} is due on {n + 2} May 2021")] for n in (1, 2, 3))
    assert read(*pages).count("is due on") == 3
    days = ([at(50, 720, f"{n} May 2021"), at(50, 400, FERRY)] for n in (1, 2, 3))
    assert read(*days).count("May 2021") == 3
    calendar = [f"{n} May 2021: Ann" for n in range(1, 15)]
    lines = [at(50, 600 - 12 * n, line) for n, line in enumerate(calendar)]
    assert read(lines).split("\n\n") == calendar


def test_a_filled_field_follows_its_label():
    page = [at(50, 700, "Delivery date:"), at(50, 660, "Sign below.")]
    assert read(page, field="15 April 2021") == "Delivery date:\n\n15 April 2021\n\nSign below."


def test_a_stamped_scan_is_a_scan_unless_its_text_was_recognised():
    with pytest.raises(InputError, match="may be a scan"):
        read([PICTURE, at(50, 770, "Case 1:21-cv-01234 Document 1 Filed 03/10/21 Page 1 of 1")])
    assert read([PICTURE, "3 Tr", *column(50, 600, BRIDGE)]) == BRIDGE


def test_a_running_header_set_right_against_the_body_is_left_out():
    pages = [
        [at(72, 730, "Minutes of June 9, 2020"), *column(72, 718, " ".join([text] * 12), 50)]
        for text in (BRIDGE, FERRY)
    ]
    assert read(*pages).split() == " ".join([BRIDGE] * 12 + [FERRY] * 12).split()


def test_cells_with_little_padding_stay_apart():
    rows = [at(72, 700, "Monday"), at(122, 700, "3"), at(72, 682, "Tuesday"), at(122, 682, "12")]
    assert read(rows).split("\n\n") == ["Monday", "3", "Tuesday", "12"]


def test_a_scan_with_a_stamp_of_several_lines_is_a_scan():
    stamp = ["RECEIVED", "March 4, 2021", "Clerk of the District Court", "Southern District"]
    with pytest.raises(InputError, match="scan"):
        read([PICTURE, *(at(300, 500 - 14 * row, line) for row, line in enumerate(stamp))])
