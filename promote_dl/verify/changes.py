"""What differs between the two texts, and where a run can enter both in the same way."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property

from promote_dl.ir.attributes import find
from promote_dl.ir.body import Body
from promote_dl.ir.errors import IRError
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function, Module
from promote_dl.verify import gpu
from promote_dl.verify.lowering.constants import lowered
from promote_dl.verify.lowering.globals import LOCAL_LINKAGES, mentioned_by

_NUMBERED_AFRESH = re.compile(r"(?<=[!#])\d+|;.*")
_DISCARDABLE = ("linkonce", "linkonce_odr", "available_externally")
_ENTRIES = "a run starts at a function that any caller can call in the same way in both versions"


def _essence(function: Function) -> object:
    assert isinstance(function.body, Body)
    return _signature(function), _NUMBERED_AFRESH.sub("", function.body.text).split()


def _signature(function: Function) -> object:
    return function.type, [find(each.attributes, "byval") for each in function.parameters]


def _is_called_alike(one: Function, other: Function) -> bool:
    """A pointer may have changed its address space, as when a kernel reads a parameter in place."""
    types = [[lowered(type_) for type_ in (each.return_type, *each.type.parameters)] for each in (one, other)]
    return types[0] == types[1]


class Changes:
    def __init__(self, before: Module, after: Module, as_good_as_exported: Collection[str] = ()) -> None:
        self._before, self._after = before, after
        self._kernels = gpu.kernels(before)
        self._entered_freely = self._kernels.union(as_good_as_exported)
        self.functions = [
            each for each in after.functions.values() if each.is_definition and not self._has_twin(each, _essence)
        ]
        """Of the rewrite."""
        self._new_callees = {each.reference for each in self.functions if not self._has_twin(each, _signature)}

    def _has_twin(self, function: Function, key: Callable[[Function], object]) -> bool:
        twin = self._before.functions.get(function.name)
        return twin is not None and twin.is_definition and key(twin) == key(function)

    def rewritten_calls(self) -> Iterator[tuple[Function, Block, Instruction]]:
        for function in self._after.functions.values():
            for block in function.blocks if self._new_callees.intersection(function.globals) else ():
                for each in block.instructions:
                    if each.call and each.call.callee in self._new_callees:
                        yield function, block, each

    def entries(self, wanted: Collection[str] | None) -> list[Function]:
        """Of the original. By default, the kernels, and the exported functions that lead to a change."""
        names = self._kernels | self.leading_to_a_change if wanted is None else set(wanted)
        entries = [each for each in self._exported() if each.name in names and self._is_matched(each)]
        if wanted and not entries:
            function = self._before.functions[next(iter(wanted))]
            raise IRError(self._before.name, function.line, f"cannot start at {function.reference}: {_ENTRIES}")
        return entries

    def internal_candidates(self) -> list[Function]:
        """The original's internal functions that lead to a change, and keep their signature."""
        kept = (
            each
            for each in self._after.functions.values()
            if each.is_definition and each.reference not in self._new_callees
        )
        originals = (self._before.functions[each.name] for each in kept if each.name in self.leading_to_a_change)
        return [each for each in originals if each.linkage in LOCAL_LINKAGES]

    def unmatched(self) -> list[str]:
        return [
            each.name for each in self._exported() if each.linkage not in _DISCARDABLE and not self._is_matched(each)
        ]

    def _exported(self) -> Iterator[Function]:
        for each in self._before.functions.values():
            if each.is_definition and (each.name in self._entered_freely or each.linkage not in LOCAL_LINKAGES):
                yield each

    def _is_matched(self, function: Function) -> bool:
        twin = self._after.functions.get(function.name)
        if not twin or not twin.is_definition or not _is_called_alike(function, twin):
            return False
        return function.name in self._entered_freely or twin.linkage not in LOCAL_LINKAGES

    @cached_property
    def leading_to_a_change(self) -> set[str]:
        after, old_variables = self._after, self._before.variables
        users = defaultdict(list)
        for name in (*after.functions, *after.variables, *after.aliases):
            for other in mentioned_by(after, name):
                users[other].append(name)
        pending = [each.name for each in self.functions]
        pending += (
            name
            for name, new in after.variables.items()
            if name not in old_variables or old_variables[name].text != new.text
        )
        found = set(pending)
        while pending:
            new_users = set(users[pending.pop()]) - found
            found |= new_users
            pending += new_users
        return found
