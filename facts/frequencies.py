"""How often each block runs, from loops and branch weights, by the method of Wu and Larus."""

import math
from collections import defaultdict

from promote_dl.facts.catalogue import Rows
from promote_dl.facts.float_bets import FloatBets
from promote_dl.facts.metadata import branch_weights
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.cfg import Cfg
from promote_dl.ir.metadata import Metadata
from promote_dl.ir.module import Function

_ONCE, _MOST = 64, 512 * 64
_UNLIKELY = 0.001
_DEEPEST_LOOP = 8
"""Loops further out than this from the innermost are passed over, so that time stays linear."""


def lower_frequencies(numbering: Numbering, rows: Rows) -> None:
    metadata, limits = numbering.catalogue.module.metadata, numbering.catalogue.limits
    frequencies, unlikely = _estimate(numbering.function, metadata, limits.loop_iterations)
    for block, times in frequencies.items():
        if times * _ONCE >= 1:
            rounded = 1 << round(math.log2(min(times * _ONCE, _MOST)))
            rows["block_frequency"].append((numbering.blocks[block][0], rounded))
    rows["unlikely_block"] += [(numbering.blocks[block][0],) for block in unlikely]


def _estimate(function: Function, metadata: Metadata, loop_iterations: int) -> tuple[dict[int, float], list[int]]:
    """The frequency of each reachable block in one run, by its index; and those that only unlikely edges lead to."""
    cfg, bets = function.cfg, FloatBets(function)
    position = {block: index for index, block in enumerate(cfg.order)}
    loops = loop_bodies(cfg, position)
    innermost = {block: body for body in reversed(loops.values()) for block in body}
    odds = {
        block: _edge_odds(function, block, innermost.get(block), metadata, bets, loop_iterations) for block in cfg.order
    }
    iterations: dict[int, float] = {}

    def spread(blocks: list[int]) -> tuple[dict[int, float], float]:
        """For one run of the first block: how often each runs, and how often control returns to the first."""
        times, again = dict.fromkeys(blocks, 0.0), 0.0
        times[blocks[0]] = 1.0
        for block in blocks:
            times[block] = min(times[block] * iterations.get(block, 1.0), _MOST)
            for successor, share in zip(cfg.successors[block], odds[block], strict=True):
                if successor == blocks[0]:
                    again += times[block] * share
                elif successor in times and position[successor] > position[block]:
                    times[successor] += times[block] * share
        return times, again

    for header, body in loops.items():
        _, again = spread(sorted(body, key=position.__getitem__))
        iterations[header] = 1 / max(1 - again, _ONCE / _MOST)
    usual = {cfg.order[0]}
    for block in cfg.order:
        if block in usual:
            loop = innermost.get(block)
            for successor, share in zip(cfg.successors[block], odds[block], strict=True):
                if share >= _UNLIKELY or (share and loop and successor not in loop):  # A long loop still ends.
                    usual.add(successor)
    return spread(cfg.order)[0], [block for block in cfg.order if block not in usual]


def loop_bodies(cfg: Cfg, position: dict[int, int]) -> dict[int, set[int]]:
    """The blocks of each loop by its header, inner loops first."""
    latches = defaultdict(list)
    for latch, header in cfg.back_edges:
        latches[header].append(latch)
    loops: dict[int, set[int]] = {}
    depths: defaultdict[int, int] = defaultdict(int)
    for header in sorted(latches, key=position.__getitem__, reverse=True):
        body, pending = {header}, latches[header]
        while pending and depths[pending[-1]] < _DEEPEST_LOOP:
            if (block := pending.pop()) not in body and position.get(block, -1) > position[header]:
                body.add(block)
                pending += cfg.predecessors[block]
        if not pending:
            loops[header] = body
            for block in body:
                depths[block] += 1
    return loops


def _edge_odds(
    function: Function, block: int, loop: set[int] | None, metadata: Metadata, bets: FloatBets, loop_iterations: int
) -> list[float]:
    blocks, successors = function.blocks, function.cfg.successors[block]
    if len(successors) < 2:
        return [1.0] * len(successors)
    terminator = blocks[block].instructions[-1]
    profile = terminator.attachment("prof")
    weights = branch_weights(metadata, profile) if profile else bets.weights(terminator)
    if len(weights) != len(successors) or not any(weights):
        staying = max(loop_iterations - 1, 1)
        weights = [staying if loop and each in loop else 1 for each in successors]
        ends = [blocks[each].instructions[-1].opcode == "unreachable" for each in successors]
        if not all(ends):
            weights = [0 if is_end else weight for weight, is_end in zip(weights, ends, strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]
