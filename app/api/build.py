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
from tempocut.solver.methods.catalogue import method_name
from tempocut.solver.recipes import RecipeRequest, SeedSources, fit_and_cut, seed_files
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
    """Load a wordnet into Neo4j and label every synset.

    Any other scheme that has no labels after the load is solved too.

    Arguments:
        wordnet: A folder or zip of WordNet's database files, or a WN-LMF file. By default,
            Princeton's WordNet 3.0, which is downloaded.
        scheme: The name of the label scheme.
        seeds: A table of synsets and labels, "shipped" for the built-in seeds, or a list of these.
            By default, the last run's. For your own scheme, the table defines its labels.
        background: In your own scheme, the label for everything else. By default, "none".
        method: default, mc1, mc2, svm, rules, twnl, twnp or twnh. By default, the last run's.
        out: A file to export the labels to.
        neo4j: False works from files alone, with no server. `out` is then by default `labels.tsv`,
            or for your own scheme `SCHEME.tsv`, in `TEMPOCUT_HOME`.
        replace: Replace another loaded wordnet. Corrections, texts and other data move over.
        encoding: The seed file's encoding, if not UTF-8, UTF-16 or Windows-1252.
        nltk_names: "old" or "new": how to number `early.s.03`. Old is NLTK before 3.9.2.
        server: Where Neo4j is. By default `NEO4J_URI`, or else the local server.

    Returns:
        A `Solved`, with the number of synsets that have each label.

    Raises:
        InputError: The wordnet, the seeds or an option is not valid.
        DownloadError: WordNet, Neo4j or the sentence encoder cannot be downloaded.
        DatabaseError: Neo4j cannot be reached, or (`BusyError`) another job is writing.

    Example:
        >>> solved = tempocut.build(neo4j=False, out="labels.tsv")
    """
    scheme, method = scheme_name(scheme), method and method_name(method)
    numbering = parse_nltk_names(nltk_names)
    request = RecipeRequest(method, seeds, encoding, numbering, scheme, background)
    path = output_path(out, wordnet, *seed_files(seeds)) if out else None
    if path:
        export_format(path, scheme=scheme)
    source = open_wordnet(wordnet)
    if neo4j:
        # Imported late, because a build with no server does not need Neo4j's driver.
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
