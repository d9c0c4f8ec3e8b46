"""Lower both versions, search each entry for an input on which they differ, and gather what was found."""

import ctypes
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from promote_dl.ir import jit
from promote_dl.ir.errors import IRError
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import plain_name
from promote_dl.ir.reader import read_module
from promote_dl.verify import abi, tbaa
from promote_dl.verify.abi import Outcome
from promote_dl.verify.changes import Changes
from promote_dl.verify.differences import Describer
from promote_dl.verify.globals import Globals, reachable
from promote_dl.verify.lowering import LoweredFunction, Version
from promote_dl.verify.machine import runtime
from promote_dl.verify.results import Accesses, Call, Difference, Entry, Limits, Report, Slot, Text
from promote_dl.verify.tables import Tables, stable_hash

_WORK_PER_SECOND = 20_000_000
"""A little less than a server core of today does, so that the clock seldom has to end a search."""
_WORK_PER_SLICE = _WORK_PER_SECOND // 50
_FRUITLESS_INPUTS_PER_BLOCK = 500


def compare(before: Text, after: Text, limits: Limits, progress: Callable[[str], object]) -> Report:
    modules = [read_module(each.text, each.name) for each in (before, after)]
    _check_runnable(*modules)
    changes = Changes(*modules)
    entries = changes.entries(limits.entries)
    return _Comparison(modules, changes, entries, limits, progress).run()


def _check_runnable(before: Module, after: Module) -> None:
    if not jit.is_permitted():
        raise IRError(before.name, None, "this system forbids running generated code, which `verify` needs")
    if before.layout.big_endian:
        raise IRError(before.name, None, "`verify` runs only little-endian modules")
    if before.triple.partition("-")[0] != after.triple.partition("-")[0]:
        raise IRError(
            after.name, None, f"its target is '{after.triple}', but that of {before.name} is '{before.triple}'"
        )


def _array(type_: Any, items: Sequence[object]) -> Any:
    return (type_ * len(items))(*items)


class _Comparison:
    def __init__(
        self,
        modules: Sequence[Module],
        changes: Changes,
        entries: Sequence[Function],
        limits: Limits,
        progress: Callable[[str], object],
    ) -> None:
        self._changes, self._entries, self._limits, self._progress = changes, entries, limits, progress
        progress("translating")
        names = [reachable(module, (entry.name for entry in entries)) for module in modules]
        self._tables = tables = Tables()
        self._globals = Globals(modules, names)
        self._symbols: dict[str, list[str]] = {entry.name: [] for entry in entries}
        self._versions: list[Version] = []
        for side in range(2):
            self._versions.append(version := Version(side, modules, set(names[side]), self._globals, tables))
            for name, symbols in self._symbols.items():
                symbols.append(version.add_entry(self._versions[0].functions[name]))
        progress("compiling")
        self._library = runtime().link([version.text() for version in self._versions])
        self._program = self._describe_program()
        self._accesses = (abi.Accesses * len(tables.allocas))()
        self._covered = (ctypes.c_uint8 * len(tables.blocks))()
        self._differences: list[Difference] = []
        self._was_cut_short = False

    def _describe_program(self) -> abi.Program:
        tables, variables = self._tables, [record for _, record in self._globals.variables]
        may_alias = cache(lambda one, other: tbaa.may_alias(tables.tags[one], tables.tags[other]))
        return abi.Program(
            _array(abi.Site, tables.sites),
            _array(abi.Edge, tables.edges),
            _array(ctypes.c_uint64, tables.numbers),
            _array(abi.Variable, variables),
            *(len(tables.sites), len(tables.edges), len(variables), len(tables.blocks), len(tables.allocas)),
            sum(len(each.blocks) for each in self._versions[0].functions.values()),
            abi.TagsMayAlias(may_alias),
        )

    def run(self) -> Report:
        """Entries share the work by their size. The small ones go first, and leave what they do not need."""
        runtime().load_program(self._program)
        sizes = {entry: sum(len(each.blocks) for each in self._reached_from(0, entry)) for entry in self._entries}
        work_left, size_left = self._limits.seconds * _WORK_PER_SECOND, sum(sizes.values())
        started, results = time.process_time(), {}
        for entry in sorted(sizes, key=sizes.__getitem__):
            work = max(int(work_left * sizes[entry] / size_left), 1)
            spent = self._limits.seconds * (1 - (work_left - work) / (self._limits.seconds * _WORK_PER_SECOND))
            search = self._search(entry, sizes[entry], work, started + spent)
            results[entry] = self._result(entry, search)
            work_left, size_left = work_left - search.work, size_left - sizes[entry]
        return Report(
            tuple(results[entry] for entry in self._entries),
            tuple(self._rewritten_calls()),
            {each.name: self._was_run(each, each.blocks[0].label) for each in self._changes.functions},
            tuple(self._changes.unmatched()),
            tuple(self._differences),
            self._was_cut_short,
        )

    def _reached_from(self, side: int, entry: Function) -> list[LoweredFunction]:
        version = self._versions[side]
        return [
            version.functions[name] for name in reachable(version.module, [entry.name]) if name in version.functions
        ]

    def _search(self, entry: Function, blocks: int, work: int, deadline: float) -> abi.Search:
        seed = stable_hash(f"{self._limits.seed} {entry.name}")
        search = abi.Search(
            *map(self._library.address, self._symbols[entry.name]), seed, self._limits.inputs or 0, work
        )
        search.accesses, search.covered = self._accesses, self._covered
        runtime().start_search(search)
        while True:
            runtime().continue_search(_WORK_PER_SLICE)
            fruitless = search.inputs - 2 * search.inputs_at_last_discovery
            if search.is_over or fruitless > _FRUITLESS_INPUTS_PER_BLOCK * blocks:
                return search
            if time.process_time() > deadline:
                self._was_cut_short = True
                return search
            self._progress(f"{search.inputs:,} inputs to {entry.name}")

    def _result(self, entry: Function, search: abi.Search) -> Entry:
        if search.differs:
            describer = Describer(entry, self._tables, [variable for variable, _ in self._globals.variables])
            words = describer.describe(search.difference)
            self._differences.append(Difference(entry.name, self._limits.seed, search.inputs, *words))
        counts = dict(zip(Outcome, search.outcomes, strict=True))
        compared = counts.pop(Outcome.FINISHED)
        dropped = {outcome.name.lower().replace("_", "-"): count for outcome, count in counts.items() if count}
        slots = (tuple(self._take_counts(side, entry)) for side in range(2))
        return Entry(entry.name, entry.name in self._versions[0].kernels, compared, dropped, *slots)

    def _take_counts(self, side: int, entry: Function) -> Iterable[Slot]:
        for function in self._reached_from(side, entry):
            for number in function.allocas:
                counts = self._accesses[number]
                if counts.loads or counts.stores:
                    yield Slot(*self._tables.allocas[number], Accesses(counts.loads, counts.stores))
                    counts.loads = counts.stores = 0

    def _rewritten_calls(self) -> Iterable[Call]:
        for function, block, call in self._changes.rewritten_calls():
            assert call.call
            yield Call(function.name, plain_name(call.call.callee), call.line, self._was_run(function, block.label))

    def _was_run(self, function: Function, label: str) -> bool:
        lowered = self._versions[1].functions.get(function.name)
        return lowered is not None and label in lowered.blocks and bool(self._covered[lowered.blocks[label]])
