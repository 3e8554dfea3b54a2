"""Downloads that are checked against a pinned SHA-256 before they are saved."""

import hashlib
import os
from pathlib import Path
from urllib.parse import urlsplit

from tempocut.common.atomic import atomic_path
from tempocut.common.errors import DownloadError

# The HTTP session retries failed requests. These attempts are for damaged responses.
_ATTEMPTS = 3
_TIMEOUT_SECONDS = 60


def is_intact(path: Path, sha256: str) -> bool:
    """Tell whether the file is there with the pinned contents."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == sha256


def download(registry: str, path: str, target: Path, sha256: str, *, mirror_variable: str) -> None:
    """Fetch `path` from a registry, or from the mirror that an environment variable names."""
    import requests

    from tempocut.common.http import session

    url = f"{(os.environ.get(mirror_variable) or registry).rstrip('/')}/{path}"
    for _ in range(_ATTEMPTS):
        try:
            response = session().get(url, timeout=_TIMEOUT_SECONDS)
        except requests.exceptions.ChunkedEncodingError:
            cause = "it was cut short"
            continue
        except requests.exceptions.SSLError:
            cause = "this system does not trust its certificate"
            break
        except requests.RequestException as error:
            # The error's own message may hold a mirror's password.
            cause = type(error).__name__
            break
        if not response.ok:
            cause = f"HTTP {response.status_code} {response.reason}"
            break
        if hashlib.sha256(response.content).hexdigest() == sha256:
            target.parent.mkdir(parents=True, exist_ok=True)
            with atomic_path(target) as draft:
                draft.write_bytes(response.content)
            return
        cause = "it does not match its pinned SHA-256"
    raise DownloadError(
        f"could not download {target.name} from {urlsplit(url).hostname or 'the mirror'} "
        f"({cause}); check the network or proxy, or name a mirror in {mirror_variable}"
    )
