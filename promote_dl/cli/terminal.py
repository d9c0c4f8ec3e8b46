"""Width, colour and progress. Importing rich takes a while, so plain output does without it."""

from __future__ import annotations

import os
import shutil
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from promote_dl.source.escapes import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.status import Status
    from rich.text import Text

    from promote_dl.explain.page import Page

_PLAIN_WIDTH = 80
_WIDEST = 120
_QUIET_SECONDS = 1.0


def width() -> int:
    """Output that goes to a file or a pipe is the same wherever it is made."""
    return min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else _PLAIN_WIDTH


def is_coloured() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def console() -> Console:
    from rich.console import Console

    return Console(
        width=None if sys.stdout.isatty() else _PLAIN_WIDTH,
        color_system="auto" if is_coloured() else None,
        force_terminal=sys.stdout.isatty(),
        markup=False,
        emoji=False,
        highlight=False,
    )


def show(page: Page) -> None:
    if not is_coloured():
        sys.stdout.write(str(page))
        return
    from rich.segment import Segment, Segments
    from rich.style import Style

    spans = (span for line in page.lines for span in (*line, ("\n", "")))
    console().print(Segments(Segment(text, Style.parse(style)) for text, style in spans), crop=False, end="")


def write_utf8(text: str) -> None:
    """Output for programs is UTF-8 whatever the locale, and bytes of the input pass through."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode("utf-8", "surrogateescape"))


def print_error(message: object) -> None:
    with suppress(OSError):
        print(printable(str(message)), file=sys.stderr, flush=True)


class Progress:
    """A line on standard error, if that is a terminal and the work lasts. It leaves no trace."""

    def __init__(self, title: str) -> None:
        self._title = self._text = printable(title)
        self._status: Status | None = None
        self._timer = threading.Timer(_QUIET_SECONDS, self._appear)

    def __enter__(self) -> Progress:
        if sys.stderr.isatty():
            self._timer.start()
        return self

    def __call__(self, step: str) -> None:
        self._text = f"{self._title}: {step}"

    def __rich__(self) -> Text:
        from rich.text import Text

        return Text(self._text, no_wrap=True, overflow="ellipsis")

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        if self._timer.is_alive():
            self._timer.join()
        if self._status:
            self._status.stop()

    def _appear(self) -> None:
        from rich.console import Console

        self._status = Console(stderr=True).status(self, spinner="line", spinner_style="none", refresh_per_second=4)
        self._status.start()
