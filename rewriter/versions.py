"""Which copies of which functions the plan needs, which originals go, and what everything is called."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from promote_dl.ir.cfg import Cfg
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
        self._pruned: dict[Function, tuple[Function, Cfg]] = {}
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

    def reachable_part(self, function: Function) -> tuple[Function, Cfg]:
        """What every changed version of the function starts from."""
        if function not in self._pruned:
            cfg = Cfg(function)
            pruned = without_unreachable_code(self._module, function, cfg)
            self._pruned[function] = pruned, cfg if pruned is function else Cfg(pruned)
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
                pending += (Version(self._droppable[name]) for name in self._originals_needed_by(version))
            pending += calls.values()

    def _calls_to_copies(self, version: Version, plan: FunctionPlan) -> Iterator[tuple[Instruction, Version]]:
        if not plan.calls:
            return
        for block in self.reachable_part(version.function)[0].blocks:
            for each in block.instructions:
                if (passings := plan.calls.get(each)) and each.call:
                    active = [index for index, how in passings.items() if how.only_with in (None, *version.promoted)]
                    if active:
                        yield each, Version(self._by_reference[each.call.callee], tuple(sorted(active)))

    def _originals_needed_by(self, version: Version) -> set[str]:
        function = version.function
        mentioned = self._droppable.keys() & function.globals
        if not mentioned or not self.is_changed(version):
            return mentioned
        redirected = self.calls[version]
        texts = [function.personality or "", *function.trailing]
        for block in self.reachable_part(function)[0].blocks:
            for each in block.instructions:
                if each in redirected and each.call:
                    operands = chain(each.operands, *(operands for _, operands in each.call.bundles))
                    texts += (operand.value for operand in operands)
                elif "@" in each.text:
                    texts.append(each.text)
        return mentioned.intersection(global_names("\n".join(texts)))

    def _name(self) -> dict[Version, str]:
        module = self._module
        taken = {*module.functions, *module.variables, *module.aliases}
        names = {}
        for function in module.functions.values():
            stem, count = _COPY_SUFFIX.sub("", function.name) + ".promoted", 1
            name = stem
            for position, version in enumerate(self.of(function) if function in self._copies else ()):
                while position and name in taken:
                    count += 1
                    name = f"{stem}.{count}"
                names[version] = name if position else function.name
                taken.add(names[version])
        return names
