"""How many registers hold live values, in each function and during each call. It is costly, so the rules ask for it."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import takewhile
from typing import Any, NamedTuple

from promote_dl.cycles import components
from promote_dl.facts.catalogue import Catalogue, Row
from promote_dl.ir.address import Addresses
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module
from promote_dl.ir.types import IntType, PointerType, Type

_BOOLEAN = IntType(1).spelling
_REGISTER_BYTES = 4


class _Liveness(NamedTuple):
    peak: int
    across: dict[Instruction, int]
    """By call."""


_Code = Sequence[Sequence[tuple[Instruction, tuple[str, ...]]]]
"""By block: what follows the phis, backwards, with the values that each instruction uses."""


class Pressure:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._registers = cache(self._type_registers)
        self._liveness = cache(self._function_liveness)

    def facts(self, module: Module, calls: Mapping[Function, Sequence[Any]]) -> dict[str, list[Row]]:
        """`calls` has each function's rows of `callee`. A recursive call adds nothing."""
        entities: Sequence[Any] = self._catalogue.entities
        functions = {name: each for name, each in module.functions.items() if each.is_definition}
        callees = {name: [callee for _, callee, _ in calls[each]] for name, each in functions.items()}
        order = [functions[name] for component in components(callees) for name in component]
        needed: dict[str, int] = {}
        unrelated: dict[str, int] = {}
        for function in order:
            for totals, (peak, across) in zip((needed, unrelated), self._liveness(function), strict=True):
                inner = (across.get(entities[call], 0) + totals.get(callee, 0) for call, callee, _ in calls[function])
                totals[function.name] = max([peak, *inner])
        during: list[Row] = []
        in_callers: dict[str, int] = {}
        for function in reversed(order):
            across = self._liveness(function)[0].across
            for call, callee, _ in calls[function]:
                live = in_callers.get(function.name, 0) + across.get(entities[call], 0)
                in_callers[callee] = max(in_callers.get(callee, 0), live)
                during.append((call, live, unrelated.get(callee, 0)))
        return {"registers_needed": list(needed.items()), "registers_at_call": during}

    def _type_registers(self, type_: Type) -> int:
        """A GPU keeps a condition in a mask or a predicate."""
        size = self._catalogue.module.layout.store_size(type_)
        return -(-size // _REGISTER_BYTES) if size and type_.spelling != _BOOLEAN else 0

    def _function_liveness(self, function: Function) -> tuple[_Liveness, _Liveness]:
        """Of all values, and of those that a promotion would not turn into arguments and results."""
        widths = {each.name: self._registers(each.type) for each in function.parameters}
        parameters, addresses, moved = set(widths), Addresses(self._catalogue.module, function), {}
        for each in (each for block in function.blocks for each in block.instructions):
            if each.result and each.opcode != "alloca":  # The address of a slot is an offset in the frame.
                widths[each.result] = self._registers(each.type)
            if each.opcode in ("load", "store") and self._may_be_slot(each.operands[-1].type):
                base, _ = addresses.resolve(each.operands[-1].value)
                if base in parameters:
                    moved[each.result or each.operands[0].value] = 0
        code = [
            [(each, each.uses) for each in reversed(block.instructions) if each.opcode != "phi" and not each.is_debug]
            for block in function.blocks
        ]
        live_out = _live_out(function, code, widths)
        whole = _walk(function, code, live_out, widths)
        return whole, _walk(function, code, live_out, widths | moved) if moved else whole

    def _may_be_slot(self, pointer: Type) -> bool:
        return isinstance(pointer, PointerType) and pointer.space in (0, self._catalogue.module.layout.alloca_space)


def _walk(function: Function, code: _Code, live_out: Sequence[set[str]], widths: Mapping[str, int]) -> _Liveness:
    """Each block backwards, from the values that are live at its end."""
    peak, across = 0, {}
    for index in function.cfg.order:
        live = live_out[index].copy()
        count = sum(map(widths.__getitem__, live))
        for each, uses in code[index]:
            if count > peak:
                peak = count
            if (result := each.result) and result in live:
                live.remove(result)
                count -= widths[result]
            if each.call:
                across[each] = count
            for used in uses:
                if used not in live and used in widths:
                    live.add(used)
                    count += widths[used]
        peak = max(peak, count)
    return _Liveness(peak, across)


def _live_out(function: Function, code: _Code, widths: Mapping[str, int]) -> list[set[str]]:
    """For each block. From each use, a value is live back to its definition."""
    blocks, predecessors = function.blocks, function.cfg.predecessors
    numbers = {block.label: index for index, block in enumerate(blocks)}
    homes = {each.result: index for index, block in enumerate(blocks) for each in block.instructions}
    live_out: list[set[str]] = [set() for _ in blocks]

    def reach(value: str, ends: list[int]) -> None:
        home = homes.get(value)
        while ends:
            if value not in live_out[block := ends.pop()]:
                live_out[block].add(value)
                if block != home:
                    ends += predecessors[block]

    for index, block in enumerate(blocks):
        for phi in takewhile(lambda each: each.opcode == "phi", block.instructions):
            for operand, label in zip(phi.operands, phi.labels, strict=True):
                if widths.get(operand.value):
                    reach(operand.value, [numbers[label]])
        for value in {value for _, uses in code[index] for value in uses}:
            if widths.get(value) and homes.get(value) != index:
                reach(value, predecessors[index][:])
    return live_out
