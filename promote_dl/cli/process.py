"""The program as a process: its standard streams, and the signals that end it."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from promote_dl.ir import children
from promote_dl.ir.streams import WaitingWriter

ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def set_up_streams() -> None:
    """Whatever is written to standard output then arrives whole, or raises OSError."""
    if sys.stdout is None:
        # It was closed. A descriptor that is open only for reading makes each write fail, as it should.
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    elif os.name == "posix":
        # Without a buffer, as under PYTHONUNBUFFERED, Python drops the rest of a write that was cut short.
        buffer = io.BufferedWriter(WaitingWriter(sys.stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffer, sys.stdout.encoding, line_buffering=buffer.isatty())
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


class _Terminated(BaseException):
    """What KeyboardInterrupt is to SIGINT, for the other signals. Its argument is the signal."""


@contextmanager
def cleaning_up_on_signals() -> Iterator[None]:
    """A signal unwinds the stack, which ends child processes and removes partial files, before it takes effect."""
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
            signal.signal(number, _unwind)
    try:
        yield
    except _Terminated as terminated:
        signal.signal(terminated.args[0], signal.SIG_DFL)
        signal.raise_signal(*terminated.args)


def _unwind(number: int, _: object) -> NoReturn:
    children.kill_all()
    if number == signal.SIGINT:
        raise KeyboardInterrupt
    signal.signal(number, signal.SIG_IGN)  # make and timeout may send it twice, which must not cut the cleaning short.
    raise _Terminated(number)
