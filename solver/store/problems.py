"""Telling a user what hand edits have broken in the graph."""

from tempocut.common.progress import log
from tempocut.cypher.database import Database
from tempocut.cypher.job import Job
from tempocut.solver.store.pull import PulledGraph
from tempocut.wordnet.structure import find_problems, hierarchy_depths


def report_problems(database: Database, job: Job | None, graph: PulledGraph) -> None:
    """Count the problems that neither the source nor the last solve had, and record them."""
    found = {*find_problems(graph.synsets, graph.senses, graph.relations)}
    found.update(f"unknown relation type: {relation}" for relation in graph.unknown_relations)
    for known in database.read("read_problems"):
        edited = found.difference(known["ofSource"])
        if new := len(edited.difference(known["seen"])):
            log.warning(
                "Warning: the graph has %s%s; `tempocut query problems` lists them",
                "1 new problem" if new == 1 else f"{new:,} new problems",
                f" ({len(edited):,} in all)" if len(edited) > new else "",
            )
        depths = hierarchy_depths(graph.synsets, graph.relations)
        if job and (edited, depths) != (set(known["seen"]), known["depths"]):
            values = {"seenProblems": sorted(edited), "depths": depths}
            job.write("update_manifest", checksum=known["checksum"], values=values)
