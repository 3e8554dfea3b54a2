import csv
import datetime
import gzip
import io
import json
import tracemalloc

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tempocut.common.errors import InputError
from tempocut.files.decoding import as_text
from tempocut.files.tables import read_table, safe_cell, write_delimited

TEXT = {"text": ["text", "body"]}
ROWS = [["007", "Café, “now”"], ["1234567890123456789", "b"]]
CLEAN = 'id,text\n007,"Café, “now”"\n1234567890123456789,b\n'


def saved(folder, data, name="table.csv"):
    path = folder / name
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def decoded(data, encoding=None):
    with as_text(io.BytesIO(data), "notes", encoding) as text:
        return text.read()


def cells(table):
    return [list(row.cells) for row in table]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "Posts, 2021\n\n" + CLEAN + "\n,\n",
        "# exported, by me, today\n" + CLEAN,
        "sep=;\nID;Text\n007;Café, “now”\n\n1234567890123456789;b",
        "id\tBODY \n007\tCafé, “now”\n1234567890123456789\tb\n",
        'id, text\n007, "Café, “now”"\n1234567890123456789, b\n',
        CLEAN.replace("\n", ",\n"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, data):
    table = read_table(saved(tmp_path, data), TEXT)
    assert cells(table) == ROWS
    assert [row.text("text") for row in table] == ["Café, “now”", "b"]


def test_gzip(tmp_path):
    path = saved(tmp_path, gzip.compress(CLEAN.encode()), "table.csv.gz")
    assert cells(read_table(path, TEXT)) == ROWS
    path.write_bytes(path.read_bytes()[:-12])
    with pytest.raises(InputError, match="not a whole gzip file"):
        read_table(path, TEXT)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("next déjà ufc event", "cp1252"),
        ("1,£5", "cp1252"),
        ("We will visit 東京タワー next week.", "shift_jis"),
        ("We won’t ship “next week” – it’s late.", "cp1252"),
        ("We ship next week.", "utf_32"),
    ],
)
def test_other_encodings_are_read_and_announced(text, encoding, caplog):
    assert decoded(text.encode(encoding)) == text
    assert "notes is read as" in caplog.text


def test_a_named_encoding_is_used():
    assert decoded("Иван".encode("cp1251"), "windows-1251") == "Иван"
    assert decoded("It’s late.".encode("mac_roman"), "MacRoman") == "It’s late."


def test_a_byte_that_does_not_fit_stops_the_reading(tmp_path):
    path = saved(tmp_path, "id,text\n1,Café\n".encode() + b"2,next\xa0week\n")
    with pytest.raises(InputError, match=r"not UTF-8, near .*next\\xa0week.*`encoding`"):
        cells(read_table(path, TEXT))
    assert cells(read_table(path, TEXT, encoding="latin-1"))[1] == ["2", "next\xa0week"]


@pytest.mark.parametrize("name", ["klingon", "base64"])
def test_an_unknown_encoding(name):
    with pytest.raises(InputError, match="not an encoding"):
        decoded(b"text", name)


def test_a_letter_far_along_a_line():
    assert decoded(("a" * 300_000 + "é").encode()).endswith("aé")


def test_utf16_is_announced(caplog):
    assert decoded("Zoë\nyes".encode("utf-16")) == "Zoë\nyes"
    assert "notes is read as UTF-16" in caplog.text


def test_a_reading_as_windows_1252_is_shown_once(tmp_path, caplog):
    cells(read_table(saved(tmp_path, "text\nWe met Dvořák.\n".encode("cp1250")), TEXT))
    [message] = caplog.messages
    assert "read as Windows-1252; if 'Dvoøák.' looks wrong" in message


def test_a_windows_letter_far_down_the_file(tmp_path):
    path = saved(tmp_path, ("text\n" + "plain\n" * 50_000 + "naïve\n").encode("cp1252"))
    assert cells(read_table(path, TEXT))[-1] == ["naïve"]


@settings(derandomize=True, deadline=None)
@given(st.text().filter(lambda text: not text.startswith("\ufeff")))
def test_utf8_is_never_taken_for_another_encoding(text):
    assert decoded(text.encode()) == text


def test_an_empty_cell_of_a_single_column_is_a_row(tmp_path):
    table = read_table(saved(tmp_path, 'text\na\n""\n\nb\n'), TEXT)
    assert cells(table) == [["a"], [""], ["b"]]


