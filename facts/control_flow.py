"""Facts about blocks: edges, dominance and cycles."""

from collections import Counter

from promote_dl.facts.catalogue import Rows
from promote_dl.facts.metadata import loop_must_progress
from promote_dl.facts.numbering import Numbering

_UNWINDERS = ("resume", "cleanupret", "catchswitch")


def lower_control_flow(numbering: Numbering, rows: Rows) -> None:
    function, spans = numbering.function, numbering.blocks
    name = function.name
    rows["entry"].append((name, spans[0][0]))
    blocks, instructions = rows["block"], rows["instruction"]
    for block, span in zip(function.blocks, spans, strict=True):
        first, last = span.start, span.stop - 1
        blocks.append((first, name, last))
        for number in range(first + 1, last + 1):
            instructions.append((number, first, name))
        terminator = block.instructions[-1]
        if terminator.opcode == "ret":
            rows["leaves"].append((last, name, "returns"))
        elif terminator.opcode in _UNWINDERS and (terminator.opcode == "resume" or "to caller" in terminator.text):
            rows["leaves"].append((last, name, "unwinds"))
    if len(spans) > 1:
        _lower_graph(numbering, rows)


def _lower_graph(numbering: Numbering, rows: Rows) -> None:
    cfg, spans, blocks = numbering.function.cfg, numbering.blocks, numbering.function.blocks
    starts = [span[0] for span in spans]
    rows["edge"] += [(start, starts[to]) for start, ends in zip(starts, cfg.successors, strict=True) for to in ends]
    rows["frontier"] += [(start, starts[to]) for start, ends in zip(starts, cfg.frontier, strict=True) for to in ends]
    for index, dominator in enumerate(cfg.idom):
        if dominator is not None:
            rows["immediate_dominator"].append((starts[index], starts[dominator]))
        if blocks[index].instructions[-1].opcode == "invoke":
            rows["unwinds_to"].append((spans[index][-1], starts[cfg.successors[index][1]]))
    latches = [latch for latch, _ in cfg.back_edges]
    if not latches:
        return
    for latch in latches:
        rows["back_edge"].append((spans[latch][-1],))
    # A latch that closes two loops has one `!llvm.loop` node, which might describe either, so it is not used.
    for latch in _only_once(latches):
        loop = blocks[latch].instructions[-1].attachment("llvm.loop")
        if loop and loop_must_progress(numbering.catalogue.module.metadata, loop):
            rows["loop_must_progress"].append((spans[latch][-1],))


def _only_once(items: list[int]) -> list[int]:
    return [item for item, count in Counter(items).items() if count == 1]
