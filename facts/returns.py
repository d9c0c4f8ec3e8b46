"""Pointers that every return of a function yields, alone or as fields of a struct."""

from collections import Counter

from promote_dl.facts.catalogue import Rows
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.types import PointerType, StructType

_Carried = dict[int, tuple[tuple[int, int], Instruction]]
"""By field: the pointer, and the instruction that puts it there."""


def lower_returns(numbering: Numbering, rows: Rows) -> set[Instruction]:
    """Returns the instructions that only carry such a pointer out."""
    function = numbering.function
    if not function.return_type.holds_pointer:
        return set()
    returns = [last for block in function.blocks if (last := block.instructions[-1]).opcode == "ret"]
    if isinstance(function.return_type, PointerType):
        carried: list[_Carried] = [{0: (numbering.pointer(each.operands[0]), each)} for each in returns]
        rows["returns_pointer"] += [(function.name, *each[0][0]) for each in carried]
    elif isinstance(function.return_type, StructType):
        uses = Counter(name for _, each in numbering.instructions if each.opcode != "ret" for name in each.uses)
        uses.update({each.operands[0].value for each in returns})
        carried = [_inserted_pointers(numbering, each, uses) for each in returns]
    else:
        return set()
    carriers: set[Instruction] = set()
    for field, (pointer, _) in carried[0].items() if carried else ():
        if all(field in each and each[field][0] == pointer for each in carried):
            rows["always_returns"].append((function.name, field, *pointer))
            carriers.update(each[field][1] for each in carried)
    return carriers


def _inserted_pointers(numbering: Numbering, ret: Instruction, uses: Counter[str]) -> _Carried:
    """Follow the chain of insertvalues for as long as nothing else can see the struct."""
    found: _Carried = {}
    value = ret.operands[0].value
    while (link := numbering.definition(value)) and link.opcode == "insertvalue" and uses[value] == 1:
        aggregate, member = link.operands
        if len(link.indices) == 1 and isinstance(member.type, PointerType):
            found.setdefault(link.indices[0], (numbering.pointer(member), link))
        value = aggregate.value
    return found
