import os
import shutil
from urllib.parse import urlsplit

import pytest

from tempocut.server.local import LocalServer


@pytest.fixture(scope="session", autouse=True)
def away_from_the_users_data(tmp_path_factory):
    """No test may reach the user's own server or local database. Downloads are shared."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        home = tmp_path_factory.mktemp("home")
        patch.setenv("TEMPOCUT_HOME", str(home))
        yield
        LocalServer(home / "neo4j").stop()


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH")
    quiet = ["gpu", "quic", "background-networking", "component-update", "sync"]
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{what}" for what in quiet)]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def open_page(chromium):
    """Open addresses in Chromium. No page may ask another host for anything."""
    pages, strangers = [], []

    def open_at(url, width=1400, **options):
        page = chromium.new_page(viewport={"width": width, "height": 1000}, **options)
        pages.append(page)
        page.set_default_timeout(60_000)
        # A request that the page's policy blocks never gets as far as a route.
        page.route(
            lambda address: urlsplit(address).hostname not in (None, "localhost", "127.0.0.1"),
            lambda route: (strangers.append(route.request.url), route.abort()),
        )
        page.goto(url)
        return page

    yield open_at
    for page in pages:
        page.close()
    assert strangers == []


POINTER_BACK = {"@": "~", "!": "!", "+": "+", "&": "&", ";c": "-c"}
SUFFIX = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}

# words | part of speech | gloss | pointers, each a symbol and the first word of its target
MADE_UP = """
time | n | the stream of events |
past yore | n | the time that went before; "in days of yore" | @ time, ! future
future | n | the time that is yet to come | @ time
present | n | the time that is going on now | @ time
yesterday | n | the day that went before this one | @ past
antiquity | n | an age that went long before | @ past
bygone | n | a thing that went before | @ past
tomorrow | n | the day that is yet to come | @ future
offing | n | the near part of what is yet to come | @ future
prospect | n | a chance that is yet to come | @ future
today | n | the day that is going on now | @ present
nowadays | n | the age that is going on now | @ present
nonce | n | the occasion going on now | @ present
object | n | a solid thing |
table | n | a solid piece of furniture; "a table, with commas"; " spaced " | @ object
chair | n | a solid seat of wood | @ object
Rock rock stone | n | a solid lump of mineral | @ object, ;c geology
pebble | n | a small solid lump of mineral | @ Rock
geology | n | the study of mineral lumps |
goose | n | a large bird; a 'quoted' \\ café |
forecast | n | a statement of what is yet to come | + predict
predict foretell | v | say what is yet to come |
bode | v | be a sign of what is yet to come | @ predict
old | a | having lived long |
former(a) | s | of a time that went before | & old
soon | r | at a time that is yet to come |
"""

SEEDS = {
    "past": ["past.n.01", "yesterday.n.01", "antiquity.n.01"],
    "present": ["present.n.01", "today.n.01", "nowadays.n.01"],
    "future": ["future.n.01", "tomorrow.n.01", "predict.v.01"],
    "atemporal": ["table.n.01", "chair.n.01", "object.n.01", "geology.n.01", "old.a.01"],
}


def write_wordnet(folder, text, version):
    """Write WordNet's database files, whose offsets are the positions of their lines."""
    rows = [[part.strip() for part in line.split("|")] for line in text.strip().splitlines()]
    row_of = {words.split()[0].split("(")[0]: row for row, (words, *_) in enumerate(rows)}
    pointers = [[] for _ in rows]
    for row, (*_, listed) in enumerate(rows):
        for symbol, target in (pointer.split() for pointer in listed.split(",") if pointer):
            pointers[row].append((symbol, row_of[target]))
            pointers[row_of[target]].append((POINTER_BACK[symbol], row))

    def line(row, offsets):
        words, pos, gloss, _ = rows[row]
        lexfile = {"n": "03", "v": "29", "r": "02"}.get(pos, "00")
        fields = [f"{offsets[row]:08}", lexfile, pos, f"{len(words.split()):02x}"]
        fields += [f"{word} 0" for word in words.split()] + [f"{len(pointers[row]):03}"]
        for symbol, target in pointers[row]:
            ends = "0101" if symbol in "!+" else "0000"
            fields.append(f"{symbol} {offsets[target]:08} {rows[target][1]} {ends}")
        return f"{' '.join(fields)} | {gloss}  \n"

    header = f"  1 Made-up WordNet {version} Copyright nobody\n"
    files = dict.fromkeys(SUFFIX.values(), header)
    offsets, ends = [], dict.fromkeys(files, len(header))
    for row, (_, pos, *_) in enumerate(rows):
        offsets.append(ends[SUFFIX[pos]])
        ends[SUFFIX[pos]] += len(line(row, [0] * len(rows)).encode())
    index = {suffix: {} for suffix in files}
    for row, (words, pos, *_) in enumerate(rows):
        files[SUFFIX[pos]] += line(row, offsets)
        for word in {word.lower().split("(")[0] for word in words.split()}:
            index[SUFFIX[pos]].setdefault((word, pos.replace("s", "a")), []).append(offsets[row])
    folder.mkdir(parents=True)
    for suffix, data in files.items():
        (folder / f"data.{suffix}").write_text(data, "utf-8")
        entries = (
            f"{word} {pos} {len(found)} 0 {len(found)} 0 {' '.join(f'{at:08}' for at in found)}\n"
            for (word, pos), found in sorted(index[suffix].items())
        )
        (folder / f"index.{suffix}").write_text("".join(entries), "utf-8")
    (folder / "noun.exc").write_text("geese goose\n", "utf-8")
    (folder / "cntlist.rev").write_text("time%1:03:00:: 1 7\n", "utf-8")
    return folder


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    """The folder of a small wordnet."""
    return write_wordnet(tmp_path_factory.mktemp("wordnet") / "one", MADE_UP, "1.0")


@pytest.fixture(scope="session")
def made_up_later(tmp_path_factory):
    """Its next edition: all offsets move, goose and nonce go, and chair joins table."""
    gone = ("goose", "nonce", "chair")
    lines = [line for line in MADE_UP.strip().splitlines() if not line.startswith(gone)]
    text = "\n".join(["morrow | n | the next day | @ future", *lines])
    text = text.replace("table |", "table chair |")
    return write_wordnet(tmp_path_factory.mktemp("wordnet") / "two", text, "2.0.1")


@pytest.fixture(scope="session")
def made_up_seeds(tmp_path_factory):
    path = tmp_path_factory.mktemp("seeds") / "seeds.csv"
    rows = [f"{name},{label}\n" for label, names in SEEDS.items() for name in names]
    path.write_text("synset,label\n" + "".join(rows), "utf-8")
    return path
