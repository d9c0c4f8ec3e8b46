"""Values as 32-bit codes. A small number is its own code; any other value gets the next free one above them."""

from collections.abc import Iterable, Sequence
from threading import Lock

from promote_dl.engine.interpret import OPERATORS
from promote_dl.engine.limits import LimitError, bounded
from promote_dl.engine.syntax import GCD, STARTS_WITH, Value
from promote_dl.engine.table import Packed

FIRST_LISTED = 1 << 30
FAILURE = -(1 << 31)

OPERATIONS = ("+", "-", "*", "//", "%", "<", "is a number", GCD, STARTS_WITH, "give up")
"""Those that runtime.ll knows, by their number."""
BOUNDED = 16
"""Added to that number when the size of the result has to be checked."""


class Codes(dict[Value, int]):
    """By value. Equal values have equal codes, and no others do."""

    def __init__(self, listed: Iterable[Value] = ()) -> None:
        self.listed = list(listed)
        self._listing = Lock()  # Threads may share an analysis.
        super().__init__((value, code) for code, value in enumerate(self.listed, FIRST_LISTED))

    def __missing__(self, value: Value) -> int:
        if isinstance(value, int) and -FIRST_LISTED <= value < FIRST_LISTED:
            return value
        with self._listing:
            self.listed.append(value)
            return self.setdefault(value, FIRST_LISTED + len(self.listed) - 1)

    def value(self, code: int) -> Value:
        return code if code < FIRST_LISTED else self.listed[code - FIRST_LISTED]

    def decode(self, cells: bytes, arity: int, count: int) -> Iterable[Packed]:
        codes = memoryview(cells).cast("i")
        columns = [self._values(codes[column::arity].tolist()) for column in range(arity)]
        return columns[0] if arity == 1 else zip(*columns, strict=True) if arity else [()] * count

    def _values(self, codes: list[int]) -> Sequence[Value]:
        if max(codes, default=0) < FIRST_LISTED:
            return codes
        listed = self.listed
        return [code if code < FIRST_LISTED else listed[code - FIRST_LISTED] for code in codes]

    def calculate(self, number: int, left_code: int, right_code: int) -> int:
        """What machine code cannot: strings, large numbers, negative division, and every fault."""
        operation, left, right = OPERATIONS[number % BOUNDED], self.value(left_code), self.value(right_code)
        if operation == "is a number":
            return isinstance(left, int)
        if operation == "give up":
            raise LimitError
        if operation not in ("<", STARTS_WITH) and (isinstance(left, str) or isinstance(right, str)):
            raise TypeError("arithmetic on a string")
        result = OPERATORS[operation](left, right)
        return self[bounded(result) if number >= BOUNDED else int(result)]
