"""Search each entry for an input on which the two versions differ, and gather what was found."""

import ctypes
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from promote_dl.ir import jit
from promote_dl.ir.errors import IRError
from promote_dl.ir.module import Block, Function, Module
from promote_dl.ir.names import plain_name
from promote_dl.ir.reader import read_module
from promote_dl.verify import abi
from promote_dl.verify.abi import Outcome
from promote_dl.verify.build import Build, reached_from
from promote_dl.verify.changes import Changes
from promote_dl.verify.differences import Describer
from promote_dl.verify.interface import Interface
from promote_dl.verify.lowering.globals import reachable
from promote_dl.verify.lowering.tables import stable_hash
from promote_dl.verify.lowering.version import Version
from promote_dl.verify.machine import runtime
from promote_dl.verify.results import Accesses, Call, Difference, Entry, Limits, Report, Slot, Text

_WORK_PER_SECOND = 85_000_000
"""A little less than a server core of today does, so that the clock seldom has to end a search."""
_WORK_PER_SLICE = _WORK_PER_SECOND // 50
_FRUITLESS_INPUTS_PER_BLOCK = 500
_BLOCKS_PER_SECOND = 150
_FEWEST_SECONDS, _MOST_SECONDS = 10, 40


def compare(before: Text, after: Text, limits: Limits, progress: Callable[[str], object]) -> Report:
    modules = [read_module(each.text, each.name) for each in (before, after)]
    _check_runnable(*modules)
    changes = Changes(*modules)
    interface = Interface(changes, limits.as_good_as_exported)
    entries = interface.entries(limits.entries)
    searches = _Searches(Build(modules, entries, limits.may_round_otherwise, progress), limits, progress)
    results = searches.run(entries)
    calls = (
        Call(function.name, plain_name(call.globals[0]), call.line, searches.has_run(function, block))
        for function, block, call in changes.rewritten_calls()
    )
    changed_functions = {each.name: searches.has_run(each, each.blocks[0]) for each in changes.functions}
    run_in_part = (each.name for each in changes.functions if searches.has_run(each, each.blocks[0], abi.IN_PART))
    return Report(
        results,
        tuple(calls),
        changed_functions,
        tuple(name for name in run_in_part if not changed_functions[name]),
        tuple(interface.unmatched(limits.entries, limits.is_whole_program)),
        tuple(_not_compared(changes, interface, results, changed_functions, limits)),
        tuple(searches.differences),
        searches.was_cut_short,
    )


def _not_compared(
    changes: Changes, interface: Interface, entries: Sequence[Entry], was_run: Mapping[str, bool], limits: Limits
) -> list[str]:
    """An entry that no input got through. Failing that, all that changed, if none of it was run."""
    changed = [each for each in entries if each.name in changes.leading_to_a_change]
    if limits.entries is not None:
        within_reach = set(reachable(changes.after, (each.name for each in changed))) & was_run.keys()
        not_run = [] if any(map(was_run.get, within_reach)) else sorted(within_reach)
        return [each.name for each in entries if not each.compared] or not_run
    names = [each.name for each in changed if not each.compared and interface.is_relied_on(each.name)]
    if not names and not (any(was_run.values()) if was_run else any(each.compared for each in changed)):
        names = list(was_run or changes.names)
    return names + ["module asm"] * changes.assembly_differs


def _check_runnable(before: Module, after: Module) -> None:
    if not jit.is_permitted():
        raise IRError(before.name, None, "this system forbids running generated code, which `verify` needs")
    if before.layout.big_endian:
        raise IRError(before.name, None, "`verify` runs only little-endian modules")
    if before.triple.partition("-")[0] != after.triple.partition("-")[0]:
        message = f"its target is '{after.triple}', but that of {before.name} is '{before.triple}'"
        raise IRError(after.name, None, message)


