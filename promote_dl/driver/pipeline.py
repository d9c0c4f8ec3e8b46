"""Facts, rules, rewrite, and again: a promotion may expose new objects, as a struct of pointers does."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property, partial

from promote_dl.driver.evaluator import Evaluator, make_evaluator
from promote_dl.driver.planning import make_plan
from promote_dl.driver.ruleset import Ruleset
from promote_dl.engine.database import Database
from promote_dl.engine.syntax import Row
from promote_dl.explain.history import RETAINED, History, Round
from promote_dl.ir.module import Module
from promote_dl.rewriter.apply import apply_plan

MAX_ROUNDS = 64
_USUAL_ITERATIONS = 8


class Pipeline:
    def __init__(
        self,
        module: Module,
        ruleset: Ruleset,
        engine: str = "compiled",
        budgets: Mapping[str, int] | None = None,
        *,
        whole_program: bool = False,
        strict_arrays: bool = False,
        min_occupancy: int | None = None,
    ) -> None:
        self._input = module
        self._ruleset = ruleset
        self._engine = engine
        self._options: dict[str, list[Row]] = {
            "budget_option": list((budgets or {}).items()),
            "whole_program": [()] * whole_program,
            "strict_arrays": [()] * strict_arrays,
            "occupancy_option": [(min_occupancy,)] if min_occupancy else [],
        }

    def stating(self, facts: Mapping[str, list[Row]]) -> "Pipeline":
        """A pipeline that has these facts too, and shares the work of lowering."""
        other = copy(self)
        other._evaluator, other._options = self._evaluator, {**self._options, **facts}
        return other

    def for_module(self, module: Module) -> "Pipeline":
        """With the same rules and options, and nothing that tuning has found about this one's kernels."""
        other = Pipeline(module, self._ruleset, self._engine)
        other._options = {name: self._options[name] for name in other._options}
        return other

    def relations(self) -> Database:
        """Those of the input, for a question that needs no estimate of register pressure."""
        return self._evaluator.database(self._input, self._options)

    def counting_accesses(self, module: Module) -> History:
        """The relations of any module, for an account of its slots. A CPU's rules estimate no frequency otherwise."""
        budgets = {str(name): int(amount) for name, amount in self.relations().rows("limit")}
        budgets["loop-iterations"] = budgets["loop-iterations"] or _USUAL_ITERATIONS
        other = Pipeline(module, self._ruleset, budgets=budgets).stating({"counts_every_object": [()]})
        return other._history([_last_round(module, other.relations())])

    def retold(self, history: History) -> History:
        """A run that made the same choices as this pipeline would, explained with this one's facts."""
        *earlier, last = history.rounds
        database = cache(partial(self._evaluate, last.module, len(earlier) == MAX_ROUNDS))
        return self._history([*earlier, last._replace(database=database)])

    def first_round(self) -> History:
        """The relations of the input, of which nothing is derived until it is asked for."""
        return self._history([_last_round(self._input, self._evaluate(self._input))])

    def run(self, progress: Callable[[str], object] = lambda _: None) -> History:
        module = self._input
        rounds: list[Round] = []
        while True:
            progress(f"round {len(rounds) + 1}")
            out_of_rounds = len(rounds) == MAX_ROUNDS
            database = self._evaluate(module, out_of_rounds)
            cold: list[Row] = []
            if not (database.rows("changes_memory") or out_of_rounds) and (cold := list(database.rows("cold_bytes"))):
                split = self._evaluate(module, left_in_memory=cold)
                if split.rows("changes_memory"):
                    database = split
                else:
                    cold = []
                del split
            plan = make_plan(database, self._evaluator.catalogue)
            if not plan or out_of_rounds:
                break
            retained = {relation: database.rows(relation) for relation in RETAINED}
            rounds.append(Round(module, retained, partial(self._evaluate, module, left_in_memory=cold)))
            del database  # It is most of the memory in use.
            module = apply_plan(module, plan)
        return self._history([*rounds, _last_round(module, database)])

    @cached_property
    def _evaluator(self) -> Evaluator:
        return make_evaluator(self._input, self._ruleset.program, self._engine, self._options)

    def _evaluate(self, module: Module, out_of_rounds: bool = False, left_in_memory: Sequence[Row] = ()) -> Database:
        stated: dict[str, list[Row]] = {
            **self._options,
            "out_of_rounds": [()] * out_of_rounds,
            "left_in_memory": list(left_in_memory),
        }
        database = self._evaluator.database(module, stated)
        if database.rows("wants_pressure"):
            del database
            return self._evaluator.database(module, stated | self._evaluator.lowering.pressure_facts(module))
        return database

    def _history(self, rounds: list[Round]) -> History:
        catalogue = self._evaluator.catalogue
        return History(*self._ruleset, rounds, catalogue.entities, catalogue.owners)


def _last_round(module: Module, database: Database) -> Round:
    return Round(module, {relation: set() for relation in RETAINED}, lambda: database)
