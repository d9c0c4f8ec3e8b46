"""What is measured."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from promote_dl.ir.codegen import Compiled


class Figure(Enum):
    """Each value is the figure's key in JSON."""

    SCRATCH_BYTES = "scratch_bytes"  # AMDGPU: for each lane, callees included
    VGPRS = "vgprs"
    SPILLS = "spills"  # VGPRs and SGPRs spilled by the kernel itself
    OCCUPANCY = "occupancy"  # AMDGPU: waves for each SIMD. NVPTX: warps for each SM
    LOCAL_BYTES = "local_bytes"  # NVPTX: the kernel's depot, and those of its deepest call chain
    STACK_FRAME_BYTES = "stack_frame_bytes"  # the same sum over the frames that ptxas lays out
    REGISTERS = "registers"
    FRAME_BYTES = "frame_bytes"  # CPUs: the function's own frame

    @property
    def heading(self) -> str:
        special = {Figure.VGPRS: "VGPRs", Figure.STACK_FRAME_BYTES: "stack frame"}
        return special.get(self) or self.value.replace("_", " ")

    @property
    def more_is_better(self) -> bool:
        return self is Figure.OCCUPANCY


STACK_FIGURES = Figure.STACK_FRAME_BYTES, Figure.LOCAL_BYTES, Figure.SCRATCH_BYTES, Figure.FRAME_BYTES
"""Of those that a kernel has, the first is by the last back end that ran."""


class Growth(Enum):
    """Why no figure bounds a stack. Each value is its name in JSON."""

    RECURSION = "recursion"
    INDIRECT_CALL = "indirect-call"
    DYNAMIC_ALLOCA = "dynamic-alloca"
    EXTERNAL_CALL = "external-call"


@dataclass(frozen=True)
class Unbounded:
    cause: Growth
    function: str
    """The one that recurs, calls through a pointer or allocates; or the callee that the module lacks."""


class Level(NamedTuple):
    """A function on a kernel's deepest chain of calls. Its share of the stack is `declared + added`."""

    function: str
    declared: int
    """The size of its frame in the assembly."""
    added: int = 0
    """By ptxas, which may also take bytes away."""
    spill_stores: int = 0
    """The bytes that ptxas's spill instructions store. Some store to the same place, so the area is no larger."""
    passed: int = 0
    """The bytes of the arguments and results that ptxas may have had to put in memory."""
    assumed: int = 0
    """What the back end allows for callees that it cannot see."""


class Cost(NamedTuple):
    """What tuning compares between two builds of a kernel. Each figure includes the callees."""

    stack_bytes: int
    registers: int
    occupancy: int
    """On NVPTX, what the registers allow. A launch may choose a block that nothing else limits."""
    resident: int
    """The occupancy that the block's size and its shared memory leave too."""
    spill_bytes: int
    """What the spill instructions store."""
    stack_instructions: int
    """The loads and stores of the stack in the code, spills included."""
    instructions: int
    flat_instructions: int = 0
    """On AMDGPU: the flat loads and stores, which may be of the stack too."""
    largest_block: int = 0
    """For a kernel on NVPTX: the most threads of a block that can be launched."""


@dataclass(frozen=True)
class KernelFigures:
    name: str
    figures: Mapping[Figure, int]
    chain: tuple[Level, ...] = field(default=(), compare=False)
    cost: Cost | None = None
    """None on a CPU, and for NVPTX without ptxas."""

    @property
    def stack_bytes(self) -> int:
        return next(self.figures[figure] for figure in STACK_FIGURES if figure in self.figures)


@dataclass(frozen=True)
class Build:
    kernels: list[KernelFigures]
    back_end: str
    """The programs that compiled it, with their versions."""
    is_relocatable: bool = False
    exported: Mapping[str, Cost] = field(default_factory=dict)
    """The functions that may run where no kernel's figures count them: for other modules, or through a pointer."""
    compiled: Compiled | None = field(default=None, repr=False)
    """None for PTX that came from a file."""
    cubin: bytes = field(default=b"", repr=False)
    ptxas_log: bytes = field(default=b"", repr=False)

    @property
    def costs(self) -> dict[str, Cost]:
        return {**{each.name: each.cost for each in self.kernels if each.cost}, **self.exported}

    @property
    def mode(self) -> str:
        return "relocatable" if self.is_relocatable else "whole-program"
