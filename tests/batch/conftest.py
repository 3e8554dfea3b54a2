import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tempocut.cli import app


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def tempocut():
    """Run a command in this process, and return its standard output."""

    def run(line, stdin=None):
        result = CliRunner().invoke(app, line.split(), input=stdin, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


@pytest.fixture
def spawn():
    """Start Python in a process of its own, which ends with the test."""
    started = []

    def start(*arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [sys.executable, *map(os.fspath, arguments)]
        started.append(subprocess.Popen(command, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()
