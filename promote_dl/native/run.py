"""Evaluate one stratum in machine code, semi-naively, to the same rows as engine/run.py.

On a fault, at a limit, or when too much has to be calculated in Python, the stratum is left to engine/run.py. So an
error is always the one that a small module would give.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from ctypes import Structure, byref, c_int64, c_void_p, py_object
from functools import lru_cache, partial
from itertools import count

from promote_dl.engine import limits
from promote_dl.engine.database import Database
from promote_dl.engine.join import CompiledStratum, Join
from promote_dl.engine.run import Store, Task
from promote_dl.engine.syntax import Row
from promote_dl.engine.table import GrowingTable, Table
from promote_dl.native.fold import fold
from promote_dl.native.program import NativeProgram
from promote_dl.native.tables import NativeTable
from promote_dl.native.values import Codes

MAX_CALCULATIONS = 50_000
"""For each stratum. Any of them may add a large number to the codes, for good."""

_Linked = Callable[[int | None, int, int], None]
"""A join with its tables. It takes the new rows of a recursion: their index, and the numbers that they lie between."""


def open_database(
    native: NativeProgram, encoded: Mapping[str, Sequence["array[int]"]], plain: Mapping[str, Iterable[Row]]
) -> Database:
    """Each input is in `plain`, or in `encoded` as pieces from `NativeProgram.encode`."""
    program = native.program

    def table(name: str, pieces: Sequence["array[int]"]) -> Table:
        arity = len(program.relations[name].columns)
        assert arity, name
        return NativeTable(arity, sum(map(len, pieces)) // arity, b"".join(pieces), native.codes)

    tables = {name: table(name, pieces) for name, pieces in encoded.items()}
    return Database(program, {**tables, **plain}, accelerator=partial(_attempt, native))


def _attempt(
    native: NativeProgram, stratum: CompiledStratum, stated: Mapping[str, GrowingTable], store: Store
) -> Task[Mapping[str, Table] | None]:
    try:
        return (yield from _Evaluation(native, store).stratum(stratum, stated))
    except limits.FAULTS:
        return None


class _Run(Structure):
    _fields_ = (("steps", c_int64), ("visits", c_int64), ("check", py_object), ("calculate", py_object))


class _Evaluation:
    def __init__(self, native: NativeProgram, store: Store) -> None:
        self._native = native
        self._store = store
        self._run = _Run(0, 0, partial(_check, store), _calculator(native.codes))
        self._tables: dict[str, NativeTable] = {}
        self._read: dict[str, NativeTable] = {}
        """Joins hold bare addresses, and another thread may replace a table in the store."""
        self._rounds = 0

    def stratum(self, stratum: CompiledStratum, stated: Mapping[str, GrowingTable]) -> Task[Mapping[str, Table]]:
        codes = self._native.codes
        self._tables = {name: NativeTable.copy_of(table, self._native) for name, table in stated.items()}
        for join in stratum.initial:
            rule = join.rule
            head = NativeTable(len(rule.outputs), 0, b"", codes) if rule.aggregate else self._tables[rule.head.relation]
            if linked := (yield from self._link(join, head)):
                linked(None, 0, 0)
                self._check_limits(head)
            if rule.aggregate:
                return {rule.head.relation: fold(self._native, self._run, rule, head)}
        if stratum.recursive:
            yield from self._recurse(stratum)
        return self._tables

    def _recurse(self, stratum: CompiledStratum) -> Task[None]:
        """Rows are only ever appended, so the new ones are a range."""
        tables = self._tables
        readers: dict[str, list[tuple[NativeTable, _Linked]]] = {}
        followed = dict.fromkeys(tables, 0)
        while sizes := {name: table.size for name, table in tables.items() if table.size > followed[name]}:
            self._rounds += 1
            for name, size in sizes.items():
                if name not in readers:
                    readers[name] = []
                    for join in stratum.recursive.get(name, ()):
                        head = tables[join.rule.head.relation]
                        if linked := (yield from self._link(join, head)):
                            readers[name].append((head, linked))
                for head, linked in readers[name]:
                    linked(tables[name].index_address(()), followed[name], size)
                    self._check_limits(head)
            followed |= sizes

    def _link(self, join: Join, head: NativeTable) -> Task[_Linked | None]:
        if not (yield from self._store.prepare(join)):
            return None
        indexes = [head.index_address(tuple(range(head.arity)))]
        indexes += [self._table(access.relation).index_address(access.columns) for _, access in join.accesses]
        return partial(self._native.function(join), byref(self._run), (c_void_p * len(indexes))(*indexes))

    def _table(self, name: str) -> NativeTable:
        if table := self._tables.get(name) or self._read.get(name):
            return table
        complete = self._store.tables[name]
        if not isinstance(complete, NativeTable):
            complete = self._store.tables[name] = NativeTable.copy_of(complete, self._native)
        return self._read.setdefault(name, complete)

    def _check_limits(self, head: NativeTable) -> None:
        _check(self._store, head.size, self._run.visits)
        limits.check_rounds(self._rounds, self._store.given)


def _calculator(codes: Codes) -> Callable[[int, int, int], int]:
    calls = count()

    @lru_cache(maxsize=1 << 12)
    def calculate(operation: int, left: int, right: int) -> int:
        if next(calls) >= MAX_CALCULATIONS:
            raise limits.LimitError
        return codes.calculate(operation, left, right)

    return calculate


def _check(store: Store, rows: int, visits: int, _: int = 0) -> int:
    """Machine code calls every Python function with three numbers, and takes one back."""
    limits.check_rows(rows, store.given)
    limits.check_visits(visits, store.given)
    return 0
