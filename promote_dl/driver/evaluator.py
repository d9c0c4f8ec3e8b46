"""From a module to its database: in machine code if it is large, and otherwise in Python."""

from collections.abc import Mapping
from functools import partial
from itertools import chain
from typing import Any, Protocol

from promote_dl.engine.database import Database
from promote_dl.engine.program import Program
from promote_dl.engine.syntax import Row
from promote_dl.facts.catalogue import Catalogue
from promote_dl.facts.limits import Limits, limits_from
from promote_dl.facts.lowering import Lowering
from promote_dl.ir.module import Module

NATIVE_CHARACTERS = 1 << 20
"""With less text than this in function bodies, loading the machine code takes longer than it saves."""


class Evaluator(Protocol):
    """Evaluates the rules on a module, and on each module that the rewriter makes of it."""

    catalogue: Catalogue
    lowering: Lowering[Any]

    def database(self, module: Module, options: Mapping[str, list[Row]]) -> Database: ...


def fact_limits(program: Program, options: Mapping[str, list[Row]]) -> Limits:
    """They are needed before there is any fact, so a budget that depends on the module does not count."""
    return limits_from(Database(program, options).rows("limit"))


def make_evaluator(module: Module, program: Program, engine: str, options: Mapping[str, list[Row]]) -> Evaluator:
    limits = fact_limits(program, options)
    if engine == "compiled" and sum(each.characters for each in module.functions.values()) >= NATIVE_CHARACTERS:
        from promote_dl.ir import jit

        if jit.is_permitted():
            return _InMachineCode(module, limits, program)
    return _InPython(module, limits, program, engine)


class _InPython:
    def __init__(self, module: Module, limits: Limits, program: Program, engine: str) -> None:
        self.lowering = Lowering(module, limits, list)
        self._open = partial(Database, program, engine=engine)
        self.catalogue = self.lowering.catalogue

    def database(self, module: Module, options: Mapping[str, list[Row]]) -> Database:
        facts = self.lowering.facts(module)
        return self._open({**{name: chain.from_iterable(pieces) for name, pieces in facts.items()}, **options})


class _InMachineCode:
    def __init__(self, module: Module, limits: Limits, program: Program) -> None:
        from promote_dl.native.program import NativeProgram

        self._native = NativeProgram(program)
        self.lowering = Lowering(module, limits, self._native.encode)
        self.catalogue = self.lowering.catalogue

    def database(self, module: Module, options: Mapping[str, list[Row]]) -> Database:
        from promote_dl.native.run import open_database

        return open_database(self._native, self.lowering.facts(module), options)
