"""What is measured."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum


class Figure(Enum):
    """Each value is the figure's key in JSON."""

    SCRATCH_BYTES = "scratch_bytes"  # AMDGPU: for each lane, callees included
    VGPRS = "vgprs"
    SPILLS = "spills"  # VGPRs and SGPRs spilled by the kernel itself
    OCCUPANCY = "occupancy"  # waves for each SIMD
    LOCAL_BYTES = "local_bytes"  # NVPTX: the kernel's depot, and those of its deepest call chain
    STACK_FRAME_BYTES = "stack_frame_bytes"  # the same sum over the frames that ptxas lays out
    REGISTERS = "registers"


@dataclass(frozen=True)
class KernelFigures:
    name: str
    figures: Mapping[Figure, int]
