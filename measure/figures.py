"""What is measured."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum


class Figure(Enum):
    """Each value is the figure's key in JSON."""

    SCRATCH_BYTES = "scratch_bytes"  # AMDGPU: for each lane, callees included
    VGPRS = "vgprs"
    SPILLS = "spills"  # VGPRs and SGPRs spilled by the kernel itself
    OCCUPANCY = "occupancy"  # AMDGPU: waves for each SIMD. NVPTX: the warps for each SM that the registers allow
    LOCAL_BYTES = "local_bytes"  # NVPTX: the kernel's depot, and those of its deepest call chain
    STACK_FRAME_BYTES = "stack_frame_bytes"  # the same sum over the frames that ptxas lays out
    REGISTERS = "registers"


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


@dataclass(frozen=True)
class KernelFigures:
    name: str
    figures: Mapping[Figure, int]
    unbounded: tuple[Unbounded, ...] = ()

    @property
    def stack_bytes(self) -> int:
        """By the last back end that ran."""
        stacks = Figure.STACK_FRAME_BYTES, Figure.LOCAL_BYTES, Figure.SCRATCH_BYTES
        return next(self.figures[figure] for figure in stacks if figure in self.figures)


@dataclass(frozen=True)
class Build:
    kernels: list[KernelFigures]
    back_end: str
    """The programs that compiled it, with their versions."""
    is_relocatable: bool = False
