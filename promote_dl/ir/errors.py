"""How bad input is reported, and the limits past which input counts as bad."""

MAX_INPUT_BYTES = 1 << 30
MAX_NESTING = 128
"""Of types within types and constants within constants. It keeps every walk over them within Python's stack."""


class IRError(Exception):
    """A fault in the input or in writing the output, with its place."""

    def __init__(self, file: str, line: int | None, message: str) -> None:
        super().__init__(file, line, message)
        self.file = file
        self.line = line
        self.message = message

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.message}"


class Malformed(Exception):
    """A fault in a piece of text. Whoever knows where the piece came from turns it into an IRError."""


class Unparsable(Malformed):
    """The grammar does not accept the text."""


class TooDeep(Malformed):
    def __init__(self) -> None:
        super().__init__(f"a type or constant contains itself, or is nested more than {MAX_NESTING} levels deep")
