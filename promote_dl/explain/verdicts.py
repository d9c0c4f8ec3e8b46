"""What became of each argument and slot. These types are public, and their fields are those of the JSON."""

from dataclasses import dataclass
from typing import Literal

from promote_dl.source.locations import Frame, SourceLocation

Direction = Literal["in", "out", "inout", "unused"]
CopyDecision = Literal["removed", "kept"]


@dataclass(frozen=True)
class Reason:
    """One kind of blocker, with all of its witnesses."""

    code: str
    certainty: str
    """One of "unsafe", "unproven", "unprofitable" and "unsupported"."""
    message: str
    help: str | None
    function: str
    """The function that the first witness is in."""
    line: int
    """Of the first witness, in the input."""
    lines: tuple[int, ...]
    """Of every witness."""
    source: SourceLocation | None
    """Of the first witness: the first of `frames` that is in the user's code, or else the last."""
    cause: "Reason | None" = None
    """For "forwarded": the root cause, at the end of the chain of calls."""
    frames: tuple[Frame, ...] = ()
    """The first witness's own place in the source, and then each call that it was inlined at."""
    library: str | None = None
    """The function that holds the first witness in the source, if that is not the user's."""


@dataclass(frozen=True)
class Argument:
    """A pointer parameter of a function that the input defines."""

    function: str
    index: int
    name: str
    variable: str | None
    """Its name in the source, if there is debug information."""
    line: int
    decision: Direction | Literal["split", "kept"]
    reasons: tuple[Reason, ...]
    """Why it is kept, the root cause first."""
    remaining: tuple[Reason, ...]
    """If it is promoted only in a copy of its function: why a version that takes the pointer stays."""
    kept_bytes: int = 0
    """If it is split: how many of its bytes are still reached through a pointer. `remaining` says why."""
    kept_members: tuple[str, ...] = ()
    """The members that hold those bytes, if there is debug information."""
    copy: CopyDecision | None = None
    """For a `byval` parameter: what became of the copy that its calls, or the back end, make of it."""
    copy_bytes: int = 0
    """The size of that copy."""


@dataclass(frozen=True)
class Slot:
    """An alloca of the input."""

    function: str
    name: str
    variable: str | None
    line: int
    bytes: int
    """0 if its size is not a constant."""
    decision: Literal["removed", "split", "kept"]
    reasons: tuple[Reason, ...]
    freed_in_copy: bool
    """It is kept, but a promoted copy of its function does without it."""
    temporary_bytes: int
    """The stack that it still takes once removed, as a temporary for calls that only read it."""
    kept_bytes: int = 0
    """If it is split: the size of the smaller slot that stays. `reasons` says why."""
    kept_members: tuple[str, ...] = ()
    """The members that stay there, if there is debug information."""
    description: str = ""
    """For people: its variable, or else what is known, as "probably stack: [32 x i32]" or "%4: [7 x i32] in sinf"."""
    source: SourceLocation | None = None
    """The first of `frames` that is in the user's code, or else the last."""
    frames: tuple[Frame, ...] = ()
    """Where it is declared, or else first used, and then each call that this was inlined at."""
    library: str | None = None
    """The function that it belongs to in the source, if that is not the user's."""