class _Searches:
    def __init__(self, build: Build, limits: Limits, progress: Callable[[str], object]) -> None:
        self._build, self._limits, self._progress = build, limits, progress
        self._accesses = (abi.Accesses * len(build.tables.allocas))()
        self._covered = (ctypes.c_uint8 * len(build.tables.blocks))()
        self._due = time.process_time()
        """When the searches so far should have ended."""
        self.differences: list[Difference] = []
        self.was_cut_short = False

    def run(self, entries: Sequence[Function]) -> tuple[Entry, ...]:
        """Entries share the work by their size. The small ones go first, and leave what they do not need."""
        before = self._build.before
        sizes = [sum(len(each.blocks) for each in reached_from(before, entry)) for entry in entries]
        blocks = sum(len(each.blocks) for each in before.functions.values())
        seconds = self._limits.seconds or min(max(blocks / _BLOCKS_PER_SECOND, _FEWEST_SECONDS), _MOST_SECONDS)
        work_left, size_left, results = seconds * _WORK_PER_SECOND, sum(sizes), {}
        for number in sorted(range(len(entries)), key=sizes.__getitem__):
            entry, size = entries[number], sizes[number]
            work = max(int(work_left * size / size_left), 1)
            search = self._search(number, entry, size, work)
            if search.differs and not self._build.probes_thoroughly:
                self._confirm(entry)
                search = self._search(number, entry, size, work, fewest_inputs=search.inputs)
            results[number] = self._result(entry, search)
            work_left, size_left = work_left - min(search.work, work), size_left - size
            self._due += search.work / _WORK_PER_SECOND
        return tuple(results[number] for number in range(len(entries)))

    def has_run(self, function: Function, block: Block, how: int = abi.IN_FULL) -> bool:
        lowered = self._build.after.functions.get(function.name)
        return bool(lowered and block.label in lowered.blocks and self._covered[lowered.blocks[block.label]] & how)

    def _confirm(self, entry: Function) -> None:
        """Get ready to search the entry again, with probes that are slower to compile."""
        self._progress(f"confirming a difference in {entry.name}")
        self._build.probe_thoroughly()
        ctypes.memset(self._accesses, 0, ctypes.sizeof(self._accesses))
        self._due = time.process_time()

    def _search(self, number: int, entry: Function, blocks: int, work: int, fewest_inputs: int = 0) -> abi.Search:
        """The clock does not end it before `fewest_inputs`."""
        search = abi.Search(
            self._build.entries(number),
            random=stable_hash(f"{self._limits.seed} {entry.name}"),
            most_inputs=self._limits.inputs or 0,
            most_work=work,
            accesses=self._accesses,
            covered=self._covered,
        )
        runtime().start_search(search)
        while True:
            runtime().continue_search(_WORK_PER_SLICE)
            fruitless = search.inputs - 2 * search.inputs_at_last_discovery
            if search.is_over or fruitless > _FRUITLESS_INPUTS_PER_BLOCK * blocks:
                return search
            if search.inputs >= fewest_inputs and time.process_time() > self._due + work / _WORK_PER_SECOND:
                self.was_cut_short = True
                return search
            self._progress(f"{search.inputs:,} inputs to {entry.name}")

    def _result(self, entry: Function, search: abi.Search) -> Entry:
        build = self._build
        if search.differs:
            words = Describer(entry, build).describe(search.difference)
            self.differences.append(Difference(entry.name, self._limits.seed, search.inputs, *words))
        counts = dict(zip(Outcome, search.outcomes, strict=True))
        compared = counts.pop(Outcome.FINISHED)
        dropped = {outcome.name.lower().replace("_", "-"): count for outcome, count in counts.items() if count}
        slots = (tuple(self._take_counts(version, entry)) for version in (build.before, build.after))
        return Entry(entry.name, entry.name in build.before.unit.kernels, compared, dropped, *slots)

    def _take_counts(self, version: Version, entry: Function) -> Iterable[Slot]:
        for function in reached_from(version, entry):
            for number in function.allocas:
                counts = self._accesses[number]
                if counts.loads or counts.stores:
                    yield Slot(*self._build.tables.allocas[number], Accesses(counts.loads, counts.stores))
                    counts.loads = counts.stores = 0
