"""Evaluate one stratum in machine code, semi-naively, to the same rows and the same errors as engine/run.py."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from ctypes import Structure, byref, c_int64, c_void_p, py_object
from functools import partial

from promote_dl.engine import limits
from promote_dl.engine.database import Database
from promote_dl.engine.join import CompiledStratum, Join
from promote_dl.engine.run import Store, Task
from promote_dl.engine.syntax import Row, Stratum
from promote_dl.engine.table import GrowingTable, Table
from promote_dl.native.fold import fold
from promote_dl.native.program import NativeProgram
from promote_dl.native.tables import NativeTable

_Linked = Callable[[int | None, int, int], None]
"""A join with its tables. It takes the new rows of a recursion: their index, and the numbers that they lie between."""


def open_database(
    native: NativeProgram, encoded: Mapping[str, Sequence[memoryview]], plain: Mapping[str, Iterable[Row]]
) -> Database:
    """Each input is in `plain`, or in `encoded` as pieces from `Codes.encode`."""
    program = native.program

    def table(name: str, pieces: Sequence[memoryview]) -> Table:
        arity = len(program.relations[name].columns)
        return NativeTable(arity, sum(map(len, pieces)), b"".join(pieces), native.codes)

    def evaluate(stratum: Stratum, stated: Mapping[str, GrowingTable], store: Store) -> Task[Mapping[str, Table]]:
        return _Evaluation(native, store).stratum(program.compiled(stratum.relations[0]), stated)

    return Database(program, {**{name: table(name, pieces) for name, pieces in encoded.items()}, **plain}, evaluate)


class _Run(Structure):
    _fields_ = (("steps", c_int64), ("visits", c_int64), ("check", py_object), ("calculate", py_object))


class _Evaluation:
    def __init__(self, native: NativeProgram, store: Store) -> None:
        self._native = native
        self._store = store
        self._run = _Run(0, 0, partial(_check, store), native.calculate)
        self._tables: dict[str, NativeTable] = {}
        self._rounds = 0

    def stratum(self, stratum: CompiledStratum, stated: Mapping[str, GrowingTable]) -> Task[Mapping[str, Table]]:
        codes = self._native.codes
        self._tables = {name: NativeTable.copy_of(table, codes) for name, table in stated.items()}
        for join in stratum.initial:
            rule = join.rule
            head = NativeTable(len(rule.outputs), 0, b"", codes) if rule.aggregate else self._tables[rule.head.relation]
            if linked := (yield from self._link(join, head)):
                self._call(join, head, linked)
            if rule.aggregate:
                return {rule.head.relation: fold(self._native, self._run, rule, head)}
        if stratum.recursive:
            yield from self._recurse(stratum)
        return self._tables

    def _recurse(self, stratum: CompiledStratum) -> Task[None]:
        """Rows are only ever appended, so the new ones are a range."""
        tables = self._tables
        readers: dict[str, list[tuple[Join, NativeTable, _Linked]]] = {}
        followed = dict.fromkeys(tables, 0)
        while sizes := {name: table.size for name, table in tables.items() if table.size > followed[name]}:
            self._rounds += 1
            for name, size in sizes.items():
                if name not in readers:
                    readers[name] = []
                    for join in stratum.recursive.get(name, ()):
                        head = tables[join.rule.head.relation]
                        if linked := (yield from self._link(join, head)):
                            readers[name].append((join, head, linked))
                for join, head, linked in readers[name]:
                    self._call(join, head, linked, tables[name].index_address(()), followed[name], size)
            followed |= sizes

    def _link(self, join: Join, head: NativeTable) -> Task[_Linked | None]:
        if not (yield from self._store.prepare(join)):
            return None
        indexes = [head.index_address(tuple(range(head.arity)))]
        indexes += [self._table(access.relation).index_address(access.columns) for _, access in join.accesses]
        return partial(self._native.function(join), byref(self._run), (c_void_p * len(indexes))(*indexes))

    def _table(self, name: str) -> NativeTable:
        if name in self._tables:
            return self._tables[name]
        table = self._store.tables[name]
        if not isinstance(table, NativeTable):
            table = self._store.tables[name] = NativeTable.copy_of(table, self._native.codes)
        return table

    def _call(
        self, join: Join, head: NativeTable, linked: _Linked, new: int | None = None, after: int = 0, last: int = 0
    ) -> None:
        before = head.size
        try:
            linked(new, after, last)
            _check(self._store, head.size, self._run.visits)
            if head.size > before:
                limits.check_rounds(self._rounds, self._store.given)
        except limits.FAULTS as fault:
            raise limits.locate(fault, join.rule) from None


def _check(store: Store, rows: int, visits: int, _: int = 0) -> int:
    limits.check_rows(rows, store.given)
    limits.check_visits(visits, store.given)
    return 0
