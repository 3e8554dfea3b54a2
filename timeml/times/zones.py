"""Time zones, by abbreviation, offset or IANA name."""

import datetime as dt
import re
from functools import lru_cache
from zoneinfo import ZoneInfo, available_timezones

from tempocut.common.errors import OptionError
from tempocut.common.zone_names import iana_name

# Hours east of UTC. Of the zones that share letters, CST is America's, BST Britain's, IST India's.
ABBREVIATIONS = {
    **{"UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3},
    **{"MSK": 3, "WAT": 1, "CAT": 2, "SAST": 2, "EAT": 3, "GST": 4, "PKT": 5, "IST": 5.5},
    **{"ICT": 7, "WIB": 7, "SGT": 8, "HKT": 8, "PHT": 8, "MYT": 8, "JST": 9, "KST": 9},
    **{"AWST": 8, "ACST": 9.5, "ACDT": 10.5, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13},
    **{"NST": -3.5, "NDT": -2.5, "AST": -4, "ADT": -3, "BRT": -3, "EST": -5, "EDT": -4},
    **{"CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
    **{"AKST": -9, "AKDT": -8, "HST": -10},
}
# These follow daylight saving.
REGIONS = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
    "AET": "Australia/Sydney",
}
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])(\d\d?)(?::?(00|30|45))?")
_MOST_HOURS = 14


def offset_name(written: str) -> str | None:
    """Spell an offset such as -0800 or UTC+2 as ISO 8601 does, if any zone could have it."""
    match = _OFFSET.fullmatch(written)
    if not match or int(match[2]) > _MOST_HOURS:
        return None
    clock = f"{int(match[2]):02}:{match[3] or '00'}"
    return "UTC" if clock == "00:00" else match[1] + clock


def read_zone(given: str | dt.tzinfo) -> str:
    """Return the canonical name of a zone that a user gave in any letter case."""
    if isinstance(given, dt.tzinfo):
        given = iana_name(given) or f"{dt.time(tzinfo=given):%z}" or repr(given)
    return _zone_called(str(given))


@lru_cache(maxsize=256)
def _zone_called(given: str) -> str:
    name = "UTC" if given.strip().upper() == "Z" else given.strip().upper().replace(" ", "_")
    if name in ABBREVIATIONS:
        return name
    known = REGIONS.get(name) or offset_name(name)
    known = known or next((zone for zone in available_timezones() if zone.upper() == name), None)
    if known is None:
        hint = "give {timezone} a name such as Europe/Paris, or an offset such as +01:00"
        raise OptionError(f"{given!r} is not a time zone", hint)
    return known


@lru_cache(maxsize=256)
def tzinfo(name: str) -> dt.tzinfo:
    """Return the rules of a zone that `read_zone` or the grammar has named."""
    if name in ABBREVIATIONS:
        return dt.timezone(dt.timedelta(hours=ABBREVIATIONS[name]))
    if name[0] in "+-":
        return dt.time.fromisoformat(f"00:00{name}").tzinfo or dt.UTC
    return ZoneInfo(name)
