"""The calls that a back end can turn into jumps."""

from promote_dl.facts.catalogue import Rows
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function


def lower_tail_calls(numbering: Numbering, rows: Rows) -> None:
    function, entities = numbering.function, numbering.catalogue.entities
    for number, name, _ in rows["callee"]:
        call, callee = entities[int(number)], numbering.catalogue.module.functions.get(str(name))
        assert isinstance(call, Instruction)
        if callee and callee.is_definition and call.opcode == "call" and call.flags.isdisjoint(("musttail", "notail")):
            rows["markable_call"].append((number, "tail" if "tail" in call.flags else "none"))
    for index, span in enumerate(numbering.blocks):
        last = entities[span[-2]]
        if isinstance(last, Instruction) and "tail" in last.shape.flags:
            block = function.blocks[index]
            *between, terminator = block.instructions[block.instructions.index(last) + 1 :]
            if all(map(_emits_no_code, between)) and _only_returns(function, index, terminator):
                rows["tail_marker"].append((span[-2], "tail"))


def _only_returns(function: Function, index: int, terminator: Instruction) -> bool:
    if terminator.opcode == "br" and len(terminator.labels) == 1:
        block = function.blocks[function.cfg.successors[index][0]]
        terminator = next(each for each in block.instructions if not _emits_no_code(each))
    return terminator.opcode == "ret"


def _emits_no_code(instruction: Instruction) -> bool:
    return instruction.opcode == "phi" or "@llvm.lifetime." in instruction.text or instruction.is_debug
