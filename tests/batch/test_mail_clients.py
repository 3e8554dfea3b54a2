"""What mail programs write around quotations, and writers' own words that only resemble it."""

# Each case is easiest to read on one line.
# ruff: noqa: E501
from pathlib import Path

import pytest

import tempocut

OWN, OLD = "Let us meet tomorrow.", "Is next week fine?"
NOTICE = "This e-mail is confidential. If you are not the intended\nrecipient, delete it within 24 hours."


def read(body, subject="Re: plan", kind="text/plain; charset=utf-8"):
    head = f"From: Ann Lee <a@example.org>\nDate: Wed, 10 Mar 2021 09:00:00 +0000\nSubject: {subject}\n"
    head += "To: Bob <b@example.org>\n"
    body = body if isinstance(body, bytes) else body.encode()
    Path("m.eml").write_bytes(f"{head}Content-Type: {kind}\n\n".encode() + body)
    return tempocut.annotate_files("m.eml", only="times").rows[0]


def html(body, **options):
    return read(body, kind="text/html; charset=utf-8", **options)["text"]


@pytest.mark.parametrize(
    "opening",
    [
        "差出人: Bob <b@example.org>\n送信日時: 2021年3月1日 9:00\n宛先: Ann\n件名: plan\n\n",
        "От: Боб\nОтправлено: 1 марта 2021 г. 9:00\nКому: Ann\nТема: plan\n\n",
        "Kimden: Bob <b@example.org>\nGönderildi: 1 Mart 2021 Pazartesi 09:00\nKime: Ann\nKonu: x\n\n",
        "Feladó: Bob\nElküldve: 2021. március 1., hétfő 9:00\nCímzett: Ann\nTárgy: plan\n\n",
        "Από: Bob <b@example.org>\nΣτάλθηκε: Δευτέρα, 1 Μαρτίου 2021 9:00 πμ\nΠρος: Ann\n\n",
        "보낸 사람: Bob <b@example.org>\n보낸 날짜: 2021년 3월 1일 월요일 오전 9:00\n제목: plan\n\n",
        "מאת: Bob <b@example.org>\nנשלח: יום שני 01 מרץ 2021 09:00\nאל: Ann\nנושא: plan\n\n",
        '------------------ 原始邮件 ------------------\n发件人:"Bob"<b@qq.com>;\n发送时间:2021年3月1日(星期一) 上午9:00\n\n',
        "-------- Ursprüngliche Nachricht --------\nBetreff: plan\nDatum: 01.03.21 09:00\nVon: Bob <b@example.org>\n\n",
        "*From:* Bob [mailto:b@example.org]\n*Sent:* Monday, March 1, 2021 9:00 AM\n*To:* Ann\n\n",
        "From: Bob <b@example.org>\nDate: Monday, 1 March 2021 at 09:00\nTo: Ann <a@example.org>,\n Cy <c@example.org>\n\n",
        "To: a@example.org\nFrom: b@example.org\nDate: Mon, 1 Mar 2021 09:00:00 +0000\nSubject: plan\n\n",
        "2021年3月1日(月) 9:00 Bob <b@example.org>:\n\n> ",
        "Bob <b@example.org> 于2021年3月1日周一 上午9:00写道：\n\n> ",
        '在 2021-03-01 09:00:00，"Bob" <b@example.org> 写道：\n',
        "пн, 1 мар. 2021 г. в 09:00, Bob <b@example.org>:\n\n> ",
        "ma 1. maalisk. 2021 klo 9.00 Bob (b@example.org) kirjoitti:\n\n> ",
        "Am 01.03.21 um 09:00 schrieb Bob:\n> ",
        "W dniu 01.03.2021 o 09:00, Bob pisze:\n> ",
        "> On Mar 1, 2021, at 9:00 AM, Bob <b@example.org> wrote:\n>\n> ",
        "    On Monday, March 1, 2021, 09:00:00 AM EST, Bob <b@example.org> wrote:  \n \n ",
        "On Mon, Mar 1, 2021 at 9:00 AM Robert Longname-Smith <\nb@example.org>\nwrote:\n\n> ",
        "---- On Mon, 01 Mar 2021 09:00:00 +0000 Bob <b@example.org> wrote ----\n\n",
        "* Bob <b@example.org> [2021-03-01 09:00]:\n> ",
        "Quoting Bob (2021-03-01 09:00:00)\n> ",
        ">>>>> Bob\n>>>>> on Mon, 1 Mar 2021 writes:\n\n    > ",
        "Sent from my iPhone\n\n> ",
        "In a message dated 3/1/2021 9:00:09 AM Eastern Standard Time,\nb@example.org writes:\n\n",
        "Bob schrieb am 01.03.2021:\n> ",
        "> I have been asking around the office about the shipment, and whether\nit can go today,\n> ",
        '>>> "Bob" <b@example.org> 03/01/21 9:00 AM >>>\n',
        "-------- Messaggio originale --------Da: Bob <b@example.org> Data: 01/03/21  09:00  (GMT+01:00) A: Ann Oggetto: plan ",
    ],
)  # fmt: skip
def test_quotations_in_any_language_are_left_out_and_counted(opening, caplog):
    with caplog.at_level("INFO", "tempocut"):
        row = read(f"{OWN}\n\n{opening}{OLD}\n")
    assert row["text"] == OWN
    assert row["words_left_out"] > len(OLD.split())
    assert f"Left out {row['words_left_out']} " in caplog.text


