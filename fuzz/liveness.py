"""Which values a module may go on to use, and which it only hands from function to function."""

from collections import defaultdict
from collections.abc import Iterator

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module
from promote_dl.ir.types import StructType, Type

_RESULT = "result"

Part = tuple[str, str, int]
"""A function, a value in it, and a field of that value. What is no struct has only the field 0."""


def live_parts(module: Module) -> set[Part]:
    sources: defaultdict[Part | None, list[Part]] = defaultdict(list)
    for function in module.functions.values():
        for block in function.blocks:
            for each in block.instructions:
                for source, target in _flows(module, function, each):
                    sources[target].append(source)
        if not function.is_local or function.reference in module.mentioned_outside_functions:
            sources[None] += ((function.name, _RESULT, field) for field in _fields(function.return_type))
    live, pending = set(), sources[None]
    while pending:
        if (part := pending.pop()) not in live:
            live.add(part)
            pending += sources[part]
    return live


def _fields(type_: Type) -> range:
    return range(len(type_.fields or ()) if isinstance(type_, StructType) else 1)


def _flows(module: Module, function: Function, each: Instruction) -> Iterator[tuple[Part, Part | None]]:
    """Where it hands each value on to. None stands for a real use."""
    here, result = function.name, each.result or ""
    callee = module.by_reference.get(each.call.callee) if each.call else None
    parameters = callee.parameters if callee and callee.is_definition else ()
    if callee:
        yield from (((callee.name, _RESULT, field), (here, result, field)) for field in _fields(each.type))
    for index, (type_, value, _) in enumerate(() if each.is_debug else each.operands):
        is_flat = isinstance(each.operands[0].type, StructType) and not isinstance(each.operands[-1].type, StructType)
        for field in _fields(type_):
            source = here, value, field
            if each.opcode in ("phi", "ret"):
                yield source, (here, result or _RESULT, field)
            elif callee and index < len(parameters):
                yield source, (callee.name, parameters[index].name, field)
            elif each.opcode == "extractvalue" and isinstance(type_, StructType):
                yield from [(source, (here, result, to)) for to in _fields(each.type) if field == each.indices[0]]
            elif each.opcode == "insertvalue" and is_flat:
                yield source, (here, result, each.indices[0] if index else field)
            else:
                yield source, None
