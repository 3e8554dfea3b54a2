"""The errors that tempocut raises. Each message is one line: the cause, then the mend."""

import re

_OPTION = re.compile(r"\{(\w+)\}")


class TempocutError(Exception):
    """Base of every error that a user can mend."""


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
    """An error whose mend is an option, which Python and the command line spell differently.

    `mend` names each option in braces, as `{day_first}`. It must hold no text of the user's.
    """

    def __init__(self, cause: str, mend: str) -> None:
        super().__init__(cause, mend)
        self.cause, self.mend = cause, mend

    def __str__(self) -> str:
        return f"{self.cause}; " + _OPTION.sub(r"`\1`", self.mend)

    def with_flags(self) -> str:
        """Return the message with each option as its flag, such as `--day-first`."""
        return f"{self.cause}; " + _OPTION.sub(lambda at: "--" + at[1].replace("_", "-"), self.mend)
