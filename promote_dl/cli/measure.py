"""The measure command: the figures and accounts of several files, in one of three formats, and the gates."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache, partial

from promote_dl import Error
from promote_dl.cli import terminal
from promote_dl.cli.options import save_tuning
from promote_dl.driver.accounting import Accounted, Selection, accounts_for
from promote_dl.driver.options import Options
from promote_dl.measure import documents, markdown, report, words
from promote_dl.measure.account import FileAccount, Kernel
from promote_dl.measure.gates import Gates
from promote_dl.source.demangle import demangle, short_name
from promote_dl.source.files import SourceTexts

_BAD_INPUT, _BREACH = 1, 3


def run_measure(arguments: Namespace, options: Options) -> int:
    """A bad file does not lose the other files' reports."""
    gates = Gates(arguments.max_stack, arguments.min_occupancy, arguments.baseline, arguments.gate)
    notify = cache(terminal.print_error)  # A warning about a rule file or the baseline comes with every module.
    accounts: list[FileAccount] = []
    advises = partial(_matches, pattern=arguments.function) if arguments.explain else None
    has_failed = False
    for index, file in enumerate(arguments.files):
        if index:
            gc.collect()  # The collector is paused, and the previous file's module is garbage now.
        start = len(accounts)
        try:
            accounts += _shown(
                accounted(arguments, options, file, notify, advises), arguments, gates, is_first=not accounts
            )
        except Error as error:
            terminal.print_error(error)
            has_failed = True
        for account in accounts[start:]:
            try:
                gates.check(account, notify)
            except Error as error:
                notify(str(error))
                has_failed = True
    if not has_failed:
        if arguments.function is not None and not any(each.kernels for each in accounts):
            raise Error(accounts[0].file, None, f"no {words.noun(accounts[0])} matches {arguments.function!r}")
        if gates.compared_nothing:
            terminal.print_error(
                f"{arguments.baseline}: none of its kernels is in these files, so nothing was compared"
            )
            has_failed = True
    with _writing(gates):
        if arguments.format == "json" and accounts:
            terminal.write_utf8(documents.document(accounts, gates.breaches, len(arguments.files) == 1))
        elif arguments.format == "markdown":
            is_judged = gates.breaches or (gates.are_set and not has_failed)
            terminal.write_utf8(markdown.document(accounts, gates.breaches if is_judged else None, arguments.explain))
    for breach in gates.breaches:
        terminal.print_error(f"{breach.file}: {breach.title}: {breach.message}")
    return _BAD_INPUT if has_failed else _BREACH if gates.breaches else 0


def accounted(
    arguments: Namespace, options: Options, file: str, notify: Callable[[str], object], advises: Selection | None
) -> list[Accounted]:
    with terminal.Progress(file) as progress:
        results = accounts_for(file, options, progress, arguments.min_occupancy, advises)
    for account, rewrite, _ in results:
        for notice in rewrite.notices if rewrite else [f"{file}: {each}" for each in account.unread]:
            notify(notice)
        if rewrite:
            save_tuning(rewrite, arguments.save_tuning)
        elif arguments.tune:
            kind = "a binary" if account.is_binary else "PTX"
            notify(f"{file}: {kind} is not rewritten, so there is nothing to tune")
    return results


def _shown(results: list[Accounted], arguments: Namespace, gates: Gates, is_first: bool) -> list[FileAccount]:
    """Text is written at once, while the file's sources are at hand."""
    accounts = [_selected(each.account, arguments.function) for each in results]
    for index, account in enumerate(accounts if arguments.format == "text" else ()):
        with _writing(gates):
            _show(account, results[index].sources, arguments.explain, is_first and not index)
    return accounts


def _selected(account: FileAccount, pattern: str | None) -> FileAccount:
    return replace(account, kernels=tuple(each for each in account.kernels if _matches(each, pattern)))


def _matches(kernel: Kernel, pattern: str | None) -> bool:
    if pattern is None:
        return True
    names = kernel.name, kernel.title, demangle(kernel.name), short_name(kernel.name)
    return pattern in names or any(fnmatchcase(name, pattern) for name in names)


def _show(account: FileAccount, sources: SourceTexts, explain: bool, is_first: bool) -> None:
    sys.stdout.write("" if is_first else "\n")
    with (console := terminal.console()).capture() as table:
        console.print(report.table(account))
    sys.stdout.write(table.get())
    terminal.show(report.below_table(account, sources, terminal.width(), explain))


@contextmanager
def _writing(gates: Gates) -> Iterator[None]:
    """A reader that stops early, as `head` does, must not make a gate pass."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        if not gates.are_set:
            raise
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
