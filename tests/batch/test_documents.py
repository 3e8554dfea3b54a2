"""Mail, Word and PDF files."""

import mailbox
from email.message import EmailMessage
from pathlib import Path

import docx
import pypdf
import pytest
from matplotlib.figure import Figure

import tempocut
from tempocut import InputError

SENT = "Wed, 10 Mar 2021 23:30:00 -0800"
OWN = "Let us meet tomorrow."


def read(path, **options):
    rows = tempocut.annotate_files(path, only="times", **options).rows
    for row in rows:
        assert all(row["text"][t["start"] : t["end"]] == t["text"] for t in row["times"])
    return rows


def values(row):
    return [time["value"] for time in row["times"]]


def message(body, date=SENT, **content):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "Zoë <zoe@example.org>", "Re: café"
    if date:
        mail["Date"] = date
    mail.set_content(body, **content)
    return mail


def saved(mail):
    Path("m.eml").write_bytes(bytes(mail))
    return "m.eml"


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_a_message_is_decoded_and_dated_by_its_header(cte, charset):
    mail = message("Café tomorrow.", cte=cte, charset=charset)
    mail.add_alternative("<p>Café tomorrow.</p>", subtype="html")
    mail.add_attachment("Not last year.", filename="notes.txt")
    (row,) = read(saved(mail), date="1999-01-01")
    assert (row["id"], row["date"], values(row)) == ("m", "2021-03-10T23:30:00", ["2021-03-11"])
    assert (row["text"], row["subject"]) == ("Café tomorrow.", "Re: café")
    assert row["from"] == "Zoë <zoe@example.org>"


@pytest.mark.parametrize(
    "body",
    [
        f"{OWN}\n\nOn Mon, 1 Mar 2021 at 10:00, Ann <a@example.org> wrote:\n> Is today fine?\n",
        f"{OWN}\n\nOn Mon, Mar 1, 2021 at 10:00 AM Ann Lee <\na@example.org> wrote:\n\n> Today?\n",
        f"Ann wrote:\n> Is today fine?\n>> Or yesterday?\n\n{OWN}\n",
        f"On 1 March 2021, Ann wrote:\n> Is today fine?\n{OWN}\n> Or next week?\n",
        f"{OWN}\n\nOn 1 March 2021, Ann wrote:\nIs today fine?\n",
        f"{OWN}\n\n-----Original Message-----\nFrom: Ann\nSent: Monday\n\nIs today fine?\n",
        f"{OWN}\n\n{'_' * 32}\nFrom: Ann\nSent: Monday, March 1, 2021 10:00\nTo: Z\n\nToday?\n",
        f"{OWN}\n\n---------- Forwarded message ---------\nFrom: Ann\n\nIs today fine?\n",
        f"{OWN}\n\nBegin forwarded message:\n\nIs today fine?\n",
        f"{OWN}\n\n\tAnn Lee\n\t03/01/2021 10:00 AM\n\t\t \n\t\t To: Zoe\n\nIs today fine?\n",
        f"{OWN}\n\nVon: Ann <a@example.org>\nGesendet: Montag, 1. März 2021 10:00\n\nToday?\n",
        f"{OWN}\n\nDe\xa0: Ann\nEnvoyé\xa0: lundi 1 mars 2021 10:00\nObjet\xa0: x\n\nToday?\n",
        f"{OWN}\n\n-----Messaggio originale-----\nDa: Ann\nInviato: 1 marzo 2021\n\nToday?\n",
        f"{OWN}\n\nOp ma 1 mrt. 2021 om 10:00 schreef Ann <a@example.org>:\n\n> Today?\n",
        f"{OWN}\n\nIl giorno 1 mar 2021 alle ore 10:00 Ann <a@example.org> ha\nscritto:\n> Hi\n",
        f"{OWN}\r\rOn 1 March 2021, Ann wrote:\r> Is today fine?\r",
    ],
)
def test_quoted_messages_are_left_out(body):
    assert read(saved(message(body)))[0]["text"] == OWN


