"""The main job: from a wordnet's files to labels."""

from dataclasses import replace as with_fields

from tempocut.api.results import Solved
from tempocut.api.wordnets import open_wordnet
from tempocut.common.collector import collector_paused
from tempocut.common.folders import home_folder
from tempocut.common.paths import StrPath, output_path
from tempocut.common.progress import step
from tempocut.common.schemes import TEMPORAL, scheme_name
from tempocut.cypher.address import Server
from tempocut.lexicon.export_formats import export_format
from tempocut.lexicon.exports.export_writer import write_export
from tempocut.solver.fit_and_cut import fit_and_cut
from tempocut.solver.methods.catalogue import method_name
from tempocut.solver.recipes import RecipeRequest, SeedSources, seed_files
from tempocut.wordnet.spellings import parse_nltk_names


@collector_paused()
def build(
    wordnet: StrPath | None = None,
    *,
    scheme: str = TEMPORAL.name,
    seeds: SeedSources | None = None,
    background: str | None = None,
    method: str | None = None,
    out: StrPath | None = None,
    neo4j: bool = True,
    replace: bool = False,
    encoding: str | None = None,
    nltk_names: str | None = None,
    server: Server | None = None,
) -> Solved:
    """Load a wordnet into Neo4j and label it; with `out`, export the labels too.

    `scheme`, `seeds`, `background` and `method` are as for `solve`, and so are the errors. Any
    other scheme that the load leaves without labels is solved too. With `neo4j=False` no server is
    used, and `out` is by default `labels.tsv`, or your scheme's name, in `TEMPOCUT_HOME`.

    >>> tempocut.build(scheme="sentiment", seeds="mine.csv", neo4j=False, out="sentiment.tsv")
    """
    scheme, method = scheme_name(scheme), method and method_name(method)
    numbering = parse_nltk_names(nltk_names)
    request = RecipeRequest(method, seeds, encoding, numbering, scheme, background)
    path = output_path(out, wordnet, *seed_files(seeds)) if out else None
    if path:
        export_format(path, scheme=scheme)
    source = open_wordnet(wordnet)
    if neo4j:
        # These bring in the driver, which a build with no server has no need of.
        from tempocut.api.build_graph import build_graph
        from tempocut.api.export import export

        solved = build_graph(source, request, replace, server)
        if path:
            export(path, scheme=scheme, server=server)
        return with_fields(solved, out=path)
    path = path or home_folder() / f"{'labels' if scheme == TEMPORAL.name else scheme}.tsv"
    recipe = request.recipe(lambda: source, None)
    _, labelling = fit_and_cut(source, recipe)
    with step(f"Writing {path}"):
        write_export(path, source, labelling)
    title = recipe.seeds.title
    return Solved(recipe.method, labelling.counts(), out=path, seeds=title, scheme=scheme)
