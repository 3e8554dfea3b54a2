"""`tempocut explain`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from tempocut.commands.graph_options import Numbering, SchemeName, Synset, with_server_options
from tempocut.commands.printing import print_table, printable
from tempocut.cypher.address import Server

if TYPE_CHECKING:
    from tempocut.api.explain import Neighbour

app = typer.Typer()


@app.command()
@with_server_options
def explain(
    server: Server | None,
    synset: Synset,
    scheme: SchemeName = "temporal",
    nltk_names: Numbering = None,
) -> None:
    """Show the words, neighbours and seeds that decided a label."""
    from tempocut.api.explain import explain

    found = explain(synset, scheme=scheme, nltk_names=nltk_names, server=server)
    node = found.synset
    print(printable(f"{node.get('name')} ({node['id']}): {node.get('definition', '')}"))
    scores = ", ".join(f"{label} {score:.2f}" for label, score in found.scores.items())
    print(printable(f"{found.label} in run {found.run} ({found.method}): {scores}"))
    print(printable(found.summary))
    for decision in found.decisions:
        print(f"\n{' or '.join(decision.taken)} (+) against {' or '.join(decision.refused)} (-)")
        print(printable(decision.summary))
        print(f"Its own evidence: {decision.own_pull:+.2f}")
        if words := ", ".join(f"{word} {pull:+.2f}" for word, pull in decision.words):
            print(printable(f"Its weightiest words: {words}"))
        if decision.neighbours:
            print(f"Its neighbours: {decision.neighbours_pull:+.2f}")
            _print_neighbours(decision.neighbours, "pull", "+.2f")
    if found.seeds:
        print("\nThe nearest seeds and corrections")
        _print_neighbours(found.seeds, "steps", "")


def _print_neighbours(neighbours: Sequence["Neighbour"], measure: str, spec: str) -> None:
    rows = [
        (f"  {n.name}", n.label, format(n.measure, spec), "yes" if n.fixed else "", n.definition)
        for n in neighbours
    ]
    print_table(["  name", "label", measure, "fixed", "definition"], rows)
