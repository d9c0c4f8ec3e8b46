"""Estimate how often a slot is loaded or stored in a run of a kernel, on the IR that the back end is given."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from promote_dl.backend.call_graph import callees_first
from promote_dl.facts.frequencies import block_frequencies
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module

LOOP_ITERATIONS = 8
_WIDEST_ACCESS_BYTES = 16
_DERIVING = ("getelementptr", "addrspacecast", "bitcast", "phi", "select", "freeze")
_ADDRESS_OPERAND = {"load": 0, "store": 1, "atomicrmw": 0, "cmpxchg": 0}
_BLOCK_OPERATIONS = ("@llvm.memcpy", "@llvm.memmove", "@llvm.memset")

_Pointer = tuple[str, str]
"""A function, and a parameter or an alloca of it."""


class _Uses(NamedTuple):
    """Of a pointer, for one run of its function."""

    accesses: float
    passed_to: Mapping[_Pointer, float]
    escapes: bool


class _Body(NamedTuple):
    users: Mapping[str, list[tuple[Instruction, float]]]
    """Each with how often it runs."""
    calls: Mapping[str, float]


class Heat:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._body = cache(self._read_body)
        self._uses = cache(self._find_uses)
        self._runs = cache(self._count_runs)
        self._totals: dict[_Pointer, tuple[float, bool]] = {}

    def accesses(self, kernel: str, function: str, pointer: str) -> float | None:
        """Those of callees count too. None if the address goes out of sight, and no access is seen."""
        count, escapes = self._total((function, pointer))
        if escapes and not count:
            return None
        runs = 1.0 if function == kernel else self._runs(kernel).get(function)
        return None if runs is None else count * runs

    def root_of(self, function: str, alloca: str) -> str | None:
        """The parameter or alloca that the back end made this alloca from, and named it after. Often it is the same."""
        users = self._body(function).users
        return next((alloca[:end] for end in range(len(alloca), 1, -1) if alloca[:end] in users), None)

    def has_lifetime(self, function: str, alloca: str) -> bool:
        calls = (each.call for each, _ in self._body(function).users.get(alloca, ()) if each.call)
        return any(call.callee.startswith("@llvm.lifetime.") for call in calls)

    def _total(self, root: _Pointer) -> tuple[float, bool]:
        pending, entered = [(root, False)], set()
        while pending:
            pointer, leaving = pending.pop()
            count, passed_to, escapes = self._uses(*pointer)
            if leaving:
                below = [(times, *self._totals[each]) for each, times in passed_to.items() if each in self._totals]
                count += sum(times * accesses for times, accesses, _ in below)
                self._totals[pointer] = count, escapes or any(is_lost for *_, is_lost in below)
            elif pointer not in entered and pointer not in self._totals:
                entered.add(pointer)
                pending += [(pointer, True), *((each, False) for each in passed_to)]
        return self._totals[root]

    def _count_runs(self, kernel: str) -> dict[str, float]:
        calls, pending = {}, [kernel] * (kernel in self._module.functions)
        while pending:
            if (symbol := pending.pop()) not in calls:
                calls[symbol] = self._body(symbol).calls
                pending += calls[symbol]
        runs, counted = defaultdict(float, {kernel: 1.0}), set()
        for caller in callees_first(calls, [kernel] * bool(calls))[::-1]:
            counted.add(caller)
            for callee in calls[caller].keys() - counted:
                runs[callee] += runs[caller] * calls[caller][callee]
        return runs

    def _find_uses(self, function: str, root: str) -> _Uses:
        count, escapes = 0.0, False
        passed_to = defaultdict[_Pointer, float](float)
        for pointer, user, times in self._final_users(function, root):
            positions = [index for index, operand in enumerate(user.operands) if operand.value == pointer]
            if callee := self._callee(user):
                for index in positions:
                    if index < len(callee.parameters):
                        passed_to[callee.name, callee.parameters[index].name] += times
            elif positions == [_ADDRESS_OPERAND.get(user.opcode)]:
                count += times
            elif user.call and user.call.callee.startswith(_BLOCK_OPERATIONS):
                count += times * -(-(integer(user.operands[2].value) or 1) // _WIDEST_ACCESS_BYTES)
            elif user.opcode != "icmp" and not (user.call and user.call.callee.startswith("@llvm.lifetime.")):
                escapes = True
        return _Uses(count, passed_to, escapes)

    def _final_users(self, function: str, root: str) -> Iterator[tuple[str, Instruction, float]]:
        users, pending, seen = self._body(function).users, [root], {root}
        while pending:
            pointer = pending.pop()
            for user, times in users.get(pointer, ()):
                if user.opcode not in _DERIVING:
                    yield pointer, user, times
                elif user.result and user.result not in seen:
                    seen.add(user.result)
                    pending.append(user.result)

    def _read_body(self, symbol: str) -> _Body:
        function = self._module.functions[symbol]
        users, calls = defaultdict(list), defaultdict[str, float](float)
        for index, times in block_frequencies(function, self._module.metadata, LOOP_ITERATIONS).items():
            for each in function.blocks[index].instructions:
                if not each.inert and not each.is_debug:
                    for value in set(each.uses):
                        users[value].append((each, times))
                    if callee := self._callee(each):
                        calls[callee.name] += times
        return _Body(users, calls)

    def _callee(self, instruction: Instruction) -> Function | None:
        callee = self._module.by_reference.get(instruction.call.callee) if instruction.call else None
        return callee if callee and callee.is_definition else None