@pytest.mark.parametrize("subject", ["Re: plan", "plan"])
@pytest.mark.parametrize(
    "lines",
    [
        "From: Paris CDG\nTo: Rome\nDate: 2 March 2021 10:00\nSubject: to change",
        "From: Ann <a@example.org>\nTo: All staff\nDate: 15 March 2021 10:00\nSubject: Review",
        "When: 15 March 2021 10:00\nWhere: Room 4\nContact: ann@example.org\nTopic: plan",
        "Date: 3 March 2021 10:00\nPlace: Room 4\nChair: Ann <a@example.org>\nTopic: plan",
        "----------\nFrom: 1 March 2021\nTo: 5 March 2021",
        "On 3 March 2021, the landlord wrote:\n\nThe lease ends in June.",
        'On 3 March 2021, Smith wrote:\n\n"The lease ends in June."',
        "Write to ann@example.org by 3 April 2021 at 10:00 with these details:",
        "Send it by 3 April 2021 at 10:00 to Ann <ann@example.org>:",
        ">50% is due on 1 April.",
        "--\nThe second point is that we pay on 1 April.",
        "Thanks\nThe invoice is due on 1 April, see www.example.org for more.",
        "The original message was lost.",
        "On 3 March 2021, Judge Lee wrote:\n\nThe trial starts in June.",
        "From: our warehouse\nTo: 12 High Street\nSent: 8 March 2021",
        "This message is confidential until 1 April.",
        "Ann Lee will call you on 1 April\non 555 010 2000",
    ],
)
def test_the_writers_words_stay(lines, subject):
    body = f"Hi Bob,\n\n{lines}\n\n{OWN}"
    assert read(body, subject)["text"] == f"{'plan' * (subject == 'plan')}\n\n{body}".strip()


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (f"{OWN}\n-- \nAnn, since 1999\n\nP.S. Pay on Friday.", f"{OWN}\n\nP.S. Pay on Friday."),
        (f"{OWN}\n--\nAnn Lee\n2000 Main Street", OWN),
        (f"{OWN}\nBest regards,\nAnn\n2000 Main St\n+1 555 010 2000", f"{OWN}\nBest regards,\nAnn"),
        (f"{OWN}\n{'_' * 40}\nR-help mailing list\nhttps://example.org/2004", OWN),
        (f"-----Original Message-----\n> {OLD}\n\n{OWN}", OWN),
        (f"> {OLD}\n> -- \n> Bob\n{OWN}", OWN),
        (f"{OWN}\n\n> {OLD}\n\n-- \nAnn, since 1999", OWN),
        (f"{OWN}\n\nAnn Lee\n+1 555 010 2000\nBest Employer 2019\n\n{NOTICE}", f"{OWN}\n\nAnn Lee"),
        (f"{OWN}\n{NOTICE}\n\nP.S. Pay on Friday.", f"{OWN}\n\nP.S. Pay on Friday."),
        (
            f"{OWN}\nThanks,\nAnn\na@example.org\n\nDue 2 April",
            f"{OWN}\nThanks,\nAnn\n\nDue 2 April",
        ),
        (f"On 1 March 2021 at 09:00, Bob wrote:\n| {OLD}\n\n{OWN}", OWN),
        (f"On 3/1/21, 9:00 AM, Bob <b@example.org> wrote:\n\n    {OLD}\n\n{OWN}", OWN),
        (f"Bob wrote:\n> {OLD}\n\n    {OWN}", OWN),
        (f"--- Forwarded message ---\n\n{OLD}\n--- End forwarded message ---\n{OWN}", OWN),
        (f"{OWN}\n\n-----", f"{OWN}\n\n-----"),
    ],
)
def test_signatures_go_but_what_follows_a_quotation_stays(body, text):
    assert read(body)["text"] == text


