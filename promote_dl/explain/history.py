"""The record of a run: each round evaluates the rules on a module, and its decisions make the next round's module."""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import NamedTuple

from promote_dl.engine.database import Database
from promote_dl.engine.program import Program
from promote_dl.engine.syntax import Row
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function, GlobalVariable, Module, Parameter

RETAINED = (
    "promoted_parameter",
    "dissolved",
    "split_object",
    "resident",
    "dissolved_slice",
    "incoming",
    "outgoing",
    "copies_in",
    "folds_offset",
    "extent",
    "elision",
    "byval_copy",
    "ranked_change",
)
"""The relations that outlive a round's database."""


class Round(NamedTuple):
    module: Module
    retained: Mapping[str, Set[Row]]
    database: Callable[[], Database]
    """All of the round's relations. Except for the last round's, they are derived again, which takes a while."""


class History(NamedTuple):
    """The first round sees the whole input. The last sees the whole result, and decides nothing: so what is `blocked`
    there is what stays in memory.
    """

    target: str
    program: Program
    rounds: Sequence[Round]
    entities: Sequence[Instruction | Parameter | Block | GlobalVariable | str]
    """What each number in a relation stands for, in any round. `origin` leads back to the input."""
    owners: Sequence[Function | None]
