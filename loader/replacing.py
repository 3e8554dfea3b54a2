"""Removing a loaded wordnet, and carrying what users attached to it over to the next.

Nodes with no user data are deleted. The other synsets stay as `:TempocutHeld`, with their sense
keys, until they are matched to the next wordnet. Every step can be killed and repeated.
"""

from collections.abc import Sequence

from tempocut.common.progress import step
from tempocut.cypher.database import Row
from tempocut.cypher.job import Job
from tempocut.cypher.properties import (
    SOLVED_LABELS,
    SYNSET_PROPERTIES,
    WORD_PROPERTIES,
    solved_properties,
)
from tempocut.cypher.stored_schemes import list_schemes
from tempocut.loader.graph_tables import GraphTables
from tempocut.loader.left_over import LeftOverFile
from tempocut.loader.manifest import Manifest, find_links, find_nodes
from tempocut.wordnet.matching import SynsetMatcher
from tempocut.wordnet.model import NO_ROW, Wordnet
from tempocut.wordnet.reading import princeton


def clear_wordnet(job: Job, manifest: Manifest) -> None:
    """Delete what the manifest lists, except for elements that hold users' data."""
    ours = {
        label: [e for key, e in find_nodes(job.database, label).items() if key in loaded]
        for label, loaded in manifest.keys.items()
    }
    if not any(ours.values()):
        return
    links = [
        link.element
        for link in find_links(job.database)
        if link.signature in manifest.signatures and not link.has_users_properties
    ]
    schemes = list_schemes(job.database)
    total = len(links) + 2 * len(ours["Synset"]) + len(ours["Word"])
    with step("Clearing the old wordnet", total) as advance:
        job.write_columns("remember_sense_keys", {"element": ours["Synset"]}, advance)
        job.write_columns("delete_links", {"element": links}, advance)
        job.write_columns(
            "delete_bare_words", {"element": ours["Word"]}, advance, loaded=WORD_PROPERTIES
        )
        job.write_columns(
            "delete_or_hold_synsets",
            {"element": ours["Synset"]},
            advance,
            loaded=SYNSET_PROPERTIES,
            solved=[name for scheme in schemes for name in solved_properties(scheme)],
            ourLabels=["Synset", *SOLVED_LABELS],
        )


def carry_over(
    job: Job, wordnet: Wordnet, tables: GraphTables, manifest: Manifest, left_over: LeftOverFile
) -> dict[str, dict[int, str]]:
    """Return the element ids of the nodes that stay, by label and new row.

    Synsets that the new wordnet merges are joined. Nodes that it lacks are saved and deleted.
    """
    synsets: dict[int, str] = {}
    gone = []
    held = job.database.read("list_held_synsets")
    for synset, row in zip(held, _new_rows(wordnet, held), strict=True):
        element = synset["element"]
        heir = None if row == NO_ROW else synsets.setdefault(row, element)
        if heir != element and not (heir and _merge(job, synset, heir, left_over)):
            gone.append(element)
    unmatched = find_nodes(job.database, "Word")
    lemmas = tables.keys("Word") if unmatched else ()
    words = {row: unmatched.pop(lemma) for row, lemma in enumerate(lemmas) if lemma in unmatched}
    own = {lemma for sense in job.database.read("describe_own_senses") for lemma in sense["lemmas"]}
    loaded = manifest.keys["Word"] - own
    gone += [element for lemma, element in unmatched.items() if lemma in loaded]
    left_over.save(gone, "words or synsets with users' data that no longer exist")
    job.write_columns("delete_nodes", {"element": gone})
    return {"Synset": synsets, "Word": words}


def _merge(job: Job, synset: Row, heir: str, left_over: LeftOverFile) -> bool:
    """Move a synset's user data to the synset that it merges into, unless the two conflict."""
    pair = {"element": synset["element"], "heir": heir}
    agreed = job.write(
        "merge_held_synset", **pair, labels=synset["labels"], loaded=SYNSET_PROPERTIES
    )
    if not agreed:
        return False
    if synset["edited"]:
        left_over.save([synset["element"]], "edited synsets that became part of another")
    job.write("move_links", **pair, each=[{"type": type_} for type_ in agreed[0]["types"]])
    job.write("delete_nodes", element=[synset["element"]])
    return True


def _new_rows(wordnet: Wordnet, held: Sequence[Row]) -> list[int]:
    if not held:
        return []
    matcher = SynsetMatcher(wordnet)
    rows = [matcher.find(synset["keys"], synset["ili"]) for synset in held]
    lost = [at for at, row in enumerate(rows) if row == NO_ROW and not held[at]["ili"]]
    # An edition with no ILIs still shares most of its sense keys with WordNet 3.0, which has them.
    if lost and any(wordnet.synsets.ili):
        old = princeton()
        old_matcher = SynsetMatcher(old)
        for at in lost:
            if (old_row := old_matcher.find(held[at]["keys"])) != NO_ROW:
                rows[at] = matcher.find((), old.synsets.ili[old_row])
    for at, synset in enumerate(held):
        if rows[at] == NO_ROW:
            rows[at] = matcher.find_by_id(synset["id"], synset["lemmas"])
    return rows
