"""Removing a user's scheme from the graph."""

from pathlib import Path

from tempocut.api.connection import connect, is_local
from tempocut.api.scheme_labels import export_of_last_run
from tempocut.common.errors import InputError
from tempocut.common.progress import log, step
from tempocut.common.schemes import TEMPORAL, Scheme, label_name
from tempocut.cypher.address import Server
from tempocut.cypher.database import Database
from tempocut.cypher.graph_state import require_state
from tempocut.cypher.job import exclusive_job
from tempocut.cypher.pages import write_synset_pages
from tempocut.cypher.properties import solved_properties
from tempocut.cypher.stored_schemes import corrections_index, find_scheme
from tempocut.files.tables import write_delimited
from tempocut.lexicon.local_record import local_scheme_path
from tempocut.loader.left_over import LeftOverFile
from tempocut.solver.store.runs import last_recipe


def drop_scheme(scheme: str, *, server: Server | None = None) -> Path:
    """Remove your own scheme, with its labels, runs and history.

    Arguments:
        scheme: The scheme's name.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        The path of a JSON file that keeps its seeds, corrections and history. The `.csv` file of
        the same name can be given to `solve` as `seeds`, to make the scheme again.

    Raises:
        InputError: The scheme is unknown, or is the temporal one.
        DatabaseError: Neo4j cannot be reached, or (`BusyError`) another job is writing.

    Example:
        >>> seeds = tempocut.drop_scheme("sentiment").with_suffix(".csv")
    """
    with connect(server) as database, exclusive_job(database) as job:
        require_state(database, labels=False)
        if (chosen := find_scheme(database, scheme)) == TEMPORAL:
            raise InputError("the temporal scheme cannot be dropped; name one of your own")
        with LeftOverFile(database) as left_over:
            for group in database.read("list_scheme_nodes", scheme=chosen):
                what = (
                    f"records of {chosen.name}" if group["linked"] else "seeds and decided senses"
                )
                left_over.save(group["elements"], what, relationships=group["linked"])
        assert left_over.path
        _save_seed_file(database, chosen, left_over.path.with_suffix(".csv"))
        if is_local(server):
            local_scheme_path(chosen.name).unlink(missing_ok=True)
        export_of_last_run.cache_clear()
        job.write("begin_drop", scheme=chosen)
        with step("Removing labels"):
            write_synset_pages(job, "remove_properties", keys=solved_properties(chosen.name))
        job.write("drop_index", index=corrections_index(chosen))
        job.write("finish_drop", scheme=chosen)
    return left_over.path


def _save_seed_file(database: Database, scheme: Scheme, path: Path) -> None:
    """Write the scheme's corrections and seeds, even seeds that the loaded wordnet lacks."""
    own = last_recipe(database, scheme).seeds.own
    rows = {
        seed["name"]: [seed["name"], seed["label"], next(iter(seed["keys"]), None), seed["ili"]]
        for seed in (own.record["seeds"] if own else ())
    }
    for group in database.read("pull_corrections", scheme=scheme):
        for row in database.read("describe_questions", ids=group["id"]):
            rows[row["name"]] = [row["name"], group["label"], row["sense_key"], row["ili"]]
    # A seed file gives a scheme its labels in the order in which they first appear.
    order = {label: number for number, label in enumerate(scheme.labels)}
    listed = sorted(rows.values(), key=lambda row: order.get(label_name(row[1]), len(order)))
    with path.open("x", encoding="utf-8", newline="") as out:
        write_delimited(out, [["name", "label", "sense_key", "ili"], *listed])
    log.warning(
        "To make it again, give %s as --seeds, and --background %s", path, scheme.background
    )
