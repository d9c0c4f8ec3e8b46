"""The one exception that callers see."""


class Error(Exception):
    """A fault in the input, a rule file, a question or the output. `str()` gives "file:line: message"."""

    def __init__(self, file: str, line: int | None, message: str) -> None:
        super().__init__(file, line, message)
        self.file = file
        self.line = line
        self.message = message

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.message}"


class UnknownBudget(ValueError):
    """A mistake in the options, not in any file."""
