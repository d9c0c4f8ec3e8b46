"""How often each slot is loaded or stored in a run of a kernel, as rules/profit/access_counts.dl.py estimates it."""

from functools import cached_property
from typing import Any

from promote_dl.explain.entities import ir_name
from promote_dl.explain.figures import ONCE
from promote_dl.explain.history import History


class Accesses:
    def __init__(self, relations: History) -> None:
        """`relations` are those of the IR that the back end is given, with `counts_every_object` stated."""
        self._relations = relations
        self._database = relations.rounds[0].database()

    def of(self, kernel: str, function: str, name: str) -> float | None:
        """Those of callees count too. None if the address goes out of sight, and no access is seen."""
        rows: Any = self._database.lookup("object_accesses", self._objects.get((function, name), -1))
        runs: Any = [(ONCE,)] if function == kernel else self._database.lookup("runs_in_kernel", kernel, function)
        return rows[0][-1] * runs[0][-1] / ONCE**2 if rows and runs else None

    def root_of(self, function: str, alloca: str) -> str | None:
        """The parameter or alloca that the back end made this alloca from, and named it after. Often it is the same."""
        prefixes = (alloca[:end] for end in range(len(alloca), 1, -1))
        return next((each for each in prefixes if (function, each) in self._objects), None)

    def has_lifetime(self, function: str, alloca: str) -> bool:
        return (self._objects.get((function, alloca)),) in self._database.rows("has_lifetime_marker")

    @cached_property
    def _objects(self) -> dict[tuple[str, str], int]:
        rows: Any = self._database.rows("tracked_object")
        return {(function, ir_name(self._relations.entities[number])): number for number, function in rows}
