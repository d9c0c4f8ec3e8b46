"""Where following pointers must stop, because one may point into too many objects.

    %p1 = select i1 %c1, ptr %s1, ptr %s0
    %p2 = select i1 %c2, ptr %s2, ptr %p1       ; and so on: n slots would take n * n / 2 rows of `based_on`

The facts state such a pointer as unknown, and its inputs as escaping.
"""

from promote_dl.cycles import components
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Parameter
from promote_dl.ir.types import PointerType

MOST_ORIGINS = 64


def inputs(numbering: Numbering, number: int) -> list[Operand] | None:
    """The pointers that this one may be computed from. A call may return any of its arguments."""
    instruction = numbering.catalogue.entities[number]
    if isinstance(instruction, Instruction) and instruction.opcode == "extractvalue":
        instruction = numbering.definition(instruction.operands[0].value) or instruction
    if not isinstance(instruction, Instruction):
        return None
    if not instruction.call and instruction.opcode not in ("getelementptr", "phi", "select"):
        return None
    return [each for each in instruction.operands if isinstance(each.type, PointerType)]


def is_origin(numbering: Numbering, number: int) -> bool:
    entity = numbering.catalogue.entities[number]
    return isinstance(entity, Parameter) or (isinstance(entity, Instruction) and entity.opcode == "alloca")


def with_too_many_origins(numbering: Numbering) -> set[int]:
    """The numbers of such phis, selects and calls."""
    if len(numbering.values) <= MOST_ORIGINS:
        return set()
    origins = {number: {number} for number in numbering.values.values() if is_origin(numbering, number)}
    if len(origins) <= MOST_ORIGINS:
        return set()
    pointers = {
        number: each for number, each in numbering.reachable_instructions() if isinstance(each.type, PointerType)
    }
    bases = {number: _bases(numbering, number, each) for number, each in pointers.items() if number not in origins}
    found: set[int] = set()
    for group in components(bases):
        reached = {origin for number in group for base in bases[number] for origin in origins.get(base, ())}
        if len(reached) <= MOST_ORIGINS:
            origins.update(dict.fromkeys(group, reached))
        else:
            found.update(each for each in group if pointers[each].opcode not in ("getelementptr", "extractvalue"))
    return found


def _bases(numbering: Numbering, number: int, instruction: Instruction) -> list[int]:
    operands = inputs(numbering, number) or []
    if instruction.call:
        callee = numbering.catalogue.module.by_reference.get(instruction.call.callee)
        if not callee or not callee.is_definition:
            return []
        pairs = zip(callee.parameters, instruction.operands, strict=False)
        operands = [argument for parameter, argument in pairs if "returned" in parameter.attributes] or operands
    return [numbering.pointer(each)[0] for each in operands if isinstance(each.type, PointerType)]
