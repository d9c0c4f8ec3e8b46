"""What a comparison is asked, and what it finds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Text(NamedTuple):
    """A valid module."""

    name: str
    text: str


class Limits(NamedTuple):
    seconds: float | None = None
    """Of processor time, for running; compiling comes on top. By default it grows with the size of the code."""
    inputs: int | None = None
    """For each entry."""
    seed: int = 0
    entries: tuple[str, ...] | None = None
    """By default, the kernels and the exported functions that reach changed code."""
    as_good_as_exported: frozenset[str] = frozenset()
    """Internal functions that are known to keep their meaning for any caller."""
    is_whole_program: bool = False
    """Whether the second version may drop or change the exported functions that are no entry points."""
    may_round_otherwise: bool = False
    """Whether an optimiser may have used the freedom of fast-math flags and `fmuladd`. The rewrite never does."""


@dataclass(frozen=True)
class Accesses:
    loads: int = 0
    stores: int = 0

    def __add__(self, other: "Accesses") -> "Accesses":
        return Accesses(self.loads + other.loads, self.stores + other.stores)

    @property
    def total(self) -> int:
        return self.loads + self.stores


class Slot(NamedTuple):
    """An alloca, or the copy that a `byval` parameter makes."""

    function: str
    name: str
    bytes: int | None
    accesses: Accesses


class Difference(NamedTuple):
    entry: str
    seed: int
    input: int
    """How many inputs of this entry it took."""
    what: str
    before: str
    after: str


class Entry(NamedTuple):
    name: str
    is_kernel: bool
    compared: int
    dropped: Mapping[str, int]
    """How many inputs, by reason."""
    slots_before: tuple[Slot, ...]
    slots_after: tuple[Slot, ...]

    @property
    def before(self) -> Accesses:
        return sum((slot.accesses for slot in self.slots_before), Accesses())

    @property
    def after(self) -> Accesses:
        return sum((slot.accesses for slot in self.slots_after), Accesses())


class Call(NamedTuple):
    """A call in the rewrite, to a function whose signature is new."""

    function: str
    callee: str
    line: int
    was_run: bool


class Report(NamedTuple):
    entries: tuple[Entry, ...]
    rewritten_calls: tuple[Call, ...]
    changed_functions: Mapping[str, bool]
    """Whether each was run."""
    run_in_part: tuple[str, ...]
    """The changed functions that ran only on dropped inputs, of which the values up to the cut were compared."""
    unmatched: tuple[str, ...]
    """What the original exports, and the other version lacks or defines otherwise: by type, convention or value."""
    not_compared: tuple[str, ...]
    """What had to be compared, and was not on any input."""
    differences: tuple[Difference, ...]
    """The first of each entry that has one."""
    was_cut_short: bool
    """Whether the clock ended a search before its planned work was done, so that another run may go further."""

    @property
    def compared(self) -> int:
        return sum(entry.compared for entry in self.entries)