@pytest.mark.parametrize(
    "body",
    [
        "On Monday we wrote the plan.\nFrom: the team, with thanks.",
        "As Ann wrote:\nwe ship tomorrow.",
        "Your flight\nFrom: London\nTo: Paris\nDate: 12 March 2021",
    ],
)
def test_words_that_only_look_like_quoting_stay(body):
    assert read(saved(message(body)))[0]["text"] == body


@pytest.mark.parametrize(
    "quoted",
    [
        '<div class="gmail_quote">On 1 March Ann wrote:<blockquote>Today?</blockquote></div>',
        "<div>On 1 March 2021, Ann wrote:</div><blockquote>Today?</blockquote>",
        '<div class="gmail_quote"><div class="gmail_attr">- Weitergeleitet -</div>Today?</div>',
        '<blockquote style="border:none;border-left:solid">Today?</blockquote>',
        "<hr><div><b>From:</b> Ann<br><b>Sent:</b> 1 March 2021<br></div><p>Today?</p>",
    ],
)
def test_html_mail(quoted):
    body = f"<head><style>p {{}}</style></head><p>Let us <b>meet</b>\n tomorrow.</p>{quoted}"
    assert read(saved(message(body, subtype="html")))[0]["text"] == OWN


def test_answers_between_gmails_quotations_and_indented_text_stay():
    body = (
        '<div class="gmail_quote"><div class="gmail_attr">On 1 March 2021, Ann wrote:</div>'
        '<blockquote class="gmail_quote">Today?</blockquote><div>No.</div></div>'
        f'<blockquote style="margin: 0 0 0 40px; border: none">{OWN}</blockquote>'
    )
    assert read(saved(message(body, subtype="html")))[0]["text"] == f"No.\n\n{OWN}"


@pytest.mark.parametrize("plain", ["", "Read online."])
def test_plain_text_that_only_stands_in_for_the_html(plain):
    mail = message(plain)
    mail.add_alternative(f"<p>{OWN} {OWN}</p>", subtype="html")
    assert read(saved(mail))[0]["text"] == f"{OWN} {OWN}"


def test_a_body_that_a_picture_splits_is_read_whole_and_attachments_are_not():
    mail = message("Here it is.")
    mail.add_attachment(b"picture", maintype="image", subtype="png", disposition="inline")
    mail.add_attachment(OWN, disposition="inline")
    mail.add_attachment("Today?", disposition="inline", filename="notes.txt")
    mail.add_attachment(message("Yesterday?"))
    assert read(saved(mail))[0]["text"] == f"Here it is.\n\n{OWN}"


@pytest.mark.parametrize(
    ("declared", "real", "name"),
    [("gb2312", "gbk", "镕"), ("ks_c_5601-1987", "cp949", "똠"), ("unknown-8bit", "utf-8", "Zoë")],
)
def test_charsets_as_mail_programs_name_them(declared, real, name):
    raw = f"Content-Type: text/plain; charset={declared}\n\n{OWN} {name}"
    assert read(saved(raw.encode(real)))[0]["text"] == f"{OWN} {name}"


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (f"Date: {SENT}\n\n{OWN}".encode("utf-16"), "no mail headers"),
        (b"Content-Type: text/plain; charset=utf-8\n\nnext\xa0week", "byte that is not UTF-8"),
        (b"Subject: x\n" + b"\n" * 1_000_000, "1,000,000 lines"),
        (b"Content-Type: text/html\n\n" + b"<p>" * 500_001, "500,000 HTML tags"),
    ],
    ids=["utf-16", "stray byte", "lines", "tags"],
)
def test_a_message_that_cannot_be_read(raw, cause):
    with pytest.raises(InputError, match=cause):
        read(saved(raw))


def test_apple_mails_export_is_a_mailbox():
    Path("Inbox.mbox").mkdir()
    Path("Inbox.mbox/mbox").write_bytes(2 * (b"From zoe\n" + bytes(message(OWN)) + b"\n"))
    assert list(map(values, read("Inbox.mbox"))) == [["2021-03-11"]] * 2


