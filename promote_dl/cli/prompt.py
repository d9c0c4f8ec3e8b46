"""Lines typed at a terminal, with history and completion where Python has readline."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_state_path

_HISTORY_LINES = 1000


def typed_lines(prompt: str, words: Iterable[str]) -> Generator[str, None, None]:
    """Ends at Ctrl-D. Ctrl-C drops the line being typed."""
    with _line_editing(sorted(words)):
        while True:
            try:
                yield input(prompt)
            except KeyboardInterrupt:
                print()
            except EOFError:
                print()
                return


@contextmanager
def _line_editing(words: list[str]) -> Iterator[None]:
    try:
        import readline
    except ImportError:
        yield
        return

    def complete(start: str, index: int) -> str | None:
        matches = [word for word in words if word.startswith(start)]
        return matches[index] if index < len(matches) else None

    readline.set_completer(complete)
    readline.set_completer_delims(" ()[]&~,")
    readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")
    readline.set_history_length(_HISTORY_LINES)
    with suppress(OSError, RuntimeError):  # The latter: the user has no home folder.
        readline.read_history_file(_history_file())
    try:
        yield
    finally:
        with suppress(OSError, RuntimeError):
            _history_file().parent.mkdir(parents=True, exist_ok=True)
            readline.write_history_file(_history_file())


def _history_file() -> Path:
    return user_state_path("promote-dl") / "query-history"
