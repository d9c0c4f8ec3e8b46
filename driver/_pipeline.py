"""Facts, rules, rewrite, and again: a promotion may expose new objects, as a struct of pointers does."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from promote_dl._planning import make_plan
from promote_dl._ruleset import Ruleset
from promote_dl.engine.database import Database
from promote_dl.explain.history import REMEMBERED, History, Round
from promote_dl.facts.lowering import Lowering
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
        self._engine = engine
        self._budgets = list((budgets or {}).items())
        self._lowering = Lowering(module)

    def first_round(self) -> History:
        """The relations of the input, of which nothing is derived until it is asked for."""
        database = self._evaluate(self._input)
        return self._history([_last_round(self._input, database)])

    def short_cut(self, functions: Sequence[Function]) -> History | None:
        """A history of these functions alone, if they and their callees show that nothing in them will be promoted."""
        database = self._evaluate(self._input, _with_callees(self._input, functions))
        objects = (
            row[:1] for each in functions for row in database.table("tracked_object").matching((1,), (each.name,))
        )
        if not database.rows("kept_for_good") >= set(objects):
            return None
        return self._history([_last_round(self._input, database)])

    def run(self, progress: Callable[[str], object] = lambda _: None) -> History:
        module = self._input
        rounds: list[Round] = []
        while True:
            progress(f"round {len(rounds) + 1}")
            out_of_rounds = len(rounds) == MAX_ROUNDS
            database = self._evaluate(module, out_of_rounds=out_of_rounds)
            plan = make_plan(database, self._lowering.catalogue)
            if not plan or out_of_rounds:
                break
            remembered = {relation: database.rows(relation) for relation in REMEMBERED}
            rounds.append(Round(module, remembered, partial(self._evaluate, module)))
            del database  # It is most of the memory in use.
            module = apply_plan(module, plan)
        return self._history([*rounds, _last_round(module, database)])

    def _evaluate(self, module: Module, part: Sequence[Function] = (), out_of_rounds: bool = False) -> Database:
        facts = self._lowering.facts(module, part)
        facts["budget_option"] += self._budgets
        facts["out_of_rounds"] += [()] * out_of_rounds
        return Database(self._ruleset.program, facts, self._engine)

    def _history(self, rounds: list[Round]) -> History:
        catalogue = self._lowering.catalogue
        return History(*self._ruleset, rounds, catalogue.entities, catalogue.owners)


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
