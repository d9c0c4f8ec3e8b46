"""Evaluate one compiled stratum, semi-naively."""

from collections.abc import Callable, Collection, Generator, Iterator, Mapping
from contextlib import ExitStack
from itertools import filterfalse, islice
from typing import TypeVar

from promote_dl.engine import limits
from promote_dl.engine.aggregate import fold
from promote_dl.engine.join import CompiledStratum, Join, LinkedJoin, link
from promote_dl.engine.syntax import Rule
from promote_dl.engine.table import GrowingTable, Packed, RowSet, Table, pack, unpack

T = TypeVar("T")
# A computation that yields the name of each relation it needs, and is resumed once that relation is complete.
Task = Generator[str, None, T]
Delta = dict[str, RowSet]

_BATCH = 1 << 16  # Rows that a join yields between two looks at the limits.
_ONCE = ((),)


class Store:
    """The complete relations of one database."""

    def __init__(self) -> None:
        self.tables: dict[str, Table] = {}
        self.empty: set[str] = set()  # Relations known to have no row. A join that needs one is skipped.
        self.given = 0  # Input rows and stated facts, which the limits grow with.

    def prepare(self, join: Join) -> Task[bool]:
        """Evaluate what a join reads, but give up at the first empty relation that it cannot do without."""
        tables = self.tables
        for name in join.positive:
            if name in tables and not tables[name].size:
                return False
        for name in join.positive:
            if name not in tables:
                yield name
                if not tables[name].size:
                    return False
        for name in join.negative:
            if name not in tables:
                yield name
        return True


# Derives the relations of a stratum, given tables that hold their stated facts. None leaves them to the engine.
Accelerator = Callable[[CompiledStratum, Mapping[str, GrowingTable], Store], Task[Mapping[str, Table] | None]]


class Run:
    """One evaluation of a stratum or of a query."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._visits = 0
        self._rounds = 0

    def stratum(
        self, stratum: CompiledStratum, tables: Mapping[str, GrowingTable], history: list[Delta] | None = None
    ) -> Task[None]:
        """Fill `tables`, which hold the stated facts. `history` receives what each round adds."""
        for join in stratum.initial:
            if self._store.empty.isdisjoint(join.positive) and (rows := (yield from self.answers(join))):
                table = tables[join.rule.head.relation]
                rows = folded(join.rule, rows) if join.rule.aggregate else rows
                if table.rows:
                    table.rows |= rows
                else:
                    table.rows = rows
        if stratum.recursive and any(table.rows for table in tables.values()):
            with ExitStack() as cleanup:
                yield from self._recurse(stratum, tables, history, cleanup)

    def answers(self, join: Join) -> Task[RowSet]:
        """What the body of a rule that is not recursive yields."""
        if not (yield from self._store.prepare(join)):
            return {}
        with ExitStack() as cleanup:
            return self._collect(join.rule, link(join, self._store.tables, self._counted, cleanup)(_ONCE), {})

    def _recurse(
        self,
        stratum: CompiledStratum,
        tables: Mapping[str, GrowingTable],
        history: list[Delta] | None,
        cleanup: ExitStack,
    ) -> Task[None]:
        readers: dict[str, list[tuple[Rule, LinkedJoin]]] = {}
        delta: Delta = {name: table.rows for name, table in tables.items() if table.rows}
        while delta:
            self._rounds += 1
            found: Delta = {}
            for name, start in delta.items():
                if name not in readers:
                    readers[name] = []
                    for join in stratum.recursive.get(name, ()):
                        if linked := (yield from self._link(join, tables, cleanup)):
                            readers[name].append((join.rule, linked))
                for rule, linked in readers[name]:
                    head = rule.head.relation
                    new = self._collect(rule, linked(start), tables[head].rows)
                    if head in found:
                        found[head] |= new
                    elif new:
                        found[head] = new
            for name, new in found.items():
                tables[name].add(new)
            if history is not None:
                history.append(found)
            delta = found

    def _link(self, join: Join, own: Mapping[str, Table], cleanup: ExitStack) -> Task[LinkedJoin | None]:
        if not (yield from self._store.prepare(join)):
            return None
        tables = self._store.tables
        read = {name: own.get(name) or tables[name] for _, (name, _, _) in join.accesses}
        return link(join, read, self._counted, cleanup)

    def _collect(self, rule: Rule, answers: Iterator[Packed], known: RowSet) -> RowSet:
        """The answers that are not known yet."""
        given = self._store.given
        try:
            batch = list(islice(answers, _BATCH))
            if not batch:
                return {}
            rows = dict.fromkeys(filterfalse(known.__contains__, batch) if known else batch)
            while len(self._counted(batch)) == _BATCH:
                limits.check_rows(len(rows), given)
                batch = list(islice(answers, _BATCH))
                rows.update(dict.fromkeys(filterfalse(known.__contains__, batch) if known else batch))
            if rows:
                limits.check_rows(len(known) + len(rows), given)
                limits.check_rounds(self._rounds, given)
        except limits.FAULTS as fault:
            raise limits.locate(fault, rule) from None
        return rows

    def _counted(self, rows: Collection[Packed]) -> Collection[Packed]:
        self._visits += len(rows)
        limits.check_visits(self._visits, self._store.given)
        return rows


def folded(rule: Rule, answers: Collection[Packed]) -> RowSet:
    """The rows of an aggregate, from the distinct answers of its body."""
    assert rule.aggregate
    keys = len(rule.head.arguments) - 1
    try:
        rows = fold(rule.aggregate, keys, unpack(answers, len(rule.outputs)))
    except TypeError as fault:
        raise limits.locate(fault, rule) from None
    return dict.fromkeys(rows if keys else map(pack, rows))
