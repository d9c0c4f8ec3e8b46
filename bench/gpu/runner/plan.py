"""What the folder asks the runner to time."""

import pickle
from pathlib import Path
from typing import NamedTuple

_FILE = "plan.pickle"


class Buffer(NamedTuple):
    """Device memory that holds `contents` over and over, so that a large input takes little room in the folder."""

    element: str
    """A type code of `array`."""
    contents: bytes
    repeats: int = 1

    def filled(self) -> bytes:
        return self.contents * self.repeats


Argument = Buffer | bytes
"""Bytes are passed by value."""


class Launch(NamedTuple):
    grid: tuple[int, int]
    block: tuple[int, int]
    arguments: tuple[Argument, ...]

    @property
    def threads(self) -> int:
        """In each block."""
        return self.block[0] * self.block[1]


class Variant(NamedTuple):
    """One build of a kernel, or one way to write it."""

    cubin: str
    """A file in each processor's folder."""
    symbol: str
    is_checked: bool = True
    """Whether its results must equal those of the first variant."""


class Experiment(NamedTuple):
    """A row of the table: variants that are given the same launch."""

    section: str
    name: str
    launch: Launch
    variants: dict[str, Variant]


class Plan(NamedTuple):
    processors: tuple[str, ...]
    tools: str
    """The versions of what built the folder."""
    delay: Experiment
    """Its one variant keeps the device busy for a moment."""
    experiments: list[Experiment]

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_bytes(pickle.dumps(self))

    @staticmethod
    def load(folder: Path) -> "Plan":
        plan: Plan = pickle.loads((folder / _FILE).read_bytes())
        return plan
