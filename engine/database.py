"""The relations of a program over some inputs, each evaluated when it is first needed."""

import time
from collections.abc import Callable, Iterable, Mapping, Set
from typing import NamedTuple, TypeVar

from promote_dl.engine.join import Join
from promote_dl.engine.program import Program
from promote_dl.engine.run import Accelerator, Delta, Run, Store, Task
from promote_dl.engine.syntax import Row, Value
from promote_dl.engine.table import GrowingTable, Packed, Table, pack

ENGINES = ("compiled", "pydatalog")

T = TypeVar("T")


class Cost(NamedTuple):
    """What one input or stratum took, apart from the relations that it read, and the rows of each of its own."""

    seconds: float
    rows: dict[str, int]


class Database:
    """An input that `inputs` lacks is empty. `profile` is called as each input or stratum is completed."""

    def __init__(
        self,
        program: Program,
        inputs: Mapping[str, Iterable[Row] | Table],
        engine: str = "compiled",
        profile: Callable[[Cost], object] | None = None,
        accelerator: Accelerator | None = None,
    ) -> None:
        if engine not in ENGINES:
            raise ValueError(f"unknown engine {engine!r}; there are {' and '.join(ENGINES)}")
        self.program = program
        self._engine = engine
        self._accelerator = accelerator
        self._inputs = inputs
        self._supplied = frozenset(inputs)
        self._profile = profile
        self._store = Store()
        self._rounds: dict[str, dict[Packed, int]] = {}
        self._operands: dict[str, Table] = {}

    def rows(self, name: str) -> Set[Row]:
        """Every row of a relation."""
        return self.table(name).tuples()

    def lookup(self, name: str, *leading: Value) -> list[Row]:
        """The whole rows that start with these values, sorted. The list belongs to the database: do not change it."""
        return self.table(name).matching(tuple(range(len(leading))), leading)

    def table(self, name: str) -> Table:
        if name not in self._store.tables:
            self._finish(_need(name))
        return self._store.tables[name]

    def answers(self, join: Join) -> Table:
        """The distinct outputs of a compiled body that is no part of a recursion: a query's, or an aggregate's."""
        return Table(len(join.rule.outputs), self._finish(Run(self._store).answers(join)))

    def operands(self, name: str) -> Table:
        """What an aggregate was folded from. Only proofs ask, so it is found again for them."""
        if name not in self._operands:
            (join,) = self.program.compiled(name).initial
            self._operands[name] = self.answers(join)
        return self._operands[name]

    def round(self, name: str, row: Row) -> int:
        """How many steps of recursion it takes to derive a row.

        Only proofs ask, so evaluation keeps no record, and the stratum is run once more for it.
        """
        stratum = self.program.compiled(name)
        if not stratum.recursive:
            return 0
        if name not in self._rounds:
            history: list[Delta] = []
            self._finish(Run(self._store).stratum(stratum, self._stated(stratum.relations), history))
            self._rounds.update((relation, {}) for relation in stratum.relations)
            for number, delta in enumerate(history, 1):
                for relation, rows in delta.items():
                    self._rounds[relation].update(dict.fromkeys(rows, number))
        return self._rounds[name].get(pack(row), 0)

    def _finish(self, task: Task[T]) -> T:
        """Run a task and all that it needs, on a stack of its own, since strata may be thousands deep."""
        while True:
            try:
                name = next(task)
            except StopIteration as done:
                result: T = done.value
                return result
            self._complete(name)

    def _complete(self, name: str) -> None:
        stack = [(name, self._evaluate(name), 0.0)]
        while stack:
            name, task, seconds = stack.pop()
            started = time.perf_counter()
            needed = next(task, None)
            seconds += time.perf_counter() - started
            if needed is not None:
                stack += [(name, task, seconds), (needed, self._evaluate(needed), 0.0)]
                continue
            if not self._store.tables[name].size:
                self._store.empty.add(name)
            if self._profile is not None:
                own = self.program.stratum(name).relations
                self._profile(Cost(seconds, {relation: self._store.tables[relation].size for relation in own}))

    def _evaluate(self, name: str) -> Task[None]:
        store = self._store
        relation = self.program.relations[name]
        if relation.is_input:
            rows = self._inputs[name] if name in self._supplied else ()
            store.tables[name] = rows if isinstance(rows, Table) else Table.of(len(relation.columns), rows)
            store.given += store.tables[name].size
            return
        stratum = self.program.stratum(name)
        tables = self._stated(stratum.relations)
        for table in tables.values():
            store.given += len(table.rows)
        accelerate = self._accelerator
        if accelerate and (derived := (yield from accelerate(self.program.compiled(name), tables, store))):
            store.tables.update(derived)
            return
        if self._engine == "compiled":
            yield from Run(store).stratum(self.program.compiled(name), tables)
        else:
            from promote_dl.engine.reference import evaluate

            yield from evaluate(stratum, tables, store)
        store.tables.update((name, table.completed()) for name, table in tables.items())

    def _stated(self, names: Iterable[str]) -> dict[str, GrowingTable]:
        relations, facts = self.program.relations, self.program.facts
        return {
            name: GrowingTable(len(relations[name].columns), dict.fromkeys(map(pack, facts.get(name, ()))))
            for name in names
        }


def _need(name: str) -> Task[None]:
    yield name
