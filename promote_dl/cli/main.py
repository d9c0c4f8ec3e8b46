"""The entry point: exit statuses, and how failures are reported."""

import os
import signal
import sys
from collections.abc import Sequence

from promote_dl.cli.arguments import parse
from promote_dl.cli.commands import COMMANDS
from promote_dl.cli.process import cleaning_up_on_signals, set_up_streams
from promote_dl.cli.terminal import print_error
from promote_dl.driver.collector import gc_paused
from promote_dl.errors import Error, UnknownBudget

_SIGNALLED = 128
"""A shell reports a program that a signal ended as this plus the signal's number."""


def main() -> None:
    """Exits without tearing down: freeing a large module's objects one by one takes a while."""
    set_up_streams()
    with gc_paused(), cleaning_up_on_signals():
        os._exit(run(sys.argv[1:]))


def run(argv: Sequence[str]) -> int:
    """Returns the exit status."""
    try:
        status = _command(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT
    except BrokenPipeError:
        return 0
    except OSError as error:
        print_error(f"{error.filename or 'promote-dl'}: {error.strerror or error}")
        return 1
    except MemoryError:
        print_error("promote-dl: out of memory")
        return 1
    return status


def _command(argv: Sequence[str]) -> int:
    try:
        arguments = parse(argv)
        try:
            return COMMANDS[arguments.command](arguments)
        except UnknownBudget as error:
            arguments.usage_error(f"argument --budget: {error}")
            raise
    except Error as error:
        print_error(error)
        return 1
    except SystemExit as stop:
        return int(stop.code or 0)
