"""Which clones of which functions the plan needs, which originals go, and what everything is called."""

from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import chain
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import CLONE_SUFFIX, cloned_from, global_names, spell
from promote_dl.rewriter.edges import without_unreachable_code
from promote_dl.rewriter.plan import Plan


class Version(NamedTuple):
    function: Function
    changed: tuple[int, ...] = ()
    """The indexes of the parameters that it promotes or retypes, in order. The original has none."""


class Versions:
    def __init__(self, module: Module, plan: Plan, taken: set[str]) -> None:
        self._module = module
        self._plan = plan
        self._by_reference = module.by_reference
        self._pruned: dict[Function, Function] = {}
        self.calls: dict[Version, dict[Instruction, Version]] = {}
        """Every version in the output of a function that has a plan, with those of its calls that go to a clone."""
        self._clones: defaultdict[Function, list[Version]] = defaultdict(list)
        self._droppable = self._local_callees()
        self._discover()
        self.references = self._name(taken)
        """The name of each clone, with its `@`."""

    def of(self, function: Function) -> list[Version]:
        """In the order of the output. The first has the function's name."""
        original = Version(function)
        return [original] * (original in self.calls) + self._clones.get(function, [])

    def is_changed(self, version: Version) -> bool:
        return bool(version.changed or self.calls[version] or self._plan[version.function.name].changes_original)

    def reachable_part(self, function: Function) -> Function:
        """The function less its unreachable code, which every changed version of it drops."""
        if function not in self._pruned:
            self._pruned[function] = without_unreachable_code(self._module, function)
        return self._pruned[function]

    def _local_callees(self) -> dict[str, Function]:
        """By reference: the local functions that are dropped once no other function mentions them."""
        called = {call.call.callee for plan in self._plan.values() for call in plan.calls if call.call}
        callees = map(self._by_reference.__getitem__, called - self._module.mentioned_outside_functions)
        local = (each for each in callees if each.is_local or self._plan[each.name].is_internalized)
        return {each.reference: each for each in local if not self._plan[each.name].keeps_original}

    def _discover(self) -> None:
        pending = []
        mentioned: set[str] = set()
        for reference, function in self._by_reference.items():
            if function.name not in self._plan:
                mentioned.update(function.globals if self._droppable else ())
            elif reference not in self._droppable:
                pending.append(Version(function))
        self._visit(pending + self._originals(mentioned))
        # Code that was dead already is not ours to remove.
        for reference, function in self._by_reference.items():
            if reference in self._droppable and function not in self._clones:
                self._visit([Version(function)])
        for clones in self._clones.values():
            clones.sort(key=lambda clone: (-len(clone.changed), clone.changed))

    def _visit(self, pending: list[Version]) -> None:
        while pending:
            version = pending.pop()
            if version in self.calls:
                continue
            if version.changed:
                self._clones[version.function].append(version)
            calls = self.calls[version] = self._calls_to_clones(version)
            if self._droppable:
                pending += self._originals(self._mentioned_by(version))
            pending += calls.values()

    def _originals(self, references: Iterable[str]) -> list[Version]:
        return [Version(self._droppable[each]) for each in self._droppable.keys() & references]

    def _calls_to_clones(self, version: Version) -> dict[Instruction, Version]:
        calls, planned = {}, self._plan[version.function.name].calls
        if planned and (part := self.reachable_part(version.function)) is not version.function:
            planned = {each: planned[each] for block in part.blocks for each in block.instructions if each in planned}
        for each, passings in planned.items():
            active = []
            for index, how in passings.items():
                if how.only_with is None or how.only_with in version.changed:
                    active.append(index)
            if active and each.call:
                active.sort()
                calls[each] = Version(self._by_reference[each.call.callee], tuple(active))
        return calls

    def _mentioned_by(self, version: Version) -> Iterable[str]:
        """The globals that it will name, apart from the callees of its redirected calls."""
        function, redirected = version.function, self.calls[version]
        if not self.is_changed(version):
            return function.globals
        names = list(global_names("\n".join([function.personality or "", *function.trailing])))
        for block in self.reachable_part(function).blocks:
            for each in block.instructions:
                if each not in redirected:
                    if "@" in each.text:
                        names += each.globals
                elif each.call and each.text.count("@") > 1:
                    operands = chain(each.operands, *(operands for _, operands in each.call.bundles))
                    names += global_names("\n".join(operand.value for operand in operands))
        return names

    def _name(self, taken: set[str]) -> dict[Version, str]:
        references = {}
        for function in filter(self._clones.__contains__, self._module.functions.values()):
            first, *others = self.of(function)
            references[first] = function.reference
            for version in others:
                name = unused_name(cloned_from(function.name) + CLONE_SUFFIX, taken)
                taken.add(name)
                references[version] = spell("@", name)
        return references


def unused_name(stem: str, taken: Container[str]) -> str:
    name, count = stem, 1
    while name in taken:
        count += 1
        name = f"{stem}.{count}"
    return name
