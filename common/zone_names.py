"""The IANA names of the time zones of zoneinfo, pytz and dateutil."""

import datetime as dt
import re
from functools import cache
from zoneinfo import available_timezones


def iana_name(zone: dt.tzinfo | None) -> str | None:
    """Return a name such as Europe/Paris, or None for a zone that is only an offset."""
    if zone is None or zone.utcoffset(None) is not None:
        return None
    return _name_in(str(zone))


@cache
def _name_in(printed: str) -> str | None:
    """zoneinfo and pytz print a zone as its name, and dateutil as the path of its file."""
    parts = re.findall(r"[\w+-]+", printed)
    endings, known = ("/".join(parts[start:]) for start in range(len(parts))), available_timezones()
    return next((ending for ending in endings if ending in known), None)
