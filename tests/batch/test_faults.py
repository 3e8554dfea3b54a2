"""Files that were once misread, or that took too much memory."""

import csv
import gzip
import json
import shutil
import sys
import zipfile
from pathlib import Path

import openpyxl
import pyarrow.parquet
import pytest

import tempocut
from tempocut import InputError

FAULTS = Path(__file__).parents[1] / "faults"
linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="reads /proc, and limits a file's size"
)


def read(path, **options):
    return tempocut.annotate_files(path, only="times", **options).rows


@pytest.mark.parametrize("name", ["two-encodings.csv", "two-encodings-times.csv"])
def test_a_stray_byte_stops_the_run(name, folder):
    with pytest.raises(tempocut.InputError, match=r"not UTF-8.*`encoding`"):
        tempocut.orient_files(FAULTS / name, "out.csv")
    assert not list(folder.iterdir())


def test_a_stray_byte_in_one_file_of_a_folder_stops_the_run():
    Path("a.txt").write_text("Fine.")
    Path("b.txt").write_bytes("Café\n".encode() + b"next\xa0week")
    with pytest.raises(InputError, match=r"b\.txt has a byte"):
        read(".")


def test_with_its_encoding_named_the_file_reads():
    rows = read(FAULTS / "two-encodings-times.csv", encoding="cp1252", date="2021-03-10")
    assert [row["times"][0]["value"] for row in rows] == ["2021-03-11", "2021-W11", "2019"]


def test_a_row_is_no_header():
    with pytest.raises(InputError, match=r"no column 'text' \(it has 'type', 'message'\)"):
        read(FAULTS / "no-text-column.csv")


def test_a_valid_csv_reads_as_written(caplog):
    rows = read(FAULTS / "valid-multiline-cell.csv", date="2021-03-10")
    assert [row["id"] for row in rows] == ["1", "4"]
    assert [time["text"] for time in rows[0]["times"]] == ["next week", "Monday", "Friday"]
    assert not caplog.records


def test_a_guessed_column_of_numbers_dates_nothing(caplog):
    path = FAULTS / "timestamp-is-no-date.csv"
    assert [(row["date"], "error" in row) for row in read(path)] == [(None, False)] * 2
    assert "'timestamp' holds no dates" in caplog.text
    assert read(path, date_column="timestamp")[0]["date"] == "1933-10-18"


def test_only_a_likely_number_is_a_date_unasked():
    Path("t.csv").write_text("date,text\n44269,a\n12345,b\n1615764605,c\n123456789,d\n19330101,e\n")
    assert [row["date"] for row in read("t.csv")] == [
        *("2021-03-14", None, "2021-03-14T23:30:05", None, "1933-01-01")
    ]


def test_a_merged_date_is_that_of_all_its_rows():
    first, second = read(FAULTS / "merged-date.xlsx")
    assert first["date"] and second["date"] == first["date"]


@pytest.mark.parametrize("far", [None, "XFD900000"])
def test_merged_cells_after_a_margin(far):
    book = openpyxl.Workbook()
    for row in [], ["date", "text"], ["2021-03-10", "a"], [None, "b"], [None, "c"]:
        book.active.append([None, None, *row])
    book.active.merge_cells("C3:C4")
    if far:
        book.active[far] = "stray"
    book.save("t.xlsx")
    assert [row["date"] for row in read("t.xlsx")][:3] == ["2021-03-10", "2021-03-10", None]


def test_merged_cells_of_opendocument():
    def cell(text, more=""):
        return f'<table:table-cell office:value-type="string" {more}><text:p>{text}</text:p></table:table-cell>'  # noqa: E501

    rows = [
        cell("date") + cell("text"),
        cell("2021-03-10", 'table:number-rows-spanned="2"') + cell("a"),
        "<table:covered-table-cell/>" + cell("b"),
    ]
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    with zipfile.ZipFile("t.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><table:table table:name="S">'
            + "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
            + "</table:table></office:document-content>",
        )
    assert [row["date"] for row in read("t.ods")] == ["2021-03-10"] * 2


