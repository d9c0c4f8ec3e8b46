"""The analyze command: a report on each of several files, in one of four formats."""

import gc
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from promote_dl import Analysis, Error
from promote_dl.cli import terminal
from promote_dl.cli.arguments import version
from promote_dl.cli.options import MAY_YET_DECLINE, save_tuning
from promote_dl.driver.api import analyze_with
from promote_dl.driver.options import Options
from promote_dl.explain import formats, sarif
from promote_dl.explain.function_report import FunctionReport
from promote_dl.explain.page import Page
from promote_dl.explain.summary import Summary


class Request(NamedTuple):
    options: Options
    asks: bool
    """Whether to ask the back end."""
    function: str | None
    format: str
    explain: bool
    width: int
    save_tuning: str | None = None


class _FileResult(NamedTuple):
    """Small enough to send back from another process. A file that failed has no report."""

    messages: Sequence[str]
    report: Any = None
    may_yet_be_declined: bool = False


def analyze_files(files: Sequence[str], request: Request, jobs: int) -> bool:
    """Whether every file was good. The reports come in the order of the files."""
    reports: list[Any] = []
    said: set[str] = set()  # A warning about a rule file comes with every module.
    is_unjudged = False
    for messages, report, may_yet_be_declined in _results(files, request, jobs):
        is_unjudged |= may_yet_be_declined
        for message in messages:
            if message not in said:
                said.add(message)
                terminal.print_error(message)
        if report is None:
            continue
        if request.format == "text":
            sys.stdout.write("\n" * bool(reports))
            terminal.show(report)
        elif request.format == "remarks":
            terminal.write_utf8(report)
        sys.stdout.flush()
        reports.append(report)
    if request.format == "json":
        terminal.write_utf8(formats.json_document(reports))
    elif request.format == "sarif":
        terminal.write_utf8(sarif.sarif_document(reports))
        if len(reports) > sarif.GITHUB_MAX_RUNS:
            terminal.print_error(f"promote-dl: GitHub takes SARIF for at most {sarif.GITHUB_MAX_RUNS} files at a time")
    if is_unjudged:
        sys.stdout.flush()
        terminal.print_error(MAY_YET_DECLINE)
    return len(reports) == len(files)


def _results(files: Sequence[str], request: Request, jobs: int) -> Iterator[_FileResult]:
    # Only this process can read standard input.
    if jobs > 1 and len(files) > 1 and "-" not in files:
        yield from _in_parallel(files, request, min(jobs, len(files)))
        return
    for index, file in enumerate(files):
        if index:
            gc.collect()  # The collector is paused, and the previous file's module is garbage now.
        with terminal.Progress(file) as progress:
            result = _analyze_file(file, request, progress)
        yield result


def _in_parallel(files: Sequence[str], request: Request, jobs: int) -> Iterator[_FileResult]:
    from concurrent.futures import BrokenExecutor

    from promote_dl.cli.workers import worker_pool

    with worker_pool(jobs) as pool:
        for file, future in [(file, pool.submit(_in_worker, file, request)) for file in files]:
            with terminal.Progress(file):
                try:
                    result = future.result()
                except BrokenExecutor:
                    result = _FileResult([f"{file}: a worker process was killed; if memory ran out, try a lower -j"])
            yield result


def _in_worker(file: str, request: Request) -> _FileResult:
    gc.collect()
    return _analyze_file(file, request, lambda _: None)


def _analyze_file(file: str, request: Request, progress: Callable[[str], object]) -> _FileResult:
    try:
        analysis = analyze_with(file, request.options, request.function, progress, request.asks)
        save_tuning(analysis, request.save_tuning)
        progress("explaining")
        return _FileResult(analysis.notices, _report(analysis, request), analysis._decision.may_yet_be_declined)
    except Error as error:
        return _FileResult([str(error)])


def _report(analysis: Analysis, request: Request) -> object:
    match request.format:
        case "json":
            keys = ("file", "target", "arguments", "slots")
            return {key: getattr(analysis, key) for key in keys}
        case "sarif":
            return sarif.sarif_run(analysis._findings, analysis.target, version())
        case "remarks":
            return formats.remarks(analysis._findings)
        case _:
            return _page(analysis, request)


def _page(analysis: Analysis, request: Request) -> Page:
    page, findings = Page(request.width), analysis._findings
    summary = Summary(findings, page)
    summary.write()
    if not request.explain:
        summary.write_next_step()
        summary.write_other_slots()
        return page
    report = FunctionReport(findings, page, verbose=False)
    for function in findings.functions:
        subjects = findings.outcomes.subjects(function)
        subjects = [each for each in subjects if each.copy or not findings.costs_nothing(each)]
        if subjects or report.finishes.concern(function):
            report.write(function, subjects)
    return page
