"""`annotate_files` and `orient_files`."""

from dataclasses import replace

from tempocut.api.annotate import finds_only_times
from tempocut.batch.runner import BatchResult, run
from tempocut.batch.tasks import Findings, TimeTask
from tempocut.common.errors import OptionError
from tempocut.options import AnnotateOptions, OrientOptions, Per, choice, with_arguments_of
from tempocut.outputs.time_reports import annotation_report, orientation_report


@with_arguments_of(AnnotateOptions)
def annotate_files(options: AnnotateOptions) -> BatchResult:
    """Find the times, events, links and orientation of the texts in files, folders and tables.

    This does what the command `tempocut annotate` does. An `out` of "-" is standard output.

    Returns:
        A `BatchResult`. With neither `out` nor `to_neo4j`, its `rows` hold the results.

    Raises:
        InputError: An option is not valid, or no text in the inputs can be annotated.
        DatabaseError: With `to_neo4j`, Neo4j cannot be reached or holds no wordnet.

    Example:
        >>> tempocut.annotate_files("posts.csv", only="times", per="time").rows[0]["time_value"]
        '2021-W11'
    """
    per, only_times = choice(Per, options.per), finds_only_times(options.only)
    needs_full_annotation = {
        "a summary or plot of texts": (options.plot or options.summary) and per is not Per.TIME,
        "the graph": options.to_neo4j,
        f"a row for each {per}": per not in (Per.TEXT, Per.TIME, Per.RANGE),
    }
    for output, is_asked in needs_full_annotation.items():
        if is_asked and only_times:
            raise OptionError(f"{output} needs more than times", "leave out {only}")
    findings = Findings.TIMES if only_times else Findings.ALL
    task = TimeTask(findings, options.for_workers())
    report = annotation_report(per, only_times=only_times)
    if not options.to_neo4j:
        return run(task, report, options)
    from tempocut.batch.graph import graph_sink, index_graph_senses

    task = replace(task, with_senses=True, sense_index=index_graph_senses(options.server))
    return run(task, report, options, graph_sink(options.server))


@with_arguments_of(OrientOptions)
def orient_files(options: OrientOptions) -> BatchResult:
    """Say which way in time each text in files, folders and tables points.

    This does what the command `tempocut orient` does. An `out` of "-" is standard output.

    Returns:
        A `BatchResult`. With no `out`, its `rows` hold the results.

    Raises:
        InputError: An option is not valid, or no text in the inputs can be labelled.

    Example:
        >>> tempocut.orient_files("posts.csv", "oriented.csv").texts
        2
    """
    task = TimeTask(Findings.ORIENTATION, options.for_workers())
    return run(task, orientation_report(choice(Per, options.per)), options)
