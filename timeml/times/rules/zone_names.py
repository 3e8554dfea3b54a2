"""Time zones after a clock time. The meaning is the zone's name, or "" for local time."""

from functools import partial

from tempocut.timeml.times.meanings import Point
from tempocut.timeml.times.rules.base import rule, words
from tempocut.timeml.times.rules.guards import ends_phrase, is_unspaced
from tempocut.timeml.times.tokens import Span
from tempocut.timeml.times.zones import ABBREVIATIONS, REGIONS, offset_name

_HOMONYMS = ("WET", "WEST", "CAT", "EAT", "WAT", "GST", "ICT", "AST")
_AMERICAN = {"eastern": "E", "central": "C", "mountain": "M", "pacific": "P"}
# Each zone is also known by the city in its name.
_PLACES = {
    "America/New_York": "ny|nyc|boston|washington|miami|atlanta",
    "America/Chicago": "houston|dallas|texas",
    "America/Los_Angeles": "la|california|seattle|sf",
    "Europe/London": "uk|british",
    "Europe/Berlin": "german|germany|frankfurt",
    "Europe/Paris": "french|france",
    "Europe/Zurich": "swiss|geneva",
    "Asia/Shanghai": "beijing|china",
    "Asia/Tokyo": "japan",
    "Asia/Seoul": "korea|korean",
    "Asia/Kolkata": "india|indian|delhi|mumbai|bangalore",
    "Pacific/Honolulu": "hawaii",
    "America/Anchorage": "alaska",
    "America/Phoenix": "arizona",
}
_CITIES = {
    "America": "Denver Toronto Vancouver Sao_Paulo Mexico_City",
    "Europe": "Amsterdam Brussels Dublin Lisbon Madrid Rome Vienna Stockholm Warsaw Athens Moscow",
    "Asia": "Singapore Hong_Kong Dubai Bangkok Jakarta Manila Taipei Karachi Jerusalem Baghdad",
    "Africa": "Cairo Lagos Nairobi Johannesburg",
    "Australia": "Sydney Melbourne Brisbane Perth",
    "Pacific": "Auckland",
}

words("ZONE", {name.lower(): name for name in ABBREVIATIONS if name not in _HOMONYMS})
words("ZONE", {name.lower(): name for name in _HOMONYMS}, when=lambda span: span.written.isupper())
words("ZONE", {name.lower(): zone for name, zone in REGIONS.items()})
words("ZONE", {"z|zulu": "UTC", "local time": "", "greenwich mean time": "GMT"})
words("ZONE", {"central european time": "Europe/Berlin", "british summer time": "BST"})
for _region, _letter in _AMERICAN.items():
    _zone = REGIONS[f"{_letter}T"]
    words("ZONE", {f"us? {_region} time|timezone": _zone, f"us / {_region}": _zone})
    words("ZONE", {f"{_region} standard time": f"{_letter}ST"})
    words("ZONE", {f"{_region} daylight time": f"{_letter}DT"})
    words("ZONE", {_region: _zone}, when=ends_phrase)
for _zone in [*_PLACES, *(f"{a}/{city}" for a, names in _CITIES.items() for city in names.split())]:
    _area, _city = _zone.lower().split("/")
    _names = [_city.replace("_", " "), *_PLACES.get(_zone, "").split()]
    words("ZONE", {f"{name} time|timezone": _zone for name in _names})
    words("ZONE", {f"{_area} / {_city.replace('_', ' _ ')}": _zone})

for _sign in "+-":
    _read = partial(lambda sign, amount: offset_name(sign + amount), _sign)
    rule("OFFSET", f"{_sign} DIGITS|COLON_DIGITS", when=is_unspaced)(_read)
    rule("ZONE", f"utc|gmt {_sign} DIGITS|COLON_DIGITS")(_read)


def _is_offset(span: Span) -> bool:
    """Tell "16:39:00 -0800" and "T09:00-05:00" from the range "09:00-10:00"."""
    tokens, clock, (sign, amount) = span.tokens, span.before(), span.words
    is_stamp = span.before(2) == "t" or clock.count(":") == 2
    if len(amount) < 4 or span.after() in {"am", "pm", "a.m.", "p.m.", "hours", "hrs"}:
        return is_stamp and len(amount) == 2 and ends_phrase(span)
    if sign == "+" or is_stamp:
        return True
    is_signed = not tokens.touches_previous(span.start)
    is_like_clock = clock[0].isdigit() and (":" in amount) == (":" in clock)
    return is_signed and (not is_like_clock or (amount[0] == "0" and amount < clock.zfill(5)))


rule("ZONE", "OFFSET", when=_is_offset)(str)


@rule("ZONE", "OFFSET ( ZONE )", "OFFSET ZONE", when=lambda span: len(span.words[1]) == 4)
def offset_with_name(amount: str, _: str) -> str:
    """Read a mail header's "-0800 (PST)"."""
    return amount


def _ends_in_name(span: Span) -> bool:
    """Allow "5 pm on Friday EST". An offset belongs right after its clock time."""
    return not span.words[-1][0].isdigit() and span.words[-1] != "z"


@rule("CLOCK", "CLOCK ZONE", "CLOCK ( ZONE )")
@rule("CLOCK", "CLOCK ,|in? ZONE", when=lambda span: span.words[-1] in {"time", "timezone"})
@rule("DATE", "DATE ZONE", "DATE ( ZONE )", when=_ends_in_name)
def zoned(clock: Point, zone: str) -> Point | None:
    return clock._replace(zone=zone or None) if clock.hour is not None and not clock.zone else None
