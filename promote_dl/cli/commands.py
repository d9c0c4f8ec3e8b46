"""What each command does. Each imports only what it needs, since start-up is most of a small run."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import promote_dl
from promote_dl.cli import terminal
from promote_dl.cli.options import MAY_YET_DECLINE, asks, options_of, save_tuning
from promote_dl.driver.api import analyze_with, rewrite_with

if TYPE_CHECKING:
    from promote_dl.driver.pipeline import Pipeline


def _cc(arguments: Namespace) -> int:
    from promote_dl.cli.cc import compile_and_rewrite

    return compile_and_rewrite(arguments)


def _analyze(arguments: Namespace) -> int:
    from promote_dl.cli.analyze import Request, analyze_files

    options, width = options_of(arguments), terminal.width()
    request = Request(
        options, asks(arguments), arguments.function, arguments.format, arguments.explain, width, arguments.save_tuning
    )
    return 0 if analyze_files(arguments.files, request, arguments.jobs) else 1


def _why(arguments: Namespace) -> int:
    with terminal.Progress(arguments.file) as progress:
        analysis = analyze_with(arguments.file, options_of(arguments), arguments.function, progress, asks(arguments))
        save_tuning(analysis, arguments.save_tuning)
        progress("explaining")
        page = analysis.why(arguments.function, arguments.subject)._page(terminal.width(), arguments.proof)
    _print_notices(analysis.notices)
    terminal.show(page)
    _print_notices([MAY_YET_DECLINE] * analysis._decision.may_yet_be_declined)
    return 0


def _rewrite(arguments: Namespace) -> int:
    if arguments.diff and arguments.output == "-":
        arguments.usage_error("--diff and `-o -` would both write to standard output")
    result = _rewritten(arguments)
    if arguments.output is not None or not arguments.diff:
        result.write("-" if arguments.output is None else arguments.output)
    if (arguments.output or "").endswith(".bc"):
        _warn_of_newer_bitcode(result, arguments.output)
    if arguments.diff:
        from promote_dl.cli.diff import show_diff

        show_diff(result)
    return 0


def _warn_of_newer_bitcode(result: promote_dl.Rewrite, output: str) -> None:
    from promote_dl.ir.versions import BUNDLED_VERSION, named_producer

    if (version := named_producer(result.original)) and version < BUNDLED_VERSION:
        terminal.print_error(
            f"{output} is LLVM {BUNDLED_VERSION}'s bitcode, which LLVM {version} cannot read; "
            f"to stay with LLVM {version}, read and write text (.ll)"
        )


def _measure(arguments: Namespace) -> int:
    from promote_dl.cli.measure import run_measure

    return run_measure(arguments, options_of(arguments))


def _report(arguments: Namespace) -> int:
    from promote_dl.cli.report import write_report

    return write_report(arguments, options_of(arguments))


def _verify(arguments: Namespace) -> int:
    from promote_dl.cli.verify import run_verify

    return run_verify(arguments, options_of(arguments))


def _query(arguments: Namespace) -> int:
    from promote_dl.cli.inspection import run_query

    if arguments.file == "-" and arguments.query is None:
        arguments.usage_error("standard input holds the module, so give the QUERY as an argument")
    run_query(_pipeline(arguments), arguments.query, arguments.format == "json", terminal.console())
    return 0


def _facts(arguments: Namespace) -> int:
    from promote_dl.driver.inspection import export_facts

    pipeline = _pipeline(arguments)
    with terminal.Progress(arguments.file):
        export_facts(pipeline, arguments.output)
    return 0


def _reference(arguments: Namespace) -> int:
    from promote_dl.cli.inspection import run_reference

    run_reference(arguments.topic, arguments.target, arguments.rules, terminal.console(), bool(arguments.whole_program))
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "cc": _cc,
    "analyze": _analyze,
    "why": _why,
    "rewrite": _rewrite,
    "measure": _measure,
    "report": _report,
    "verify": _verify,
    "query": _query,
    "facts": _facts,
    "reference": _reference,
}


def _rewritten(arguments: Namespace) -> promote_dl.Rewrite:
    with terminal.Progress(arguments.file) as progress:
        result = rewrite_with(arguments.file, options_of(arguments), progress)
    save_tuning(result, arguments.save_tuning)
    _print_notices(result.notices)
    return result


def _pipeline(arguments: Namespace) -> Pipeline:
    from promote_dl.driver.opening import opened

    if asks(arguments):
        with terminal.Progress(arguments.file) as progress:
            analysis = analyze_with(arguments.file, options_of(arguments), None, progress, asks=True)
        save_tuning(analysis, arguments.save_tuning)
        _print_notices(analysis.notices)
        return analysis._decision.pipeline
    with terminal.Progress(arguments.file), opened(arguments.file, options_of(arguments)) as file:
        is_unjudged = arguments.command == "query" and file.is_unjudged
    _print_notices([*file.notices, *[MAY_YET_DECLINE] * is_unjudged])
    return file.pipeline


def _print_notices(notices: Sequence[str]) -> None:
    for notice in notices:
        terminal.print_error(notice)
