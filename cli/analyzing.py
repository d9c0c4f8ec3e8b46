"""The analyze command: a report on each of several files, in one of four formats."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from promote_dl import Analysis, Error, analyze
from promote_dl.cli import terminal
from promote_dl.cli.arguments import version
from promote_dl.explain import formats
from promote_dl.explain.account import Account
from promote_dl.explain.page import Page
from promote_dl.explain.summary import Summary


class Request(NamedTuple):
    options: Mapping[str, Any]
    """For `analyze`."""
    format: str
    explain: bool
    width: int


class _Outcome(NamedTuple):
    """Small enough to send back from another process. A file that failed has no report."""

    messages: Sequence[str]
    report: Any = None


def analyze_files(files: Sequence[str], request: Request, jobs: int) -> bool:
    """Whether every file was good. The reports come in the order of the files."""
    reports: list[Any] = []
    for messages, report in _outcomes(files, request, jobs):
        for message in messages:
            terminal.complain(message)
        if report is None:
            continue
        if request.format == "text":
            sys.stdout.write("\n" * bool(reports))
            terminal.show(report)
        elif request.format == "remarks":
            terminal.emit(report)
        sys.stdout.flush()
        reports.append(report)
    if request.format == "json":
        terminal.emit(formats.json_document(reports))
    elif request.format == "sarif":
        terminal.emit(formats.sarif_document(reports))
    return len(reports) == len(files)


def _outcomes(files: Sequence[str], request: Request, jobs: int) -> Iterator[_Outcome]:
    # Only this process can read standard input.
    if jobs > 1 and len(files) > 1 and "-" not in files:
        yield from _in_parallel(files, request, min(jobs, len(files)))
        return
    for index, file in enumerate(files):
        if index:
            gc.collect()  # The collector is paused, and the previous file's module is garbage now.
        with terminal.Progress(file) as progress:
            outcome = _outcome(file, request, progress)
        yield outcome


def _in_parallel(files: Sequence[str], request: Request, jobs: int) -> Iterator[_Outcome]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Ctrl-C reaches the workers too, and should end them without a word.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL))
    try:
        for file, future in [(file, pool.submit(_work, file, request)) for file in files]:
            with terminal.Progress(file):
                try:
                    outcome = future.result()
                except BrokenExecutor:
                    outcome = _Outcome([f"{file}: a worker process was killed; if memory ran out, try a lower -j"])
            yield outcome
    finally:
        pool.shutdown(cancel_futures=True)


def _work(file: str, request: Request) -> _Outcome:
    gc.collect()
    return _outcome(file, request, lambda _: None)


def _outcome(file: str, request: Request, progress: Callable[[str], object]) -> _Outcome:
    try:
        analysis = analyze(file, progress=progress, **request.options)
        progress("explaining")
        return _Outcome(analysis.notices, _report(analysis, request))
    except Error as error:
        return _Outcome([str(error)])


def _report(analysis: Analysis, request: Request) -> object:
    match request.format:
        case "json":
            keys = ("file", "target", "arguments", "slots")
            return {key: getattr(analysis, key) for key in keys}
        case "sarif":
            return formats.sarif_run(analysis._findings, version())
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
    account = Account(findings, page, thorough=False)
    for function in findings.functions:
        if subjects := findings.ledger.subjects(function):
            account.write(function, subjects)
    return page
