"""What the rules decided, in the terms that the rewriter acts on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import PointerType, Type


class Slice(NamedTuple):
    """Bytes of an object that live in one SSA value. Every access covers whole slices."""

    offset: int
    size: int
    type: Type
    is_input: bool = False
    is_output: bool = False
    alignment: int = 1
    """What the callee's own accesses prove about these bytes at every call."""


class Rest(NamedTuple):
    """What stays in memory of a split object. The pointer to it is the object's plus `start`."""

    start: int
    stop: int
    resident: tuple[tuple[int, int], ...]
    """The start and stop of each run of bytes that is accessed there."""

    @property
    def size(self) -> int:
        return self.stop - self.start


class ChosenResult(NamedTuple):
    """The function returns a pointer into this parameter only sometimes, or at a variable offset."""

    positions: frozenset[int]
    """All its parameters of which that is true."""
    has_other_origin: bool
    has_offset: bool


class Choice(NamedTuple):
    """Where a variable pointer may point."""

    offsets: dict[str, list[int]]
    """By the name of a slot or parameter: the offsets that accesses must test for. A split object has none."""
    has_other_origin: bool


class Length(NamedTuple):
    """Of a memcpy or memset: a multiple of `unit`, known only at run time."""

    most: int
    unit: int


class Promotion(NamedTuple):
    """What takes the place of a pointer parameter, in a clone of its function that promotes it."""

    slices: tuple[Slice, ...]
    returned: tuple[tuple[int, int], ...]
    """Fields of the result that are this pointer, with their offsets from it. A plain result is field 0."""
    is_flagged: bool = False
    """Whether a flag is passed too, true unless the pointer is null."""
    rest: Rest | None = None
    chosen_result: ChosenResult | None = None


class Passing(NamedTuple):
    """A call passes one of its arguments to a clone: as values, or as another kind of pointer."""

    only_with: int | None
    """Only in clones of the caller that change this parameter; None means in every version of the caller."""
    alignment: int
    """What is known of the pointer that the call passes."""
    is_null: bool = False
    """The call passes null, so nothing is loaded or stored."""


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
    is_scattered: bool = False
    """The parts of the copy may lie anywhere in the function. The base is then a global or a parameter."""


class ConstantData(NamedTuple):
    """A constant global, which takes the place of a slot."""

    writes: dict[Instruction, int]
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
class FunctionPlan:
    promotions: dict[int, Promotion] = field(default_factory=dict)
    """By parameter index. A clone is made for each set of these and `retyped` that some call asks for."""
    retyped: dict[int, PointerType] = field(default_factory=dict)
    """By index: the parameters that a clone takes as plain pointers of this type."""
    keeps_original: bool = False
    """Even if it is local and loses all its calls."""
    is_internalized: bool = False
    """It counts as local, whatever its linkage."""
    calls: dict[Instruction, dict[int, Passing]] = field(default_factory=dict)
    """By call and argument index. Each callee has a plan too."""
    slots: dict[Instruction, tuple[Slice, ...]] = field(default_factory=dict)
    """The allocas that become SSA values."""
    copy_ins: dict[Instruction, set[int]] = field(default_factory=dict)
    """By call: the arguments that point into one of `slots` and get a temporary copy of it."""
    unpacked: dict[int, tuple[Slice, ...]] = field(default_factory=dict)
    """By index: the `byval` parameters that stay in the signature, but become SSA values on entry."""
    rests: dict[Instruction, Rest] = field(default_factory=dict)
    """Those of `slots` that are split."""
    choices: dict[str, Choice] = field(default_factory=dict)
    """By name: the variable pointers that may point into `slots` or `promotions`."""
    lengths: dict[Instruction, Length] = field(default_factory=dict)
    """The copies of run-time length, to or from those objects, that are done one unit at a time."""
    compares_offsets: bool = False
    """Whether pointers into those objects are compared with each other."""
    offsets: dict[Instruction, int] = field(default_factory=dict)
    """Each of these getelementptrs always adds this many bytes to its base."""
    stand_ins: dict[Instruction, StandIn] = field(default_factory=dict)
    constants: dict[Instruction, ConstantData] = field(default_factory=dict)
    marks: dict[int, str] = field(default_factory=dict)
    """By parameter index: a string attribute to add."""
    sinkings: dict[Instruction, Sinking] = field(default_factory=dict)
    """No other instruction of a function that has these changes."""

    @property
    def changes_original(self) -> bool:
        """Even if none of its calls goes to a clone."""
        return any((self.slots, self.unpacked, self.offsets, self.stand_ins, self.constants, self.marks, self.sinkings))


Plan = Mapping[str, FunctionPlan]
