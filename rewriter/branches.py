"""Branch round the loads and stores of real memory that may run only under a condition.

%v = load i32, ptr %p     ; if %c      =>      br i1 %c, label %then, label %end
                                               ...
                                               %v = phi i32 [ %v.then, %then ], [ poison, %before ]
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block
from promote_dl.rewriter.body import Body, location

_AT_THE_TOP = ("phi", "landingpad", "catchpad", "cleanuppad")
_TOKENS = ("@llvm.experimental.convergence.entry", "@llvm.experimental.convergence.loop")


def with_branches(body: Body, blocks: Sequence[Block]) -> tuple[Block, ...]:
    """`blocks` are those that the body has finished."""
    return with_split_blocks(blocks, partial(_split, body))


def with_split_blocks(blocks: Sequence[Block], split: Callable[[Block], list[Block]]) -> tuple[Block, ...]:
    """Of the blocks that `split` makes of one, the first has its label and the last its terminator."""
    entry = blocks[0]
    # An alloca outside the first block would be allocated at run time.
    blocks = [Block(entry.label, tuple(sorted(entry.instructions, key=_is_not_static)), entry.line), *blocks[1:]]
    parts = [split(Block(each.label, _with_token_first(each.instructions), each.line)) for each in blocks]
    last_labels = {own[0].label: own[-1].label for own in parts if len(own) > 1}
    result = []
    for first, *others in parts:
        relabelled = (each.substituted(last_labels) if each.opcode == "phi" else each for each in first.instructions)
        result += [Block(first.label, tuple(relabelled), first.line), *others]
    return tuple(result)


def _is_not_static(instruction: Instruction) -> bool:
    if instruction.opcode != "alloca" or "inalloca" in instruction.flags:
        return True
    return any(integer(count.value) is None for count in instruction.operands)


def _with_token_first(instructions: tuple[Instruction, ...]) -> tuple[Instruction, ...]:
    """The convergence token of a function or a loop must stay in its first block. No convergent call precedes it."""
    if not any(map(_is_token, instructions)):
        return instructions
    return tuple(sorted(instructions, key=lambda each: (each.opcode not in _AT_THE_TOP, not _is_token(each))))


def _is_token(instruction: Instruction) -> bool:
    return instruction.call is not None and instruction.call.callee in _TOKENS


def _split(body: Body, block: Block) -> list[Block]:
    blocks, label, before = [], block.label, []
    for guard, group in groupby(block.instructions, key=body.guards.get):
        run = list(group)
        if guard is None:
            before += run
            continue
        then, end = body.fresh(block.label, "then"), body.fresh(block.label, "end")
        names = {each.result: body.fresh(each.result, "then") for each in run if each.result}
        inside = [each.substituted(names, names.get(each.result or "")) for each in run]
        before.append(_beside(body, run[0], f"br i1 {guard}, label {then}, label {end}"))
        inside.append(_beside(body, run[0], f"br label {end}"))
        blocks += [Block(label, tuple(before), block.line), Block(then, tuple(inside), block.line)]
        before = [
            _beside(body, each, f"{name} = phi {each.type} [ {names[name]}, {then} ], [ poison, {label} ]")
            for each in run
            if each.opcode == "load" and (name := each.result)
        ]
        label = end
    return [*blocks, Block(label, tuple(before), block.line)]


def _beside(body: Body, instruction: Instruction, text: str) -> Instruction:
    return body.module.instruction(text + location(instruction), instruction)
