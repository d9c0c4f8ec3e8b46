"""What keeps a kernel from using more registers, and so makes it spill."""

import math
import re
from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from promote_dl.backend.call_graph import callees_first
from promote_dl.backend.compiler import Compiler
from promote_dl.backend.figures import Build, Figure, KernelFigures
from promote_dl.backend.occupancy import WARP_THREADS, Simd, most_registers_for
from promote_dl.backend.ptx import Ptx
from promote_dl.backend.ptxas import Usage
from promote_dl.ir import attributes
from promote_dl.ir.module import Module

GROUP_SIZE, WAVES = "amdgpu-flat-work-group-size", "amdgpu-waves-per-eu"
MAXRREGCOUNT = re.compile(r"--?maxrregcount=(\d+)")
ROOMY_BLOCK = 256
"""On either vendor's GPUs, a block of this many threads may have all the registers that a thread can address."""
_SLACK = 8
"""A kernel that is this close to its cap has reached it, since registers are handed out in granules."""

_AMDGPU_FUNCTION = re.compile(r"^\t\.type\t([^\n]*),@function$(.*?)^\.Lfunc_end", re.MULTILINE | re.DOTALL)
_VECTOR_REGISTERS = re.compile(r"[ ,]([va])\[?(\d{1,4})(?::(\d{1,4}))?\b")
_SPILL, _ARGUMENT_VGPRS = "Folded Spill", 32


class SetBy(Enum):
    HARDWARE = auto()
    BLOCK_SIZE = auto()
    RESIDENCY = auto()
    """The second of the launch bounds: the blocks on an SM, or the waves on a SIMD."""
    ATTRIBUTE = auto()
    OPTION = auto()
    TUNING = auto()


class Cap(NamedTuple):
    is_amdgpu: bool
    set_by: SetBy
    registers: int
    is_reached: bool
    saves_around_calls: bool
    threads: int = 0
    residency: int = 0
    """With `threads`, the launch bounds. Each is 0 if it is not stated."""
    only_saving: Collection[str] = ()
    """The functions that spill nothing but the registers that they must keep for their callers."""


class Caps:
    """Those of a module's kernels after its rewrite. Each pair is of the input, and of the result."""

    def __init__(self, compiler: Compiler, modules: tuple[Module, Module], builds: tuple[Build, Build]) -> None:
        self._compiler, self._modules, self._builds = compiler, modules, builds

    def of(self, kernel: KernelFigures, limit: int) -> Cap:
        """`limit` is the rules' `register_limit` for the input."""
        if self._compiler.target == "nvptx":
            plain, ptx = self._ptx
            return on_nvptx(kernel, self._builds[1], ptx, plain, self._compiler.settings.ptxas_options)
        stated, tuned = (each.expand(each.functions[kernel.name].attributes) for each in self._modules)
        simd = Simd.of(self._compiler.processor, wave64=any("+wavefrontsize64" in each for each in stated))
        body = (each for block in self._modules[1].functions[kernel.name].blocks for each in block.instructions)
        has_calls = any(each.call and not each.call.callee.startswith(("@llvm.", "asm")) for each in body)
        return _on_amdgpu(kernel, stated, tuned, limit, simd, has_calls)._replace(only_saving=self._only_saving)

    @cached_property
    def _only_saving(self) -> set[str]:
        compiled = self._builds[1].compiled
        functions = _AMDGPU_FUNCTION.findall(compiled.assembly if compiled else "")
        return {name for name, code in functions if _SPILL in code and _spills_only_callers_values(code)}

    @cached_property
    def _ptx(self) -> list[Ptx]:
        return [Ptx(each.compiled.assembly) for each in self._builds if each.compiled]


def _spills_only_callers_values(code: str) -> bool:
    """Each spill is the first instruction to name its register, which is not one of those for arguments."""
    named = {f"v{number}" for number in range(_ARGUMENT_VGPRS)}
    for line in code.splitlines():
        registers = [
            f"{file}{number}"
            for file, first, last in _VECTOR_REGISTERS.findall(line)
            for number in range(int(first), int(last or first) + 1)
        ]
        if _SPILL in line and not named.isdisjoint(registers):
            return False
        named.update(registers)
    return True


def _on_amdgpu(
    kernel: KernelFigures, stated: Sequence[str], tuned: Sequence[str], limit: int, simd: Simd, has_calls: bool
) -> Cap:
    """`stated` are the kernel's attributes in the input, and `tuned` those of the result. `limit` is the input's."""
    threads = int((attributes.find(stated, GROUP_SIZE) or "1024").rpartition(",")[2])
    waves, held = (int((attributes.find(each, WAVES) or "0").partition(",")[0]) for each in (stated, tuned))
    most = simd.vgprs if simd.has_unified_registers else min(256, simd.vgprs)
    # LLVM itself may state the waves that the block's size needs, which are no bound of the user's.
    by_block = -(-threads // (4 * (32 if simd.vgprs > 512 else 64)))
    if held > waves:
        set_by, limit = SetBy.TUNING, min(limit, simd.vgprs // held // simd.granule * simd.granule)
    elif attributes.find(stated, "amdgpu-num-vgpr"):
        set_by = SetBy.ATTRIBUTE
    elif waves > by_block and simd.vgprs // waves < most:
        set_by = SetBy.RESIDENCY
    elif threads > ROOMY_BLOCK and (limit < 256 or simd.has_unified_registers):
        set_by = SetBy.BLOCK_SIZE
    else:
        set_by, limit = SetBy.HARDWARE, most
    is_reached = kernel.figures[Figure.VGPRS] + _SLACK > min(limit, 256) or not has_calls
    return Cap(True, set_by, limit, is_reached, has_calls, threads, waves * (waves > by_block))


def on_nvptx(kernel: KernelFigures, build: Build, ptx: Ptx, plain: Ptx, ptxas_options: Sequence[str]) -> Cap:
    """`plain` is the PTX without the rewrite. Launch bounds and `.maxnreg` both outrank -maxrregcount."""
    threads, blocks = ptx.functions[kernel.name].threads or 0, _directive(ptx, kernel.name, "minnctapersm")
    caps = {SetBy.HARDWARE: 255}
    if threads:
        warps = math.ceil(threads / WARP_THREADS) * max(1, blocks)
        caps[SetBy.RESIDENCY if blocks > 1 else SetBy.BLOCK_SIZE] = most_registers_for(warps)
    if stated := _directive(ptx, kernel.name, "maxnreg"):
        caps[SetBy.ATTRIBUTE if stated == _directive(plain, kernel.name, "maxnreg") else SetBy.TUNING] = stated
    if len(caps) == 1 and (given := [*filter(None, map(MAXRREGCOUNT.fullmatch, ptxas_options))]):
        caps[SetBy.OPTION] = int(given[-1][1])
    set_by = min(caps, key=caps.__getitem__)
    usage = Usage(build.cubin, build.ptxas_log)
    frames = usage.frames | usage.own_frames(kernel.name)
    *callees, _ = callees_first(ptx.graph.callees, [kernel.name])
    saves = any(frames[each].spill_stores for each in callees if each in frames)
    is_reached = kernel.figures[Figure.REGISTERS] + _SLACK > caps[set_by]
    return Cap(False, set_by, caps[set_by], is_reached, saves, threads, blocks)


def _directive(ptx: Ptx, kernel: str, name: str) -> int:
    found = re.search(rf"\.entry\s+{re.escape(kernel)}\s*\([^{{;]*\.{name}\s+(\d{{1,9}})", ptx.code)
    return int(found[1]) if found else 0
