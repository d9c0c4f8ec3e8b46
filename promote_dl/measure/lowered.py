"""The allocas and calls of a function, in the IR as the back end's own passes left it."""

from collections.abc import Iterator
from typing import NamedTuple

from promote_dl.backend.call_graph import CallGraph, Node
from promote_dl.backend.figures import Growth
from promote_dl.ir import attributes
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import global_names, plain_name

OPENMP_RUNTIME = "__kmpc_"
"""How the names of its routines start."""


class Alloca(NamedTuple):
    name: str
    bytes: int | None
    """None if it is allocated at run time."""


class Copy(NamedTuple):
    """What a call makes of a `byval` argument."""

    callee: str | None
    parameter: str
    bytes: int


def allocas(module: Module, function: Function) -> Iterator[Alloca]:
    for block in function.blocks:
        for each in block.instructions:
            if each.opcode == "alloca":
                count = integer(each.operands[0].value) if each.operands else 1
                size = module.layout.alloc_size(each.element_type) if each.element_type else None
                is_static = block is function.blocks[0] and "inalloca" not in each.flags
                # LLVM gives an empty object one byte, so that it has an address of its own.
                total = max(count * size, 1) if is_static and count is not None and size is not None else None
                yield Alloca(each.result or "", total)


def indexed_vectors(module: Module, function: Function) -> Iterator[tuple[Instruction, int]]:
    """Accesses to a lane that is chosen at run time, with the vector's bytes. They may go through the stack."""
    for each in (each for block in function.blocks for each in block.instructions):
        is_on_lane = each.opcode in ("extractelement", "insertelement")
        if is_on_lane and each.operands[-1].value.startswith("%"):
            yield each, module.layout.alloc_size(each.operands[0].type) or 0


def calls(function: Function) -> Iterator[Instruction]:
    """But for those of intrinsics and inline assembly."""
    instructions = (each for block in function.blocks for each in block.instructions)
    return (each for each in instructions if each.call and not each.call.callee.startswith(("@llvm.", "asm")))


def widest_copies(module: Module, function: Function) -> list[Copy]:
    """Those of the call that copies the most. All of a function's calls use the same area."""
    each_calls = (list(_copies(module, call)) for call in calls(function))
    return max(each_calls, key=lambda copies: sum(each.bytes for each in copies), default=[])


def call_graph(module: Module) -> CallGraph:
    return CallGraph({name: _node(module, each) for name, each in module.functions.items() if each.is_definition})


def parallel_regions(module: Module, function: Function) -> Iterator[str]:
    """The functions that it hands to OpenMP's runtime to be called, where the module lacks that runtime's code."""
    for call in calls(function):
        callee = module.functions.get(_callee_name(module, call) or "")
        if callee and callee.name.startswith(OPENMP_RUNTIME) and not callee.is_definition:
            named = (plain_name(name) for operand in call.operands for name in global_names(operand.value))
            yield from (name for name in named if name in module.functions and module.functions[name].is_definition)


def _copies(module: Module, call: Instruction) -> Iterator[Copy]:
    callee = module.functions.get(_callee_name(module, call) or "")
    names = [each.name for each in callee.parameters] if callee else []
    for index, operand in enumerate(call.operands):
        if type_ := attributes.find(operand.attributes, "byval"):
            size = module.layout.alloc_size(module.parse_type(type_)) or 0
            yield Copy(callee.name if callee else None, names[index] if index < len(names) else "", size)


def _node(module: Module, function: Function) -> Node:
    targets = dict.fromkeys(_callee_name(module, each) for each in calls(function))
    growth = [Growth.INDIRECT_CALL] * (None in targets)
    growth += [Growth.DYNAMIC_ALLOCA] * any(each.bytes is None for each in allocas(module, function))
    return Node(tuple(filter(None, targets)), tuple(growth))


def _callee_name(module: Module, instruction: Instruction) -> str | None:
    """None for a call through a pointer."""
    assert instruction.call
    named = global_names(instruction.call.callee)
    if named and (alias := module.aliases.get(plain_name(named[0]))):
        named = alias.globals
    return plain_name(named[0]) if named else None
