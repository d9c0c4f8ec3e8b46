"""Replace a computed address by the constant offset that it always has."""

from collections.abc import Mapping

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.opcodes import COMPUTATIONS
from promote_dl.rewriter.builder import Builder


def fix_offsets(builder: Builder, offsets: Mapping[Instruction, int]) -> None:
    body = builder.body
    definitions = {each.result: each for block in body.function.blocks for each in block.instructions}
    maybe_dead: list[str] = []
    for index in body.cfg.order:
        items, body.blocks[index] = body.blocks[index], []
        for item in items:
            if isinstance(item, Instruction) and item in offsets and item.result:
                builder.stand_for(item, body.blocks[index])
                body.replaced[item.result] = builder.address(body.operand(item, 0), offsets[item]).value
                maybe_dead += (operand.value for operand in item.operands[1:])
            else:
                body.blocks[index].append(item)
    while maybe_dead:
        name = maybe_dead.pop()
        definition = definitions.get(name)
        if definition and name not in body.optional and _is_removable(definition):
            body.optional[name] = definition
            maybe_dead += definition.uses


def _is_removable(instruction: Instruction) -> bool:
    if instruction.opcode == "load":
        return instruction.flags.isdisjoint(("volatile", "atomic"))
    return instruction.opcode in COMPUTATIONS
