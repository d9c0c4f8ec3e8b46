"""What the generator must know of the machine that a program is for."""

from dataclasses import dataclass

GENERIC, GLOBAL, SHARED, CONSTANT = 0, 1, 3, 4
"""Address spaces, which AMDGPU and NVPTX number alike. A CPU has only the first."""


@dataclass(frozen=True)
class Platform:
    triple: str
    data_layout: str
    stack_space: int = GENERIC
    kernel_convention: str = ""
    processor: str = ""
    workgroup_scope: str = ""
    barrier: str = ""
    """The name of the intrinsic."""

    @property
    def is_gpu(self) -> bool:
        return bool(self.kernel_convention)

    @property
    def header(self) -> str:
        return f'target datalayout = "{self.data_layout}"\ntarget triple = "{self.triple}"'


X86_64 = Platform(
    "x86_64-unknown-linux-gnu", "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
)
AMDGPU = Platform(
    "amdgcn-amd-amdhsa",
    "e-p2:32:32-p3:32:32-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v96:128"
    "-n32:64-S32-A5-G1-ni:7:8:9",
    stack_space=5,
    kernel_convention="amdgpu_kernel",
    processor="gfx90a",
    workgroup_scope="workgroup",
    barrier="llvm.amdgcn.s.barrier",
)
NVPTX = Platform(
    "nvptx64-nvidia-cuda",
    "e-i64:64-i128:128-v16:16-v32:32-n16:32:64",
    kernel_convention="ptx_kernel",
    processor="sm_80",
    workgroup_scope="block",
    barrier="llvm.nvvm.barrier0",
)


def pointer_type(space: int) -> str:
    return f"ptr addrspace({space})" if space else "ptr"


def cast_constant(value: str, space: int, to: int) -> str:
    return value if space == to else f"addrspacecast ({pointer_type(space)} {value} to {pointer_type(to)})"
