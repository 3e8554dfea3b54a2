"""The manual's commands and Python examples, in a home that the tutorial has made."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tempocut

ROOT = Path(__file__).parents[2]
README, TUTORIAL = ROOT / "README.md", ROOT / "docs/tutorial.md"
# Another processor may round differently, which moves scores and the models' counts a little.
FIGURE = re.compile(r"((?<![\w.])\d+\.\d+|(?<![\w.,])\d{1,3}(?:,\d{3})+|(?<=,)\d+)(?![\w.-])")


def blocks(page, language):
    """Yield each block of code, padded so that a traceback names the page's own line."""
    text = page.read_text("utf-8")
    for found in re.finditer(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        yield "\n" * text.count("\n", 0, found.start(1)) + found[1]


def run_commands(page, folder, environment):
    """Return each command of a page's `console` blocks, with the output shown and the real one."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    options = {"cwd": folder, "env": os.environ | environment | {"PATH": path}, "encoding": "utf-8"}
    results = []
    for block in blocks(page, "console"):
        for part in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = part.replace("\\\n", "").partition("\n")
            line = command.replace("uv run ", "")
            done = subprocess.run(line, shell=True, capture_output=True, check=False, **options)
            assert done.returncode == 0, (command, done.stderr)
            results.append((command, shown, done.stdout))
    return results


def assert_shows(command, shown, output):
    """Compare two outputs, where `...` stands for any text."""
    parts = FIGURE.split(" ".join(shown.split()))
    pattern = r"([\d.,]+)".join(re.escape(part).replace(r"\.\.\.", ".*?") for part in parts[::2])
    found = re.fullmatch(pattern, " ".join(output.split()))
    assert found, f"{command}\n{output}"
    expected, real = (
        [float(n.replace(",", "")) for n in row] for row in (parts[1::2], found.groups())
    )
    near = [
        pytest.approx(n, rel=0.03, abs=0.03 if "." in written else 1)
        for n, written in zip(expected, parts[1::2], strict=True)
    ]
    assert real == near, f"{command}\n{output}"


@pytest.fixture(scope="module")
def tutorial(new_home, tmp_path_factory):
    """A new user's home and working folder, once they have followed the tutorial."""
    place = new_home()
    place.folder = tmp_path_factory.mktemp("tutorial")
    shutil.copytree(ROOT / "docs/samples", place.folder / "docs/samples")
    place.results = run_commands(TUTORIAL, place.folder, place.environment)
    yield place
    place.local.stop()


@pytest.fixture
def as_that_user(tutorial, monkeypatch, tmp_path):
    monkeypatch.setenv("TEMPOCUT_HOME", tutorial.environment["TEMPOCUT_HOME"])
    monkeypatch.chdir(tmp_path)
    yield
    corrected = tempocut.query("MATCH (s:Synset) WHERE s.manualLabel IS NOT NULL RETURN s.id AS id")
    for row in corrected:
        tempocut.correct(row["id"], None)
    if corrected:
        tempocut.solve()


def test_the_tutorial_shows_its_commands_real_output(tutorial):
    assert len(tutorial.results) > 10
    for result in tutorial.results:
        assert_shows(*result)


def test_the_readme_shows_real_results(tutorial, as_that_user):
    commands = run_commands(README, tutorial.folder, tutorial.environment)
    for result in commands:
        assert_shows(*result)
    examples = doctest.DocTestParser().get_doctest("".join(blocks(README, "pycon")), {}, "", "", 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (bool(commands), bool(attempted), failed) == (True, True, 0)


PAGES = [page for page in sorted((ROOT / "docs").rglob("*.md")) if any(blocks(page, "python"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_of_a_page_run_in_order(page, as_that_user):
    names = {"__name__": "__main__"}
    for example in blocks(page, "python"):
        exec(compile(example, page, "exec"), names)


def test_the_api_page_lists_every_public_name():
    listed = set(re.findall(r"`(\w+)", (ROOT / "docs/api.md").read_text("utf-8")))
    assert set(tempocut.__all__) <= listed


def test_links_lead_to_a_file_and_a_heading():
    for page in (README, ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in titles]
                assert anchor in anchors, (page.name, name, anchor)
