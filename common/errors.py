"""The errors that tempocut raises. Each message is one line: the cause, then the fix."""

import re

_OPTION = re.compile(r"\{(\w+)\}")


class TempocutError(Exception):
    """Base of every error that a user can fix."""


class InputError(TempocutError, ValueError):
    """A file, argument or array is not what the job needs."""


class StaleError(InputError):
    """A decision or an undo was refused, because someone has changed the synset meanwhile."""


class DownloadError(TempocutError):
    """A pinned download failed or was corrupt."""


class DatabaseError(TempocutError):
    """Neo4j cannot be reached, or is not in a state for the job."""


class BusyError(DatabaseError):
    """Another job is writing to the database. The same call may succeed later."""


class OptionError(InputError):
    """An error that the user can fix by giving an option.

    `advice` names each option in braces, as `{day_first}`, so that it can be shown as a keyword or
    as a flag. It must not contain the user's own text, which may have braces.
    """

    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(cause, advice)
        self.cause, self.advice = cause, advice

    def __str__(self) -> str:
        return f"{self.cause}; " + _OPTION.sub(r"`\1`", self.advice)

    def with_flags(self) -> str:
        """Return the message with each option as its flag, such as `--day-first`."""
        advice = _OPTION.sub(lambda at: "--" + at[1].replace("_", "-"), self.advice)
        return f"{self.cause}; {advice}"
