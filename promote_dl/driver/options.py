"""The options of a run. This file is quick to import."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from promote_dl.backend.settings import Settings

Pathlike = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Tune:
    """How to tune: the trade that is allowed, and how the result will be compiled."""

    min_occupancy: int | None = None
    cpu: str | None = None
    opt_level: int = 0
    relocatable: bool = False

    def __post_init__(self) -> None:
        if self.opt_level not in range(4):
            raise ValueError(f"opt_level is {self.opt_level!r}, not 0, 1, 2 or 3")


class Options(NamedTuple):
    target: Pathlike | None = None
    rules: Sequence[Pathlike] = ()
    budgets: Mapping[str, int] | None = None
    engine: str = "compiled"
    verify: bool = True
    whole_program: bool | None = None
    """None leaves it to the launcher, or to a kept module."""
    strict_arrays: bool = False
    tune: bool | None = None
    """True asks the back end anew, and False never asks it. None takes earlier verdicts where there are any."""
    min_occupancy: int | None = None
    settings: Settings = Settings()

    def with_tuning(self, tune: bool | Tune | None) -> "Options":
        if not isinstance(tune, Tune):
            return self._replace(tune=tune)
        settings = Settings(tune.cpu, tune.opt_level, tune.relocatable)
        return self._replace(tune=True, min_occupancy=tune.min_occupancy, settings=settings)
