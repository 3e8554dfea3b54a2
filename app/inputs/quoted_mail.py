"""A message less the earlier ones that it quotes, whose "tomorrow" is not its own."""

import re

import lxml.html
from lxml.etree import ParserError

from tempocut.common.errors import InputError
from tempocut.timeml.markup import Visible

_MOST_TAGS = 500_000
# A blockquote with no border only indents. Gmail's wrapper holds the answers between quotations
# too, unless it is a forwarded message.
_QUOTING_ELEMENTS = """
    //head
    | //blockquote[@type = 'cite' or contains(@style, 'border-left')
                   or not(contains(translate(@style, ' ', ''), 'border:none'))]
    | //div[contains(@class, 'gmail_quote') and not(blockquote)]
    | //*[contains(@class, 'gmail_attr') or contains(@class, 'yahoo_quoted')
          or contains(@class, 'moz-cite-prefix')]
"""
# People who write in English often have a mail program in another language.
_FROM = "from|von|de|van|da|från|fra|od"
_SENT = "sent|gesendet|envoyé|enviad[oa](?:[ ]e[lm])?|verzonden|inviato|skickat|sendt|wysłano"
_DATE = "date|datum|fecha|data|dato"
_SUBJECT = "subject|betreff|objet|asunto|assunto|onderwerp|oggetto|ämne|emne|temat"
# Each of these starts an earlier message that runs, unmarked, to the end.
_EARLIER_MESSAGE = re.compile(
    rf"""
    ^ [ \t]* (?:
        -{{2,80}} [ ]? (?: original [ ] (?: message | appointment )
                        | forwarded [ ] (?: message | by ) )
      | begin [ ] forwarded [ ] message :
      # Outlook's block of headers, perhaps under a rule or a title.
      | (?: (?: _{{10,}} | -{{2}} .{{1,80}} -{{2}} ) \s{{1,9}} )? \*? (?: {_FROM} ) \s? :
        (?= .* @ | (?: .* \n ){{1,8}}? \W{{0,9}} (?: {_SENT} | {_SUBJECT} ) \s? : )
        .* \n (?: .* \n ){{0,5}}? [ \t]* \*? (?: {_SENT} | {_DATE} ) \s? : .* \d
      # Lotus Notes': the sender, the moment, then whom it was to.
      | (?: \S .{{0,100}}? \s{{1,30}} (?: on [ ] )? )? \d\d?/\d\d?/\d{{2,4}}
        [ ] \d\d?:\d\d [\d:]{{0,3}} (?: [ ] [ap]m )? \s{{1,30}}
        (?: please [ ] respond .* \s{{1,30}} )? to:
    )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
# "On 8 March 2021, Ann wrote:", which may be wrapped, and its like.
_ATTRIBUTION = re.compile(
    r"""
    ^ [ \t]* (?:
        (?: -{2,4} [ ] )? (?: On | At | Le | Am | El ) [ ] (?= .{0,40} \d ) .{0,200}
        (?: \n (?! On [ ] | > ) .{0,100} )??
        \b (?: wrote | writes | a [ ] écrit | schrieb .{0,100} | escribió )
      | [^>\n] .{0,100} \b (?: wrote | writes ) (?: [ ] on [ ] .{0,40} )? (?= [ ]? : \s* ^ > )
      | [^>\n] .{0,100} @ .{0,100} \b (?: wrote | writes )
      # In any language: a year, a clock and an address, just above a quotation.
      | (?! > ) .{0,40} \d{4} .{0,20} \d[:.]\d\d .{0,100} (?: < \n .{0,64} )? @ .{0,100}
        (?: \n (?! > ) .{0,20} )? (?= : \s* ^ > )
      | \d{4}-\d\d-\d\d [ ] \d\d:\d\d .{0,100} @ .{0,100} >
    ) [ ]? (?: : | -{2,4} ) [ \t]* $
    """,
    re.VERBOSE | re.MULTILINE,
)
_QUOTED_LINE = re.compile(r"^[ \t]*>.*\n?", re.MULTILINE)
_QUOTE_FOLLOWS = re.compile(r"\s*>")
_BLANK_LINES = re.compile(r"\n\s*\n")
_SPACES = re.compile(r"\s+")


def own_words(body: str) -> str:
    """Return what a plain-text message says itself, answers between quoted lines included."""
    if earlier := _EARLIER_MESSAGE.search(body):
        body = body[: earlier.start()]
    for attribution in _ATTRIBUTION.finditer(body):
        if not _QUOTE_FOLLOWS.match(body, attribution.end()):
            body = body[: attribution.start()]
            break
    return _BLANK_LINES.sub("\n\n", _QUOTED_LINE.sub("\n", _ATTRIBUTION.sub("", body))).strip()


def unquoted_html(body: str) -> str:
    """Return an HTML message as plain text, with a bare `>` in place of each quotation."""
    if body.count("<") > _MOST_TAGS:
        raise InputError(f"it has over {_MOST_TAGS:,} HTML tags; save it as plain text")
    parser = lxml.html.HTMLParser(encoding="utf-8")
    try:
        page = lxml.html.document_fromstring(_SPACES.sub(" ", body).encode(), parser)
    except ParserError:
        return ""
    for element in page.xpath(_QUOTING_ELEMENTS):
        element.clear(keep_tail=True)
        element.tag, element.text = "p", ">"
    return Visible(lxml.html.tostring(page, encoding="unicode")).text
