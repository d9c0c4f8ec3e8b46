"""Which copies the rules elide, in the terms that the rewriter acts on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import Type


class StandIn(NamedTuple):
    """The other side of a copy, which takes the place of a slot."""

    copy: list[Instruction]
    """A memcpy, or a run of loads and stores."""
    base: Operand
    offset: int
    alignment: int
    is_source: bool
    is_flat: bool
    """The pointers into the slot become flat. Otherwise they keep their types."""


class ConstantData(NamedTuple):
    """A constant global, which takes the place of a slot."""

    writes: list[tuple[Instruction, int]]
    """The stores and memsets that give its contents, in order and with their offsets."""
    size: int
    space: int


class Sinking(NamedTuple):
    """A scalar slot lives in a register, and in memory only around the instructions that need it there."""

    type: Type
    size: int
    accesses: list[Instruction]
    write_backs: list[Instruction]
    """It is stored before each of these."""
    reloads: list[Instruction]
    """And loaded after each of these."""


@dataclass(slots=True)
class Elisions:
    """Those of one function."""

    stand_ins: dict[Instruction, StandIn] = field(default_factory=dict)
    constants: dict[Instruction, ConstantData] = field(default_factory=dict)
    originals: dict[Instruction, set[int]] = field(default_factory=dict)
    """By call: the `byval` arguments that become pointers to the original."""
    no_tail: set[Instruction] = field(default_factory=set)
    """These calls become `notail`, unless they are tail calls already."""
    marks: dict[int, str] = field(default_factory=dict)
    """By parameter index: a string attribute to add."""
    sinkings: dict[Instruction, Sinking] = field(default_factory=dict)
    """A function that has these has no stand-ins, constants or originals."""


@dataclass(slots=True)
class ElisionPlan:
    functions: dict[str, Elisions] = field(default_factory=dict)
    needs_clone: set[tuple[str, int]] = field(default_factory=set)
    """The parameters, by function and index, that can take a flat pointer to any memory only in a clone."""
    droppable: set[str] = field(default_factory=set)
    """The functions that go if their clones take all of their calls."""
