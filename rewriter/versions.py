"""Which copies of which functions the plan needs, which originals go, and what everything is called."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import global_names
from promote_dl.rewriter.edges import without_unreachable_code
from promote_dl.rewriter.plan import FunctionPlan, Plan

_COPY_SUFFIX = re.compile(r"\.promoted(\.\d+)?$")


class Version(NamedTuple):
    function: Function
    promoted: tuple[int, ...] = ()
    """Parameter indexes, in order. The original promotes none."""


class Versions:
    def __init__(self, module: Module, plan: Plan) -> None:
        self._module = module
        self._plan = plan
        self._by_reference = {function.reference: function for function in module.functions.values()}
        self._pruned: dict[Function, Function] = {}
        self.calls: dict[Version, dict[Instruction, Version]] = {}
        """Every version in the output, with those of its calls that go to a copy."""
        self._copies: defaultdict[Function, list[Version]] = defaultdict(list)
        self._droppable = self._local_callees()
        self._discover()
        self.names = self._name()
        """Of the copies."""

    def of(self, function: Function) -> list[Version]:
        """In the order of the output. The first has the function's name."""
        original = Version(function)
        return [original] * (original in self.calls) + self._copies.get(function, [])

    def is_changed(self, version: Version) -> bool:
        plan = self._plan.get(version.function.name)
        return bool(plan and (version.promoted or self.calls[version] or plan.slots or plan.offsets))

    def reachable_part(self, function: Function) -> Function:
        """What every changed version of the function starts from."""
        if function not in self._pruned:
            self._pruned[function] = without_unreachable_code(self._module, function)
        return self._pruned[function]

    def _local_callees(self) -> dict[str, Function]:
        """By reference: the originals that only other functions can keep in use."""
        called = {call.call.callee for plan in self._plan.values() for call in plan.calls if call.call}
        return {
            reference: function
            for reference, function in self._by_reference.items()
            if reference in called
            and function.linkage in ("internal", "private")
            and reference not in self._module.mentioned_outside_functions
        }

    def _discover(self) -> None:
        self._visit(
            [Version(each) for reference, each in self._by_reference.items() if reference not in self._droppable]
        )
        # Code that was dead already is not ours to remove.
        for function in self._droppable.values():
            if function not in self._copies:
                self._visit([Version(function)])
        for copies in self._copies.values():
            copies.sort(key=lambda copy: (-len(copy.promoted), copy.promoted))

    def _visit(self, pending: list[Version]) -> None:
        while pending:
            version = pending.pop()
            if version in self.calls:
                continue
            if version.promoted:
                self._copies[version.function].append(version)
            plan = self._plan.get(version.function.name)
            calls = self.calls[version] = dict(self._calls_to_copies(version, plan)) if plan else {}
            if self._droppable:
                needed = self._droppable.keys() & self._mentioned_by(version)
                pending += [Version(self._droppable[name]) for name in needed]
            pending += calls.values()

    def _calls_to_copies(self, version: Version, plan: FunctionPlan) -> Iterator[tuple[Instruction, Version]]:
        if not plan.calls:
            return
        for block in self.reachable_part(version.function).blocks:
            for each in block.instructions:
                if (passings := plan.calls.get(each)) and each.call:
                    active = [index for index, how in passings.items() if how.only_with in (None, *version.promoted)]
                    if active:
                        yield each, Version(self._by_reference[each.call.callee], tuple(sorted(active)))

    def _mentioned_by(self, version: Version) -> Iterable[str]:
        """The globals that it will name, apart from the callees of its redirected calls."""
        function, redirected = version.function, self.calls[version]
        if not self.is_changed(version):
            return function.globals
        names = list(global_names("\n".join([function.personality or "", *function.trailing])))
        for block in self.reachable_part(function).blocks:
            for each in block.instructions:
                if "@" not in each.text:
                    continue
                if each not in redirected:
                    names += each.globals
                elif each.call and each.text.count("@") > 1:
                    operands = chain(each.operands, *(operands for _, operands in each.call.bundles))
                    names += global_names("\n".join(operand.value for operand in operands))
        return names

    def _name(self) -> dict[Version, str]:
        module = self._module
        taken = {*module.functions, *module.variables, *module.aliases}
        names = {}
        for function in filter(self._copies.__contains__, module.functions.values()):
            first, *others = self.of(function)
            names[first] = function.name
            for version in others:
                names[version] = name = _unused(_COPY_SUFFIX.sub("", function.name) + ".promoted", taken)
                taken.add(name)
        return names


def _unused(stem: str, taken: Container[str]) -> str:
    name, count = stem, 1
    while name in taken:
        count += 1
        name = f"{stem}.{count}"
    return name
