"""The command `verify`."""

import json
from argparse import Namespace

from promote_dl.cli import terminal
from promote_dl.cli.options import MAY_YET_DECLINE, asks, save_tuning
from promote_dl.driver.api import rewrite_with
from promote_dl.driver.exporting import as_good_as_exported
from promote_dl.driver.options import Options
from promote_dl.explain.lookup import find_functions
from promote_dl.explain.page import Page
from promote_dl.ir.llvm import Verification
from promote_dl.ir.reader import read_module
from promote_dl.ir.source import load, naming_pieces
from promote_dl.verify import gpu, report
from promote_dl.verify.results import Limits, Text
from promote_dl.verify.runner import Runner

_NOT_COMPARED, _DIFFERENT = 1, 3


def run_verify(arguments: Namespace, options: Options) -> int:
    if arguments.file == arguments.after == "-":
        arguments.usage_error("only one of FILE and AFTER can be standard input")
    notices: list[str] = []
    internal: frozenset[str] = frozenset()
    is_optimised = arguments.after is not None
    with Runner() as runner, terminal.Progress(arguments.file) as progress:
        if arguments.after is None:
            result = rewrite_with(arguments.file, options, progress, asks(arguments))
            save_tuning(result, arguments.save_tuning)
            options, is_optimised = result._decision.options, result._decision.is_cleaned_up
            before, after = Text(result.file, result.original), Text(f"{result.file}, rewritten", result.text)
            notices += [*result.notices, *[MAY_YET_DECLINE] * result._decision.may_yet_be_declined]
            # Private accesses are counted by kernel, so a GPU module is entered elsewhere only on request.
            if arguments.function or not gpu.kernels(read_module(before.text, before.name)):
                progress("looking for internal functions to start at")
                internal = as_good_as_exported(result, options)
        else:
            before, after = (_read(path, arguments.verify, notices) for path in (arguments.file, arguments.after))
        entries = None if arguments.function is None else _matching(before, arguments.function)
        limits = Limits(
            arguments.seconds,
            seed=arguments.seed,
            entries=entries,
            as_good_as_exported=internal,
            is_whole_program=bool(options.whole_program),
            may_round_otherwise=is_optimised,
        )
        found = runner.compare(before, after, limits, progress)
    for notice in notices:
        terminal.print_error(notice)
    if arguments.format == "json":
        head = {"version": 1, "file": before.name, "after": arguments.after, "seed": arguments.seed}
        terminal.write_utf8(json.dumps(head | report.as_json(found)) + "\n")
    else:
        page = Page(terminal.width())
        report.write(
            page, f"{before.name} against {after.name if arguments.after else 'its rewrite'}", arguments.seed, found
        )
        terminal.show(page)
    return _DIFFERENT if found.differences or found.unmatched else _NOT_COMPARED if found.not_compared else 0


def _read(path: str, verify: bool, notices: list[str]) -> Text:
    source = load(path)
    notices += source.notices
    if verify:
        verification = Verification(source.text, source.name, excuse_debug_info=True)
        try:
            with naming_pieces(source.text, source.name):
                verification.wait()
        finally:
            verification.cancel()
    return Text(source.name, source.text)


def _matching(text: Text, wanted: str) -> tuple[str, ...]:
    module = read_module(text.text, text.name)
    definitions = [each for each in module.functions.values() if each.is_definition]
    return tuple(each.name for each in find_functions(module, definitions, wanted))