def test_a_mailbox_has_a_row_for_each_message():
    box = mailbox.mbox("box.mbox")
    box.add(message("From tomorrow we are shut."))
    box.add(message("> Today?"))
    box.add(message(OWN, date=None))
    box.add(f"Date: soon\n\n{OWN}")
    box.close()
    before = Path("box.mbox").read_bytes()
    first, quoting, undated, misdated = read("box.mbox", date="2020-01-01")
    assert (first["id"], first["text"]) == ("1", "From tomorrow we are shut.")
    assert (values(first), values(undated)) == (["2021-03-11"], ["2020-01-02"])
    assert "no text but what it quotes" in quoting["error"]
    assert "'soon' is not a date" in misdated["error"]
    assert Path("box.mbox").read_bytes() == before


def test_a_word_file_with_a_table():
    document = docx.Document()
    document.add_paragraph("We sign ").add_run("tomorrow.").bold = True
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Due 5 April 2021"
    table.cell(1, 0).add_table(1, 1).cell(0, 0).text = "Paid yesterday"
    document.add_paragraph("The end.").add_run(" Not in 1999.").font.hidden = True
    document.save("deal.docx")
    (row,) = read("deal.docx", date="2021-03-10")
    assert row["text"] == "We sign tomorrow.\n\nDue 5 April 2021\n\nPaid yesterday\n\nThe end."
    assert values(row) == ["2021-03-11", "2021-04-05", "2021-03-09"]


def write_pdf(path, text=None):
    figure = Figure()
    if text:
        figure.text(0.1, 0.5, text)
    else:
        figure.figimage([[0, 1], [1, 0]])
    figure.savefig(path)


def test_a_pdf(caplog):
    write_pdf("page.pdf", OWN)
    write_pdf("scan.pdf")
    with pytest.raises(InputError, match="may be a scan; run OCR"):
        read("scan.pdf")
    both = pypdf.PdfWriter()
    both.append("page.pdf")
    both.append("scan.pdf")
    both.write("both.pdf")
    (row,) = read("both.pdf", date="2021-03-10")
    assert (row["text"], values(row)) == (OWN, ["2021-03-11"])
    assert "left out 1 scanned page, from page 2 on" in caplog.text


def test_a_pdfs_ligatures_and_words_split_between_lines():
    write_pdf("page.pdf", "The \ufb01fth of Sep-\ntember 2021, for twenty-\n\ufb01ve days.")
    assert values(read("page.pdf")[0]) == ["2021-09-05", "P25D"]


def test_a_locked_pdf_is_a_bad_row_but_one_that_only_forbids_editing_reads():
    write_pdf("page.pdf", OWN)
    for name, password in ("locked.pdf", "secret"), ("open.pdf", ""):
        writer = pypdf.PdfWriter(clone_from="page.pdf")
        writer.encrypt(password, "owner")
        writer.write(name)
    Path("word.docx").write_bytes(b"not a zip")
    locked, unlocked, plain, word = read(".")
    assert "locked with a password" in locked["error"]
    assert unlocked["text"] == plain["text"] == OWN
    assert "not a Word file that can be read" in word["error"]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Work starts on July\n4.", ["2021-07-04"]),
        ("Due April\n12, 2022", ["2022-04-12"]),
        ("Work\xa0starts\xa0on\xa0July\n14 at the latest.", ["2021-07-14"]),
        (
            "The members agreed that the new rule will take effect on September 21,\n"
            "2023. They asked the staff to prepare a report on its costs by March\n"
            "2024, when they meet again.",
            ["2023-09-21", "2024-03"],
        ),
    ],
)
def test_wrapped_lines_that_start_with_numbers_are_no_rows(text, values):
    assert [time.value for time in tempocut.annotate(text, "2021-03-10").times] == values


def test_a_time_that_has_no_link_gets_the_event_of_its_sentence():
    Path("due.txt").write_text(
        "Issue and make available on the agency's publicly accessible website, an agency-wide "
        "policy, within 180 days of issuance of this memorandum.\n\n"
        "Registration shall remain open until Tuesday, October 13, 2015, (11:59 p.m. EST)."
    )
    first, *others = (r["event_text"] for r in tempocut.annotate_files("due.txt", per="time").rows)
    assert first in ("Issue", "make", "available")
    assert set(others) in ({"remain"}, {"open"})