def test_rows_are_numbered_by_their_first_line(tmp_path):
    table = read_table(saved(tmp_path, 'Title\n\nid,text\n1,"a\nb"\n\n2,c\n'), TEXT)
    assert [(row.number, row.get("text")) for row in table] == [(4, "a\nb"), (7, "c")]
    assert table.where(next(iter(table))).endswith("table.csv, line 4")


@pytest.mark.parametrize("separator", ",\t")
def test_a_stray_quote_spoils_no_other_row(tmp_path, separator):
    texts = ['"Never closed', "plain", '"Yes" she said', "last"]
    data = f"id{separator}text\n" + "".join(f"1{separator}{text}\n" for text in texts)
    assert [row.get("text") for row in read_table(saved(tmp_path, data), TEXT)] == texts


def test_quotes_that_pair_up_across_the_rows_of_a_tsv(tmp_path):
    table = read_table(saved(tmp_path, 'id\ttext\n1\t"open\n2\tshut"\n'), TEXT)
    assert cells(table) == [["1", '"open'], ["2", 'shut"']]


def test_too_many_cells_is_a_problem_that_loses_none(tmp_path):
    first, second = read_table(saved(tmp_path, "id,text\n1,a, b\n2\n"), TEXT)
    assert first.cells == ["1", "a, b"]
    assert "3 cells under 2 columns" in first.problem
    assert (second.cells, second.problem) == (["2", None], None)


def test_one_column_needs_no_quotes(tmp_path):
    (row,) = read_table(saved(tmp_path, "text\na, b; c\n"), TEXT)
    assert (row.cells, row.problem) == (["a, b; c"], None)


def test_duplicate_and_unnamed_columns_are_kept(tmp_path):
    table = read_table(saved(tmp_path, ",Text,text,x,x\n0,a,b,c,d\n"), TEXT)
    assert table.columns == ["", "Text", "text", "x", "x"]
    assert [row.get("text") for row in table] == ["b"]


@pytest.mark.parametrize(
    "data",
    [
        "type,message\r\r\nphoto,I miss those days\r\r\ntext,See you\r\r\nvideo,It rained\r\r\n",
        "type,message\n\ntext,See you\n\nvideo,It rained\n",
        "type,message\nphoto,Hello\n\ntext,See you\nvideo,It rained\n",
        ",type,message\n0,text,See you\n1,video,It rained\n",
        "type\nphoto\ntext\nvideo\n",
    ],
)
def test_a_row_that_holds_a_wanted_name_is_no_header(tmp_path, data):
    with pytest.raises(InputError, match="no column 'text'"):
        read_table(saved(tmp_path, data), TEXT)


def test_an_unclosed_quote_swallows_no_rows(tmp_path, caplog):
    texts = ['"Hello he said', "See you", "It rains", 'He is 6" tall', "Back soon"]
    data = "id,text\n" + "".join(f"{n},{text}\n" for n, text in enumerate(texts, 8))
    assert [row.get("text") for row in read_table(saved(tmp_path, data), TEXT)] == texts
    [message] = caplog.messages
    assert "line 2: a quotation mark is not closed" in message


def test_a_quoted_cell_that_may_be_rows_is_kept(tmp_path, caplog):
    table = read_table(saved(tmp_path, 'id,text\n1,"Dear Ann\nyes, soon\nlove, Bo"\n'), TEXT)
    assert cells(table) == [["1", "Dear Ann\nyes, soon\nlove, Bo"]]
    assert not caplog.records