@pytest.mark.parametrize(
    "extra",
    [
        f'<div hidden>{OLD}</div><span style="font-size:0px">{OLD}</span>',
        f'<style>.pre {{display: none !important}}</style><span class="pre">{OLD}</span>',
        f'<div style="max-height: 0; overflow: hidden">{OLD}</div>',
        f'<div style="position:absolute; left:-9999px">{OLD}</div>',
        '<div class="gmail_signature">Ann<br>2000 Main St</div>',
        f'<div class="moz-cite-prefix">Il 01/03/21 09:00, Bob ha scritto:</div><blockquote type="cite">{OLD}',
        f'<div class="yahoo_quoted"><div>Le lundi 1 mars 2021, Bob a écrit :</div>{OLD}</div>',
        f'<div style="border-top:solid #E1E1E1 1.0pt"><p><b>Fra:</b> Bob<br><b>Sendt:</b> 1. marts 2021 09:00</div>{OLD}',
        f"<table><tr><th>From: </th><td>Bob &lt;b@example.org&gt;</td><tr><th>Date: </th><td>1 Mar 2021</td></table>{OLD}",
    ],
)  # fmt: skip
def test_hidden_signed_and_quoted_html_is_left_out(extra):
    assert html(f"<p>{OWN}</p>{extra}") == OWN


@pytest.mark.parametrize(
    "body",
    [
        f'<td style="font-size:0"><div style="font-size:14px">{OWN}</div></td>',
        f'<style>@media (max-width:600px) {{ .wide {{display:none}} }}</style><p class="wide">{OWN}',
        f'<div id="Signature"><p>{OWN}</p></div>',
        f'<div class="moz-cite-prefix">{OWN}</div>',
        f"<blockquote>{OWN}</blockquote>",
        f'<blockquote style="border-left:3px solid #ccc">{OWN}</blockquote>',
        "<div>" * 3000 + OWN,
        f"<head><title>News</head><p>{OWN}",
        f"<style>p {{margin:0}}<p><!-- <br>{OWN}",
    ],
    ids=range(9),
)
def test_html_that_shows_the_writers_words(body):
    assert html(body) == OWN


def test_a_bar_beside_the_words_of_a_new_message_marks_no_quotation():
    body = f'<blockquote class="gmail_quote" style="border-left:1px solid">{OWN}</blockquote>'
    assert html(body, subject="") == OWN


@pytest.mark.parametrize(
    ("plain", "page"),
    [
        (b"next\xa0week", OWN.encode()),
        (OWN.encode(), b"next\xa0week"),
        (b"Your mail program cannot show this, so please open the copy that is online.", OWN.encode()),
        (OWN.encode(), b"View this message in your browser, where it will look much better."),
        (f"Sale ends tonight\n{OWN}".encode(), f"<p hidden>Sale ends tonight</p>{OWN}".encode()),
    ],
)  # fmt: skip
def test_a_good_part_beside_a_bad_one_or_a_stub(plain, page):
    part = b"--B\nContent-Type: text/%s; charset=utf-8\n\n%s\n"
    body = part % (b"plain", plain) + part % (b"html", page) + b"--B--\n"
    assert read(body, kind="multipart/alternative; boundary=B")["text"] == OWN


def test_a_first_part_with_a_files_name_is_the_body():
    body = f"--B\nContent-Disposition: inline; filename=msg.txt\n\n{OWN}\n--B--\n"
    assert read(body, kind="multipart/mixed; boundary=B")["text"] == OWN


def test_flowed_lines_are_joined_within_their_quotation():
    body = f"> {OLD} \nLet us \nmeet \ntomorrow.\n-- \nAnn\n"
    assert read(body, kind="text/plain; format=flowed")["text"] == OWN


@pytest.mark.parametrize("subject", ["AW: x", "[list] Re: x", "Fwd: x", "回复：x", "[EXT] RE: x"])
def test_a_replys_subject_is_not_read(subject):
    assert read(OWN, subject)["text"] == OWN


def test_a_subject_alone_is_a_text():
    assert read("", OWN)["times"][0]["value"] == "2021-03-11"


def test_answers_between_thousands_of_quotations():
    body = f"On 1 March 2021, Bob wrote:\n> {OLD}\nYes.\n" * 5000
    assert read(body)["text"].split() == ["Yes."] * 5000
