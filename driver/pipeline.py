"""Facts, rules, rewrite, and again: a promotion may expose new objects, as a struct of pointers does."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial

from promote_dl.driver.evaluating import Evaluating, evaluating, is_large
from promote_dl.driver.planning import make_plan
from promote_dl.driver.ruleset import Ruleset
from promote_dl.engine.database import Database
from promote_dl.engine.syntax import Row
from promote_dl.explain.history import REMEMBERED, History, Round
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import plain_name
from promote_dl.rewriter.apply import apply_plan

MAX_ROUNDS = 64


class Pipeline:
    def __init__(
        self, module: Module, ruleset: Ruleset, engine: str = "compiled", budgets: Mapping[str, int] | None = None
    ) -> None:
        self._input = module
        self._ruleset = ruleset
        self._evaluating = cache(partial(evaluating, module, ruleset.program, engine))
        self._budgets: list[Row] = list((budgets or {}).items())

    def first_round(self) -> History:
        """The relations of the input, of which nothing is derived until it is asked for."""
        return self._history([_last_round(self._input, self._evaluate(self._input))], self._whole)

    def short_cut(self, functions: Sequence[Function]) -> History | None:
        """A history of these functions alone, if they and their callees show that nothing in them will be promoted."""
        part = _with_callees(self._input, functions)
        source = self._evaluating(is_large(part))
        database = source.database(self._input, part, {"budget_option": self._budgets})
        objects = (
            row[:1] for each in functions for row in database.table("tracked_object").matching((1,), (each.name,))
        )
        if not database.rows("kept_for_good") >= set(objects):
            return None
        return self._history([_last_round(self._input, database)], source)

    def run(self, progress: Callable[[str], object] = lambda _: None) -> History:
        module = self._input
        rounds: list[Round] = []
        while True:
            progress(f"round {len(rounds) + 1}")
            out_of_rounds = len(rounds) == MAX_ROUNDS
            database = self._evaluate(module, out_of_rounds)
            plan = make_plan(database, self._whole.catalogue)
            if not plan or out_of_rounds:
                break
            remembered = {relation: database.rows(relation) for relation in REMEMBERED}
            rounds.append(Round(module, remembered, partial(self._evaluate, module)))
            del database  # It is most of the memory in use.
            module = apply_plan(module, plan)
        return self._history([*rounds, _last_round(module, database)], self._whole)

    @cached_property
    def _whole(self) -> Evaluating:
        return self._evaluating(is_large(self._input.functions.values()))

    def _evaluate(self, module: Module, out_of_rounds: bool = False) -> Database:
        return self._whole.database(module, (), {"budget_option": self._budgets, "out_of_rounds": [()] * out_of_rounds})

    def _history(self, rounds: list[Round], source: Evaluating) -> History:
        return History(*self._ruleset, rounds, source.catalogue.entities, source.catalogue.owners)


def _last_round(module: Module, database: Database) -> Round:
    return Round(module, {relation: set() for relation in REMEMBERED}, lambda: database)


def _with_callees(module: Module, functions: Sequence[Function]) -> list[Function]:
    found, seen = list(functions), set(functions)
    for function in found:  # Grows as it is read.
        for mentioned in map(module.functions.get, map(plain_name, function.globals)):
            if mentioned and mentioned not in seen:
                seen.add(mentioned)
                found.append(mentioned)
    return found
