"""The control flow that a run can take."""

from collections.abc import Mapping, Sequence

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function


def successors(terminator: Instruction) -> Sequence[str]:
    """Nothing unwinds, and other terminators end the run."""
    if terminator.opcode == "invoke":
        return terminator.labels[:1]
    return terminator.labels if terminator.opcode in ("br", "switch") else ()


def normal_flow(function: Function) -> tuple[list[Block], Mapping[str, set[str]]]:
    """The blocks that a run can enter, and the predecessors of each among them."""
    by_label = {block.label: block for block in function.blocks}
    blocks = [function.blocks[0]]
    predecessors: dict[str, set[str]] = {blocks[0].label: set()}
    for block in blocks:
        for label in successors(block.instructions[-1]):
            if label not in predecessors:
                blocks.append(by_label[label])
            predecessors.setdefault(label, set()).add(block.label)
    return [block for block in function.blocks if block.label in predecessors], predecessors
