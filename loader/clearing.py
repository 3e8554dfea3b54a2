"""Removing a loaded wordnet while keeping all that users attached to it.

What has nothing of a user's on it is deleted. The other synsets stay as `:TempocutHeld`, with
their sense keys, until the next wordnet takes them over. Every step can be killed and repeated.
"""

from tempocut.common.progress import step
from tempocut.cypher.job import Job
from tempocut.cypher.properties import (
    SOLVED_LABELS,
    SYNSET_PROPERTIES,
    WORD_PROPERTIES,
    solved_properties,
)
from tempocut.cypher.stored_schemes import list_schemes
from tempocut.loader.manifest import Manifest, find_links, find_nodes


def clear_wordnet(job: Job, manifest: Manifest) -> None:
    """Delete what the manifest lists, but for what users attached something to."""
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
