"""The values that have no address in the IR, and that a back end may still send through the stack."""

from collections import Counter

from promote_dl.facts.catalogue import Rows
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.constants import UNDEFINED, integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function

_OPCODES = frozenset(("select", "extractvalue", "extractelement", "insertelement"))


def lower_unaddressed_values(numbering: Numbering, rows: Rows) -> None:
    function, catalogue = numbering.function, numbering.catalogue
    blocks = map(function.blocks.__getitem__, function.cfg.order)
    found = [each for block in blocks for each in block.instructions if each.opcode in _OPCODES]

    def number(instruction: Instruction) -> int:
        return numbering.values.get(instruction.result or "") or catalogue.number([instruction], function)

    for each in found:
        if each.opcode.endswith("element") and _is_variable(each.operands[-1].value):
            rows["indexes_lane"].append((number(each), function.name, catalogue.type(each.operands[0].type)))
    for select, position in _selects_of_parameters(function, found) if found else ():
        rows["selects_parameters"].append((number(select), function.name, position))


def _is_variable(index: str) -> bool:
    return integer(index) is None and index not in UNDEFINED


def _selects_of_parameters(function: Function, instructions: list[Instruction]) -> list[tuple[Instruction, int]]:
    positions = {each.name: position for position, each in enumerate(function.parameters)}
    selects = []
    for each in instructions:
        if each.opcode == "extractvalue" and each.result and each.operands[0].value in positions:
            positions[each.result] = positions[each.operands[0].value]
        elif each.opcode == "select" and each.operands[1].value in positions and each.operands[2].value in positions:
            selects.append(each)
    if not selects:
        return []
    code = (each for block in function.blocks for each in block.instructions if not each.is_debug)
    uses = Counter(name for each in code for name in each.uses)
    return [
        (each, positions[each.operands[1].value])
        for each in selects
        if each.result and all(uses[arm.value] == 1 for arm in each.operands[1:])
    ]