@linux_only
def test_a_far_cell_takes_little_memory(spawn):
    script = (
        "import sys, pathlib; from tempocut.files.tables import read_table\n"
        "for path in sys.argv[1:]:\n"
        "    print([r.number for r in read_table(pathlib.Path(path), {'text': ['text']})])\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    run = spawn("-c", script, FAULTS / "far-cell.xlsx", FAULTS / "far-cell-unused-sheet.xlsx")
    *numbers, kilobytes = run.communicate()[0].splitlines()
    assert numbers == ["[2, 1048576]", "[2]"]
    assert int(kilobytes) < 200_000


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    shutil.copy(FAULTS / "merged-date.xlsx", "t.xlsx")
    with zipfile.ZipFile("t.xlsx", "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/more.xml", bytes(21_000_000))
    with pytest.raises(InputError, match="unpacks to over"):
        read("t.xlsx")


def test_an_output_named_gz_is_gzipped():
    Path("a.txt").write_text("We leave tomorrow.")
    tempocut.annotate_files("a.txt", "out.jsonl.gz", only="times")
    tempocut.annotate_files("a.txt", "out.tml.gz", only="times")
    assert json.loads(gzip.decompress(Path("out.jsonl.gz").read_bytes()))["id"] == "a"
    assert b"<TimeML" in gzip.decompress(Path("out.tml.gz").read_bytes())


def test_gzipped_timeml_keeps_its_date():
    Path("a.txt").write_text("We leave tomorrow.")
    tempocut.annotate_files("a.txt", "a.tml.gz", only="times", date="2021-03-10")
    (row,) = read("a.tml.gz")
    assert (row["id"], row["times"][0]["start"], row["times"][0]["value"]) == ("a", 9, "2021-03-11")


def test_a_parquet_file_that_unpacks_to_too_much_is_refused():
    table = pyarrow.table({"text": ["a" * 21_000_000]})
    pyarrow.parquet.write_table(table, "t.parquet", compression="zstd")
    with pytest.raises(InputError, match="unpacks to over"):
        read("t.parquet")


@pytest.mark.parametrize(
    ("options", "piped"),
    [
        ("", bytes(range(256))),
        ("--text-column x", "a,b\n"),
        ("", "Nous partirons demain matin pour la campagne avec les enfants."),
    ],
    ids=["binary", "table", "French"],
)
def test_a_message_calls_a_pipe_standard_input(tempocut, options, piped):
    with pytest.raises(InputError, match=r"^standard input"):
        tempocut(f"annotate - --only times {options}", piped)


def test_a_bad_option_is_refused_before_any_output(capsys):
    with pytest.raises(InputError, match="not a time zone"):
        tempocut.orient_files(FAULTS / "unclosed-quote.csv", "-", timezone="Mars")
    assert not capsys.readouterr().out


def test_a_read_only_timeml_file_is_kept():
    Path("a.txt").write_text("We leave tomorrow.")
    Path("out").mkdir()
    Path("out/a.tml").touch(0o444)
    with pytest.raises(InputError, match="read-only"):
        tempocut.annotate_files("a.txt", "out", only="times", format="timeml")
    assert not Path("out/a.tml").read_text()


@linux_only
@pytest.mark.parametrize("room", [1500, 4000])
def test_a_full_disk_ends_in_one_line(spawn, folder, room):
    Path("a.txt").write_text("We leave tomorrow.")
    script = (
        "import resource; from tempocut.cli import main\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room})); main()"
    )
    run = spawn("-B", "-c", script, "annotate", "a.txt", "--only", "times", "--out", "out.xlsx")
    assert run.communicate()[1] == "tempocut: [Errno 27] File too large\n"
    assert [path.name for path in folder.iterdir()] == ["a.txt"]


with (FAULTS / "documents.tsv").open(encoding="utf-8") as listing:
    DOCUMENTS = list(csv.DictReader(listing, delimiter="\t", restval=""))


@pytest.mark.parametrize("case", DOCUMENTS, ids=lambda case: case["file"])
def test_mail_word_and_pdf_files_give_their_writers_times(case):
    (row,) = read(FAULTS / case["file"], date="2021-03-10")
    values = {time["value"] for time in row["times"]}
    assert values.issuperset(case["found"].split())
    assert values.isdisjoint(case["not_found"].split())


def test_a_disguised_sender_keeps_its_name():
    assert read(FAULTS / "disguised-sender.eml")[0]["from"].endswith("(Release Desk)")


def test_a_stamped_scan_is_refused():
    with pytest.raises(tempocut.InputError, match="may be a scan"):
        read(FAULTS / "stamped-scan.pdf")


@pytest.mark.parametrize(
    ("name", "options", "date"),
    [
        ("2015-08-26.md", {}, "2015-08-26"),
        ("minutes_2015_08_26-final.txt", {}, "2015-08-26"),
        ("2015-08-26.md", {"date": "2021-03-10"}, "2021-03-10"),
        ("2015-08-26-to-2015-09-01.md", {}, None),
        ("2015-13-26.md", {}, None),
        ("2015-08-26.csv", {}, None),
    ],
)
def test_a_documents_name_may_give_its_date(name, options, date, caplog):
    Path(name).write_text("text\nWe ship tomorrow.\n")
    with caplog.at_level("INFO", "tempocut"):
        assert read(name, **options)[0]["date"] == date
    assert ("has the date in its name, 2015-08-26" in caplog.text) == (date == "2015-08-26")
