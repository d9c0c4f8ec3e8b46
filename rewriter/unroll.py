"""Ask LLVM's optimiser to unroll loops completely, as `#pragma unroll` does."""

import re
from collections.abc import Collection, Mapping

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Module

_ABOUT_UNROLLING = re.compile(r'!\s*\{\s*!\s*"llvm\.loop\.unroll\.')


def mark_for_unrolling(module: Module, latches: Mapping[str, Collection[Instruction]]) -> Module:
    """By function, the branches that close the loops. Each gets a node of its own, since inlined loops share one."""
    nodes: dict[str, str] = {}

    def marked(latch: Instruction) -> Instruction:
        old, new = latch.attachment("llvm.loop"), f"!{module.metadata.next_number + len(nodes)}"
        properties = module.metadata.node(old).items[1:] if old else []
        kept = [each for each in properties if not _ABOUT_UNROLLING.match(module.metadata.text(each))]
        nodes[new] = "distinct !{" + ", ".join([new, *kept, '!{!"llvm.loop.unroll.full"}']) + "}"
        text = re.sub(rf",\s*!llvm\.loop\s*{re.escape(old)}", "", latch.text) if old else latch.text
        return module.instruction(f"{text}, !llvm.loop {new}", latch)

    def with_mark(block: Block) -> Block:
        return Block(block.label, (*block.instructions[:-1], marked(block.instructions[-1])), block.line)

    functions = {}
    for name, branches in sorted(latches.items()):
        function = module.functions[name]
        blocks = (with_mark(each) if each.instructions[-1] in branches else each for each in function.blocks)
        functions[name] = [function.with_instructions(tuple(blocks))]
    return module.replace(functions, metadata=nodes) if functions else module
