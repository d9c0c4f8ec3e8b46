"""How bad input is reported, and the limits past which input counts as bad."""

from promote_dl.errors import Error

MAX_INPUT_BYTES = 1 << 30
MAX_NESTING = 128
"""Of types within types and constants within constants. It keeps every walk over them within Python's stack."""


class IRError(Error):
    """A fault in the input or in writing the output."""


class Malformed(Exception):
    """A fault in a piece of text. Whoever knows where the piece came from turns it into an IRError."""


class Unparsable(Malformed):
    """The grammar does not accept the text."""


class TooDeep(Malformed):
    def __init__(self) -> None:
        super().__init__(f"a type or constant contains itself, or is nested more than {MAX_NESTING} levels deep")
