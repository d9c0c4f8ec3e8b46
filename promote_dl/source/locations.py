"""Places in the source. These types are public, and their fields are those of the JSON."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SourceLocation:
    """From debug information. A column of 0 is unknown."""

    file: str
    line: int
    column: int


@dataclass(frozen=True)
class Frame(SourceLocation):
    """One step of an inlining chain."""

    function: str
    """As the source names it, without template arguments."""
    in_user_code: bool
