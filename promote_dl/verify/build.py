"""Both versions of a module, compiled and loaded into the runtime."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from promote_dl.ir import jit
from promote_dl.ir.module import Function, Module
from promote_dl.ir.types import FloatType, PointerType
from promote_dl.verify import abi
from promote_dl.verify.abi import Kind, Side
from promote_dl.verify.checkpoints import Checkpoint, Checkpoints
from promote_dl.verify.lowering import tbaa
from promote_dl.verify.lowering.constants import lane_of
from promote_dl.verify.lowering.function import LoweredFunction
from promote_dl.verify.lowering.globals import Globals, reachable
from promote_dl.verify.lowering.tables import Tables, stable_hash
from promote_dl.verify.lowering.unit import Unit
from promote_dl.verify.lowering.version import Version, entry_symbol
from promote_dl.verify.machine import runtime


class Build:
    """The runtime holds one at a time."""

    def __init__(
        self,
        modules: Sequence[Module],
        entries: Sequence[Function],
        may_round_otherwise: bool,
        progress: Callable[[str], object],
    ) -> None:
        self._modules, self._entries = modules, entries
        progress("translating")
        self._names = [dict.fromkeys(reachable(module, (each.name for each in entries))) for module in modules]
        self.tables = Tables()
        self.globals = Globals(modules, self._names)
        self.checkpoints = Checkpoints(modules, self._names)
        self.before, self.after = (self._lower(side, self.tables) for side in (Side.BEFORE, Side.AFTER))
        progress("compiling")
        self._library = runtime().link([self.before.text, self.after.text])
        self._probes: jit.Library | None = None
        self._program = self._describe(may_round_otherwise)  # The runtime points into it.
        runtime().load_program(self._program)

    def entries(self, number: int) -> abi.Entries:
        before, after = (self._library.address(entry_symbol(side, number)) for side in (Side.BEFORE, Side.AFTER))
        probe = self._probes.address(entry_symbol(Side.PROBE, number)) if self._probes else before
        return abi.Entries(before, after, probe)

    @property
    def probes_thoroughly(self) -> bool:
        return self._probes is not None

    def probe_thoroughly(self) -> None:
        """From now on, probes run a copy of the original that also varies poison and floats. It is numbered alike."""
        self._probes = runtime().link([self._lower(Side.PROBE, Tables()).text])

    def _lower(self, side: Side, tables: Tables) -> Version:
        names = self._names[side is Side.AFTER]
        return Version(Unit(side, self._modules, names, self.globals, self.checkpoints, tables), self._entries)

    def _describe(self, may_round_otherwise: bool) -> abi.Program:
        tables, variables = self.tables, [record for _, record in self.globals.variables]
        return abi.Program(
            sites=_array(abi.Site, tables.sites),
            edges=_array(abi.Edge, tables.edges),
            numbers=_array(ctypes.c_uint64, tables.numbers),
            variables=_array(abi.Variable, variables),
            checkpoints=_array(abi.Checkpoint, list(map(self._checkpoint_record, self.checkpoints.all))),
            checkpoint_count=len(self.checkpoints.all),
            site_count=len(tables.sites),
            edge_count=len(tables.edges),
            variable_count=len(variables),
            block_count=len(tables.blocks),
            slot_count=len(tables.allocas),
            original_blocks=sum(len(each.blocks) for each in self.before.functions.values()),
            may_round_otherwise=may_round_otherwise,
            are_all_paired=self.checkpoints.are_all_paired,
            tags_may_alias=abi.TagsMayAlias(cache(lambda a, b: tbaa.may_alias(tables.tags[a], tables.tags[b]))),
        )

    def _checkpoint_record(self, checkpoint: Checkpoint) -> abi.Checkpoint:
        layout, lane, each = self._modules[0].layout, lane_of(checkpoint.type), checkpoint.instruction
        size, lane_size = layout.store_size(checkpoint.type) or 0, layout.store_size(lane) or 0
        kind = Kind.FLOAT if isinstance(lane, FloatType) and lane.name in ("float", "double") else Kind.INTEGER
        kind = Kind.POINTER if isinstance(lane, PointerType) else kind
        compares_integers = each.opcode == "icmp" and kind is Kind.INTEGER
        follows_other_operand = compares_integers and checkpoint.operand == 1 and each.operands[0].value[0] == "%"
        is_gone = each in self.checkpoints.gone or (checkpoint.is_an_arrival and not self.checkpoints.are_all_paired)
        role = stable_hash(f"{each.opcode} {each.indices} {checkpoint.is_an_arrival}")
        return abi.Checkpoint(size, min(lane_size, 8), kind, follows_other_operand, is_gone, role)


def reached_from(version: Version, entry: Function) -> Iterator[LoweredFunction]:
    return filter(None, map(version.functions.get, reachable(version.unit.module, [entry.name])))


def _array(type_: Any, items: Sequence[object]) -> Any:
    return (type_ * len(items))(*items)
