"""Upgrade the Python dependencies, and pin their versions (without URLs) in `pyproject.toml`."""

import json
import re
import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
PINS = re.compile(r"^constraint-dependencies = \[.*?^\]", re.MULTILINE | re.DOTALL)
EXPORT = "uv export --upgrade --all-groups --all-extras --no-hashes --no-header --no-annotate"


def write_pins(pins: list[str]) -> None:
    block = "".join(f"    {json.dumps(pin)},\n" for pin in pins)
    PROJECT.write_text(PINS.sub(f"constraint-dependencies = [\n{block}]", PROJECT.read_text()))


if __name__ == "__main__":
    pinned = PROJECT.read_text()
    write_pins([])
    try:
        exported = subprocess.check_output([*EXPORT.split(), "--no-emit-project"], text=True)
    finally:
        PROJECT.write_text(pinned)
    write_pins(exported.splitlines())
