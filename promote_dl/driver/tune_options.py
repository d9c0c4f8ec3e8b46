"""The options of tuning, apart from tuning itself, which is slow to import."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Tune:
    """How to tune: the trade that is allowed, and how the result will be compiled."""

    min_occupancy: int | None = None
    cpu: str | None = None
    opt_level: int = 2
    relocatable: bool = False

    def __post_init__(self) -> None:
        if self.opt_level not in range(4):
            raise ValueError(f"opt_level is {self.opt_level!r}, not 0, 1, 2 or 3")
