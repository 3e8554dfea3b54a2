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
    """Show why a sense has its label: who set it, or which words and related senses did."""
    from tempocut.api.explain import explain
    from tempocut.solver.explanation import side_name

    found = explain(synset, scheme=scheme, nltk_names=nltk_names, server=server)
    node = found.synset
    print(printable(f"{node.get('name')} ({node['id']}): {node.get('definition', '')}"))
    scores = ", ".join(f"{label} {score:.2f}" for label, score in found.scores.items())
    # A score of 1 would only repeat the label.
    scores = f"; its scores are {scores}" if max(found.scores.values()) < 0.995 else ""
    print(printable(f"{found.label} in run {found.run} (method {found.method}){scores}"))
    print(printable(found.summary))
    for decision in found.decisions:
        taken, refused = (side_name(found.scheme, s) for s in (decision.taken, decision.refused))
        print(f"\n{printable(decision.summary)}")
        print(printable(f"Evidence for {taken} (+) or for {refused} (-):"))
        words = ", ".join(f"{word} {pull:+.2f}" for word, pull in decision.words)
        words = words and f" (among them {words})"
        print(printable(f"Its words and definition: {decision.own_pull:+.2f}{words}"))
        if decision.neighbours:
            print(f"Related senses: {decision.neighbours_pull:+.2f}")
            _print_neighbours(decision.neighbours, "evidence", "+.2f")
    if found.seeds:
        print("\nThe nearest senses whose labels were given, as seeds or corrections")
        _print_neighbours(found.seeds, "relations away", "")


def _print_neighbours(neighbours: Sequence["Neighbour"], measure: str, spec: str) -> None:
    rows = [
        (f"  {n.name}", n.label, format(n.measure, spec), "yes" if n.fixed else "", n.definition)
        for n in neighbours
    ]
    print_table(["  name", "label", measure, "given", "definition"], rows)
