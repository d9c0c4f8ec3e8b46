"""The report command: one page for all the files."""

import gc
import os
from argparse import Namespace
from contextlib import suppress
from functools import cache

from promote_dl.cli import terminal
from promote_dl.cli.arguments import version
from promote_dl.cli.measure import accounted
from promote_dl.driver.accounting import Accounted
from promote_dl.driver.options import Options
from promote_dl.errors import Error
from promote_dl.ir.output import save
from promote_dl.measure.html.page import render
from promote_dl.measure.html.rows import FileRows, file_rows


def write_report(arguments: Namespace, options: Options) -> int:
    """A bad file is left out, and named on the page. If all are bad, nothing is written."""
    _check_usage(arguments)
    notify = cache(terminal.print_error)  # A warning about a rule file comes with every module.
    files, failures = [], []
    for path in dict.fromkeys(arguments.files):
        gc.collect()  # The collector is paused, and the previous file's module is garbage now.
        try:
            files += [_file_rows(path, each) for each in accounted(arguments, options, path, notify, lambda _: True)]
        except Error as error:
            terminal.print_error(error)
            failures.append(str(error))
    failures += dict.fromkeys(f"{each.account.file}: {why}" for each in files for why in each.account.unread)
    if files:
        save(arguments.output, render(files, failures, version()))
    return 1 if failures else 0


def _check_usage(arguments: Namespace) -> None:
    for path in arguments.files:
        with suppress(OSError):
            if os.path.samefile(path, arguments.output):
                arguments.usage_error(f"the page would replace the input {path}")


def _file_rows(path: str, result: Accounted) -> FileRows:
    account, rewrite, sources = result
    with terminal.Progress(path) as progress:
        progress("explaining")
        findings, notices = (rewrite._findings, rewrite.notices) if rewrite else (None, ())
        return file_rows(account, findings, notices, sources)
