"""`annotate_files` and `orient_files`."""

from tempocut.api.annotate import finds_only_times
from tempocut.batch.runner import BatchResult, run
from tempocut.batch.tasks import Findings, TimeTask
from tempocut.common.errors import OptionError
from tempocut.options import AnnotateOptions, OrientOptions, Per, choice, with_arguments_of
from tempocut.outputs.time_reports import annotation_report, orientation_report


@with_arguments_of(AnnotateOptions)
def annotate_files(options: AnnotateOptions) -> BatchResult:
    """Find the times, events, links and orientation of the texts in files, folders and tables.

    This is `tempocut annotate`, and each keyword is one of its options. `-` stands for standard
    input or output. With neither `out` nor `to_neo4j`, the results are returned as `rows`. A bad
    option, or an input in which no text has a result, raises `InputError`.

        annotate_files("posts.csv", "dates.xlsx", only="times", per="time")
    """
    per, only_times = choice(Per, options.per), finds_only_times(options.only)
    needs_more = {
        "a summary or plot of texts": (options.plot or options.summary) and per is not Per.TIME,
        "the graph": options.to_neo4j,
        f"a row for each {per}": per not in (Per.TEXT, Per.TIME, Per.RANGE),
    }
    for wish, is_asked in needs_more.items():
        if is_asked and only_times:
            raise OptionError(f"{wish} needs more than times", "leave out {only}")
    findings = Findings.TIMES if only_times else Findings.ALL
    task = TimeTask(findings, options.for_workers(), options.to_neo4j)
    report = annotation_report(per, only_times=only_times)
    if not options.to_neo4j:
        return run(task, report, options)
    from tempocut.batch.graph import graph_sink

    return run(task, report, options, graph_sink(options.server))


@with_arguments_of(OrientOptions)
def orient_files(options: OrientOptions) -> BatchResult:
    """Say which way in time each text in files, folders and tables points.

    This is `tempocut orient`, and each keyword is one of its options. `-` stands for standard
    input or output. With no `out`, the results are returned as `rows`. A bad option, or an input
    in which no text has a result, raises `InputError`.

        orient_files("posts.csv", "oriented.csv", plot="oriented.png", jobs=2)
    """
    task = TimeTask(Findings.ORIENTATION, options.for_workers())
    return run(task, orientation_report(choice(Per, options.per)), options)
