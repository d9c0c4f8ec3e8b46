"""What a GPU's address spaces, kernels and intrinsics mean to a run."""

import re
from typing import NamedTuple

from promote_dl.facts.metadata import annotations
from promote_dl.ir.attributes import find
from promote_dl.ir.module import Function, Module, Parameter


class Spaces(NamedTuple):
    shared: frozenset[int] = frozenset()
    unexposed: frozenset[int] = frozenset()
    """No other thread can write there: they are constant or private."""
    all_ones_null: frozenset[int] = frozenset()
    """A null that is cast to one of these has every bit set."""


_SPACES = {
    "amdgcn": Spaces(frozenset({2, 3}), frozenset({4, 5, 6}), frozenset({2, 3, 5})),
    "nvptx": Spaces(frozenset({3, 7}), frozenset({4, 5, 101})),
    "spir": Spaces(frozenset({3}), frozenset({0, 2})),
}
_MATHS = re.compile(r"llvm\.(?:nvvm|amdgcn)\.([a-z\d]+(?:\.(?:hi|lo|i2d))?)(?:\.[\w.]+)?|__nv_(\w+)|__ocml_(\w+)_f\d+")
_SYNONYMS = {"ex2": "exp2", "lg2": "log2", "rsq": "rsqrt"}
_IN_OTHER_UNITS = ("llvm.amdgcn.sin.", "llvm.amdgcn.cos.", "llvm.amdgcn.log.")

LOADS = ("llvm.nvvm.ldg.", "llvm.nvvm.ldu.")
IDENTITIES = ("llvm.nvvm.internal.addrspace.wrap", "llvm.nvvm.ptr.")
BARRIERS = ("llvm.amdgcn.s.barrier", "llvm.nvvm.bar")
INTRINSICS = ("llvm.nvvm.", "llvm.amdgcn.", "llvm.spv.")


def spaces(module: Module) -> Spaces:
    return next((each for name, each in _SPACES.items() if module.triple.startswith(name)), Spaces())


def kernels(module: Module) -> set[str]:
    annotated = {name for _, name, key in annotations(module.metadata) if key == "kernel"}
    return annotated | {name for name, function in module.functions.items() if function.convention.endswith("_kernel")}


def is_read_in_place(kernel: Function, parameter: Parameter) -> bool:
    """A back end copies a kernel's `byval` parameter to private memory only if it does more than read it."""
    derived = {parameter.name}
    for index in kernel.cfg.order:
        for each in kernel.blocks[index].instructions:
            if each.opcode == "load" or each.is_debug or derived.isdisjoint(each.uses):
                continue
            if each.opcode in ("getelementptr", "addrspacecast", "bitcast") and each.result:
                derived.add(each.result)
            elif not (each.call and each.call.callee.startswith("@llvm.mem") and each.operands[0].value not in derived):
                return find(parameter.attributes, "nvvm.grid_constant") is not None
    return True


def maths_name(callee: str) -> str | None:
    """What C calls the function that this intrinsic or device library function computes, but for rounding."""
    if callee.startswith(_IN_OTHER_UNITS) or not (match := _MATHS.fullmatch(callee)):
        return None
    name = match[1] or match[2] or match[3]
    return _SYNONYMS.get(name, name)
