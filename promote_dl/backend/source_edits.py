"""What a small edit of a kernel's source does to the IR that the bundled LLVM's clang makes of it.

The text itself is edited, since printing a function anew would lose the order of its values' uses.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from promote_dl.backend import subsets
from promote_dl.backend.figures import Build
from promote_dl.backend.layouts import layouts
from promote_dl.backend.occupancy import WARP_THREADS, most_registers_for
from promote_dl.backend.register_caps import GROUP_SIZE, ROOMY_BLOCK, WAVES, Cap, SetBy
from promote_dl.ir import attributes
from promote_dl.ir.module import Module
from promote_dl.ir.names import cloned_from
from promote_dl.ir.types import ArrayType, VectorType

SPILL_TO_SHARED_MEMORY = r'asm volatile(".pragma \"enable_smem_spilling\";");'
_SPILL_TO_SHARED_MEMORY = r'  call void asm sideeffect ".pragma \22enable_smem_spilling\22;", ""() convergent nounwind'
_FIRST_PTXAS_TO_SPILL_TO_SHARED = 13
_DYNAMIC_SHARED_MEMORY = re.compile(r"^\.extern \.shared .*?([\w$]+)\[\]", re.MULTILINE)
_MOST_BLOCKS = 32
_LARGEST_PROMOTED_BYTES = 128
"""By default, LLVM makes a vector of an array of up to 32 registers."""

Attributes = Mapping[str, Mapping[str, str | None]]
"""By function, each string attribute's new value, or None to drop it."""


class LaunchBounds(NamedTuple):
    spelling: str
    threads: int
    changes: Attributes
    reach_callees: bool = False

    def is_like_source(self, module: Module, trial: Build) -> bool:
        """Not if a small array has left memory. Given the bounds, clang might have made a vector of it earlier."""
        if not self.reach_callees:
            return True
        code = (each for name in self.changes for block in module.functions[name].blocks for each in block.instructions)
        types = (each.element_type for each in code if each.opcode == "alloca")
        sizes = (module.layout.alloc_size(each) or 0 for each in types if isinstance(each, ArrayType | VectorType))
        frames = layouts(trial.compiled.remarks if trial.compiled else "")
        objects = (
            each for name, frame in frames.items() if cloned_from(name) in self.changes for each in frame.objects
        )
        in_memory = Counter(each.bytes for each in objects if each.type == "Variable")
        return Counter(size for size in sizes if size <= _LARGEST_PROMOTED_BYTES) <= in_memory


def looser_bounds(module: Module, kernel: str, cap: Cap, spilled_bytes: int) -> LaunchBounds | None:
    """Launch bounds that allow more registers. None if there are none whose effect on the IR is known."""
    if cap.is_amdgpu:
        is_hip = any(name.startswith("__hip_cuid_") for name in module.variables)
        if not is_hip or cap.set_by not in (SetBy.BLOCK_SIZE, SetBy.RESIDENCY):
            return None
        # LLVM hands the bounds on to internal callees, if all the kernels that reach them have the same.
        bounded = (each.name for each in subsets.mentioned_from(module, [kernel]) if each.is_local)
        threads = min(cap.threads, ROOMY_BLOCK)
        changes: Attributes = {name: {GROUP_SIZE: f"1,{threads}", WAVES: None} for name in (kernel, *bounded)}
        return LaunchBounds(f"__launch_bounds__({threads})", threads, changes, reach_callees=True)
    if cap.set_by is not SetBy.RESIDENCY:  # For NVPTX the optimiser reads the threads, so only the blocks may change.
        return None
    needed, warps = cap.registers + spilled_bytes // 4, -(-cap.threads // WARP_THREADS)
    roomy = (
        count for count in range(1, min(cap.residency, _MOST_BLOCKS)) if most_registers_for(count * warps) >= needed
    )
    blocks = max(roomy, default=1)
    changes = {kernel: {"nvvm.minctasm": str(blocks)}}
    return LaunchBounds(f"__launch_bounds__({cap.threads}, {blocks})", cap.threads, changes)


def with_bounds(module: Module, text: str, bounds: Iterable[LaunchBounds]) -> str:
    lines = text.split("\n")
    for name, values in {name: values for each in bounds for name, values in each.changes.items()}.items():
        function = module.functions[name]
        words = [each for each in module.expand(function.attributes) if attributes.split(each)[0] not in values]
        words += [f'"{key}"="{value}"' for key, value in values.items() if value is not None]
        before, written, after = lines[function.line - 1].rpartition(" " + " ".join(function.attributes))
        lines[function.line - 1] = f"{before} {' '.join(words)} {after}" if written else after
    return "\n".join(lines)


def may_spill_to_shared_memory(module: Module, build: Build, kernels: Iterable[str]) -> list[str]:
    """ptxas does this only in a whole program, and not for a kernel that has dynamic shared memory."""
    version = re.search(r"ptxas (\d+)", build.back_end)
    if not version or int(version[1]) < _FIRST_PTXAS_TO_SPILL_TO_SHARED or build.is_relocatable or not build.compiled:
        return []
    dynamic = {f"@{each}" for each in _DYNAMIC_SHARED_MEMORY.findall(build.compiled.assembly)}
    return [
        name for name in kernels if all(dynamic.isdisjoint(f.globals) for f in subsets.mentioned_from(module, [name]))
    ]


def spilling_to_shared_memory(module: Module, text: str, kernels: Iterable[str]) -> str:
    """With the pragma as each kernel's first statement."""
    lines = text.split("\n")
    for name in kernels:
        first = next(each for each in module.functions[name].blocks[0].instructions if each.opcode != "alloca")
        lines[first.line - 1] = f"{_SPILL_TO_SHARED_MEMORY}\n{lines[first.line - 1]}"
    return "\n".join(lines)
