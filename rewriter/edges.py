"""Changes to a function's control flow that come before its instructions are rewritten."""

from collections.abc import Container

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function, Module
from promote_dl.rewriter.body import local_names, location, suffixed


def without_unreachable_code(module: Module, function: Function) -> Function:
    """Dominance says nothing there, and a value may even be defined by itself."""
    if len(function.cfg.order) == len(function.blocks):
        return function
    reachable = {function.blocks[index].label for index in function.cfg.order}
    dead = [block for block in function.blocks if block.label not in reachable]
    lost = {each.result: "poison" for block in dead for each in block.instructions if each.result}
    blocks = []
    for block in function.blocks:
        if block.label in reachable:
            kept = (_with_edges_from(module, each, reachable).substituted(lost) for each in block.instructions)
            blocks.append(Block(block.label, tuple(kept), block.line))
        elif function.name in module.block_addressed:
            blocks.append(Block(block.label, (module.instruction("unreachable", block.instructions[-1]),), block.line))
    return function.replace(blocks=tuple(blocks))


def _with_edges_from(module: Module, phi: Instruction, labels: Container[str]) -> Instruction:
    if phi.opcode != "phi" or all(label in labels for label in phi.labels):
        return phi
    edges = [
        f"[ {value.value}, {label} ]" for value, label in zip(phi.operands, phi.labels, strict=True) if label in labels
    ]
    head = " ".join([f"{phi.result} = phi", *sorted(phi.flags), str(phi.type)])
    metadata = "".join(f", !{kind} {node}" for kind, node in phi.metadata.items())
    return module.instruction(f"{head} {', '.join(edges)}{metadata}", phi)


def split_normal_edges(
    module: Module, function: Function, invokes: Container[Instruction]
) -> tuple[Function, dict[Instruction, Instruction]]:
    """Put a block for the results of each invoke right after it. Also gives the invoke that each new one replaces."""
    taken = local_names(function)
    blocks = []
    replaces = {}
    relabelled: dict[str, dict[str, str]] = {}
    for block in function.blocks:
        invoke = block.instructions[-1]
        if invoke not in invokes:
            blocks.append(block)
            continue
        label, normal = suffixed(block.label, "returned"), invoke.labels[0]
        while label in taken:
            label = suffixed(label, "again")
        taken.add(label)
        redirected = invoke.substituted({normal: label})
        replaces[redirected] = invoke
        relabelled.setdefault(normal, {})[block.label] = label
        branch = module.instruction(f"br label {normal}{location(invoke)}", invoke)
        blocks += [
            Block(block.label, (*block.instructions[:-1], redirected), block.line),
            Block(label, (branch,), invoke.line),
        ]
    for index, block in enumerate(blocks):
        if labels := relabelled.get(block.label):
            instructions = (each.substituted(labels) if each.opcode == "phi" else each for each in block.instructions)
            blocks[index] = Block(block.label, tuple(instructions), block.line)
    return function.replace(blocks=tuple(blocks)), replaces
