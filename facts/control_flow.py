"""Facts about blocks: edges, dominance and cycles."""

from collections import Counter

from promote_dl.facts.catalogue import Rows
from promote_dl.facts.metadata import loop_must_progress
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.cfg import Cfg

_UNWINDERS = ("resume", "cleanupret", "catchswitch")


def lower_control_flow(numbering: Numbering, rows: Rows) -> None:
    function, spans = numbering.function, numbering.blocks
    name = function.name
    rows["entry"].append((name, spans[0].start))
    for block, span in zip(function.blocks, spans, strict=True):
        rows["block"].append((span.start, name, span[-1]))
        rows["instruction"] += [(number, span.start, name) for number in span[1:]]
        terminator = block.instructions[-1]
        if terminator.opcode == "ret":
            rows["leaves"].append((span[-1], name, "returns"))
        elif terminator.opcode in _UNWINDERS and (terminator.opcode == "resume" or "to caller" in terminator.text):
            rows["leaves"].append((span[-1], name, "unwinds"))
    if len(spans) > 1:
        _lower_graph(numbering, rows)


def _lower_graph(numbering: Numbering, rows: Rows) -> None:
    cfg, spans, blocks = Cfg(numbering.function), numbering.blocks, numbering.function.blocks
    for index, span in enumerate(spans):
        rows["edge"] += [(span.start, spans[successor].start) for successor in cfg.successors[index]]
        rows["frontier"] += [(span.start, spans[join].start) for join in cfg.frontier[index]]
        if (dominator := cfg.idom[index]) is not None:
            rows["immediate_dominator"].append((span.start, spans[dominator].start))
        if blocks[index].instructions[-1].opcode == "invoke":
            rows["unwinds_to"].append((span[-1], spans[cfg.successors[index][1]].start))
    latches = [latch for latch, _ in cfg.back_edges]
    for latch in latches:
        rows["back_edge"].append((spans[latch][-1],))
    # A latch of two loops has one node of loop metadata, and it is not clear whose.
    for latch in _only_once(latches):
        loop = blocks[latch].instructions[-1].metadata.get("llvm.loop")
        if loop and loop_must_progress(numbering.catalogue.module.metadata, loop):
            rows["loop_must_progress"].append((spans[latch][-1],))


def _only_once(items: list[int]) -> list[int]:
    return [item for item, count in Counter(items).items() if count == 1]