@pytest.mark.parametrize(
    ("name", "start"), [("t.csv", b"text\n"), ("t.jsonl", b'{"text": "'), ("t.json", b'[{"a": "')]
)
def test_an_endless_line_is_refused_in_little_memory(tmp_path, name, start):
    packed = gzip.compress(start) + gzip.compress(b"a" * 10_000_000, 1) * 40
    tracemalloc.start()
    with pytest.raises(InputError, match="20,000,000 characters"):
        cells(read_table(saved(tmp_path, packed, f"{name}.gz"), TEXT, encoding="utf-8"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200_000_000


def test_an_endless_quoted_cell_is_refused(tmp_path):
    packed = gzip.compress(b'id,text\n1,"') + gzip.compress(b"a" * 999_999 + b"\n") * 21
    with pytest.raises(InputError, match="line 2: a quoted cell runs past"):
        cells(read_table(saved(tmp_path, packed, "t.csv.gz"), TEXT))


def test_a_json_array_longer_than_a_chunk(tmp_path):
    rows = [{"text": f"{number}" * 300} for number in range(2000)]
    table = read_table(saved(tmp_path, json.dumps(rows, indent=1), "t.json"), TEXT)
    assert cells(table) == [[row["text"]] for row in rows]
    with pytest.raises(InputError, match="item 2001 is not valid JSON"):
        read_table(saved(tmp_path, json.dumps(rows)[:-1], "t.json"), TEXT)


def test_a_value_is_not_taken_for_the_header(tmp_path):
    with pytest.raises(InputError, match=r"no column 'text' \(it has 'id', 'kind', 'post'\)"):
        read_table(saved(tmp_path, "id,kind,post\n1,text,hello\n"), TEXT)


def test_no_header(tmp_path):
    wanted = {"synset": ["synset"], "label": ["label"]}
    path = saved(tmp_path, "# mine\nnow.n.01;present\n", "seeds.txt")
    (row,) = read_table(path, wanted, without_header=["synset", "label"])
    assert (row.number, row.text("synset"), row.text("label")) == (2, "now.n.01", "present")


def test_json_lines(tmp_path):
    data = '{"Text": "a", "id": 12345678901234567890}\n\n{oops\n{"Text": "b", "tags": [1]}\n'
    table = read_table(saved(tmp_path, data, "t.jsonl"), TEXT)
    assert table.columns == ["Text", "id", "tags"]
    assert cells(table) == [["a", 12345678901234567890, None], [None] * 3, ["b", None, [1]]]
    assert [row.number for row in table if row.problem] == [3]


def test_json_array(tmp_path):
    assert cells(read_table(saved(tmp_path, '[\n {"text": "a"}\n]', "t.json"), TEXT)) == [["a"]]


def test_parquet(tmp_path):
    moments = pyarrow.array([1_000, 1_001], pyarrow.timestamp("ns"))
    columns = {"text": ["a", None], "id": [2**62 + 1, None], "at": moments}
    pyarrow.parquet.write_table(pyarrow.table(columns), tmp_path / "t.parquet")
    assert cells(read_table(tmp_path / "t.parquet", TEXT)) == [
        ["a", 2**62 + 1, "1970-01-01 00:00:00.000001000"],
        [None, None, "1970-01-01 00:00:00.000001001"],
    ]


def test_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Posts")
    day = datetime.date(2021, 4, 3)
    for row in [], [None, "Title"], [], [None, "id", "TEXT", "date"], [None, 7, "007", day]:
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    (row,) = read_table(tmp_path / "t.xlsx", TEXT)
    assert (row.number, row.cells) == (5, [7, "007", day])
    with pytest.raises(InputError, match="choose from Sheet, Posts"):
        read_table(tmp_path / "t.xlsx", TEXT, sheet="other")


@pytest.mark.parametrize("name", ["t.csv", "t.jsonl", "t.parquet", "t.xlsx"])
@pytest.mark.parametrize("data", [b"", b"\x81\x00\xff junk"])
def test_an_empty_or_broken_file_is_refused(tmp_path, name, data):
    with pytest.raises(InputError, match=name):
        read_table(saved(tmp_path, data, name), TEXT)


@pytest.mark.parametrize("text", ["=1+1", " =A1", "+cmd", "-2+3", "@SUM(A1)", "\tx", "＝1"])
def test_formulas_become_text(text):
    assert safe_cell(text) == "'" + text


@pytest.mark.parametrize("text", ["-1.5", "+44", "-1e-9", "-", "a=b", "007", ""])
def test_numbers_and_words_are_left_alone(text):
    assert safe_cell(text) == text


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(st.text('ab ,\t"\r\n=é'), min_size=2, max_size=2)), st.sampled_from(",\t"))
def test_what_is_written_reads_back(rows, separator):
    out = io.StringIO(newline="")
    write_delimited(out, rows, separator)
    out.seek(0)
    assert list(csv.reader(out, delimiter=separator)) == [list(map(safe_cell, r)) for r in rows]
