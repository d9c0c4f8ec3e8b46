"""python -m fuzz.mutate: switch off each rule and stated fact in turn, and list those that no case notices.

With --profit, switch off those of the profit layer, and list any that changes what a case computes.
"""

import argparse
import copy
import gc
import os
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Set
from concurrent.futures import Executor, ProcessPoolExecutor
from fnmatch import fnmatch
from functools import cache, cached_property
from multiprocessing import get_context
from pathlib import Path

from fuzz.cases import Case, all_cases
from fuzz.expectations import Trial
from promote_dl.driver.finishing import finished_module
from promote_dl.driver.ruleset import shipped_targets
from promote_dl.engine.database import Database
from promote_dl.engine.program import Program
from promote_dl.engine.syntax import Atom, Fact, Row, Rule, spell
from promote_dl.errors import Error
from promote_dl.explain.entities import rule_file_name
from promote_dl.rules import layers
from promote_dl.verify.results import Limits, Text
from promote_dl.verify.runner import Runner

Clause = Rule | Fact

_READ_BY_THE_DRIVER = ("architecture", "extends")
_SPARE_ROUNDS = 2
"""Beyond those that a case takes. Without some clauses of profit, a module grows in every round."""
_INPUTS = 20
"""On which `verify` runs each entry of a case."""

SAME, DIFFERS, NOT_RUN, NO_REWRITE = "computes the same", "COMPUTES OTHERWISE", "cannot be run", "stops with an error"

witnesses: list["Witness"] = []
"""Filled before the workers are forked."""


class _Rows(Mapping[str, Set[Row]]):
    """Some of a database's relations, as the inputs of another."""

    def __init__(self, database: Database, names: set[str]) -> None:
        self._database = database
        self._names = names

    def __getitem__(self, name: str) -> Set[Row]:
        return self._database.rows(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Mutant:
    """A program less one clause."""

    def __init__(self, program: Program, clause: Clause) -> None:
        self.relation = clause.head.relation if isinstance(clause, Rule) else clause.relation
        if isinstance(clause, Rule):
            self.program = program.without(clause)
        else:
            self.program = copy.copy(program)
            others = {row: fact for row, fact in program.facts[clause.relation].items() if fact != clause}
            self.program.facts = {**program.facts, clause.relation: others}
        stratum = self.program.stratum(self.relation)
        self._inputs = {atom.relation for rule in stratum.rules for atom in rule.atoms} - set(stratum.relations)
        self._stratum_alone = copy.copy(self.program)
        self._stratum_alone.relations = program.relations | {
            name: program.relations[name]._replace(is_input=True) for name in self._inputs
        }

    def differs_on(self, database: Database) -> bool:
        """Whether the clause's relation loses a row. This takes one stratum, and so spares most whole runs."""
        rows = database.rows(self.relation)
        return bool(rows) and Database(self._stratum_alone, _Rows(database, self._inputs)).rows(self.relation) != rows


class Witness:
    """A case that holds under the shipped rules, with the relations of each of its rounds."""

    def __init__(self, trial: Trial, databases: list[Database]) -> None:
        self.trial = trial
        self.program = trial.ruleset.program
        self._databases = databases

    def notices(self, mutant: Mutant) -> bool:
        if not any(map(mutant.differs_on, self._databases)):
            return False
        try:
            return any(self.trial.unmet(self.trial.run(self.trial.ruleset._replace(program=mutant.program))))
        except Exception:  # The decisions no longer fit together, and the rewriter or the engine said so.
            return True

    def behaviour(self, mutant: Mutant) -> str | None:
        """How the mutant's rewrite compares with the case itself, or None if it is the shipped rules' rewrite."""
        if not any(map(mutant.differs_on, self._databases)):
            return None
        try:
            ruleset = self.trial.ruleset._replace(program=mutant.program)
            text = finished_module(self.trial.run(ruleset, len(self._databases) + _SPARE_ROUNDS)).text()
        except Exception:
            return NO_REWRITE
        return None if text in (self._rewritten, self.trial.module.text()) else _compared(self.trial.case, text)

    @cached_property
    def _rewritten(self) -> str:
        return finished_module(self.trial.run()).text()


_runner = cache(Runner)


@cache
def _compared(case: Case, rewritten: str) -> str:
    limits = Limits(inputs=_INPUTS, is_whole_program=case.stated("whole-program") == ["yes"])
    try:
        report = _runner().compare(Text(case.name, case.text), Text("its rewrite", rewritten), limits)
    except Error:
        return NOT_RUN
    return DIFFERS if report.differences else SAME if report.compared else NOT_RUN


def _witnesses(patterns: list[str]) -> Iterator[Witness]:
    for case in all_cases():
        if any(fnmatch(case.name, each) for each in patterns) and any(map(case.stated, ("expect", "check", "derives"))):
            trial = Trial(case)
            history = trial.run()
            if any(trial.unmet(history)):
                print(f"{case.name}: fails as it is, so it is left out", file=sys.stderr)
            else:
                databases = [each.database() for each in history.rounds]
                if databases[0].rows("left_in_memory"):  # The evaluation that proposed this split is no round's.
                    databases.append(trial.pipeline().first_round().rounds[0].database())
                yield Witness(trial, databases)


@cache
def _clauses_of(program: Program) -> frozenset[Clause]:
    return frozenset([*program.rules, *(fact for file in program.files for fact in file.stated)])


def clauses(files: list[str]) -> list[Clause]:
    """Those of the shipped files with these names, or of all."""
    deciding = (path for layer, paths in layers().items() if layer != "explanation" for path in paths)
    shipped = {str(path) for path in (*deciding, *shipped_targets().values())}
    chosen = {path for path in shipped if not files or Path(path).name in {Path(file).name for file in files}}
    known = {clause for witness in witnesses for clause in _clauses_of(witness.program) if clause.path in chosen}
    mutable = (clause for clause in known if isinstance(clause, Rule) or clause.relation not in _READ_BY_THE_DRIVER)
    return sorted(mutable, key=lambda clause: (clause.path, clause.line))


def catcher(clause: Clause) -> str | None:
    """The name of the first case that fails without the clause."""
    mutant_of = cache(lambda program: Mutant(program, clause))
    for witness in witnesses:
        if clause in _clauses_of(witness.program) and witness.notices(mutant_of(witness.program)):
            # Neighbouring clauses tend to be caught by the same topic.
            topic = witness.trial.case.name.partition("/")[0]
            witnesses.sort(key=lambda each: not each.trial.case.name.startswith(topic))
            return witness.trial.case.name
    return None


def behaviours(clause: Clause) -> dict[str, str]:
    """For each case whose rewrite changes without the clause, how that rewrite behaves."""
    mutant_of = cache(lambda program: Mutant(program, clause))
    holders = (each for each in witnesses if clause in _clauses_of(each.program))
    return {each.trial.case.name: how for each in holders if (how := each.behaviour(mutant_of(each.program)))}


def _spelled(clause: Clause) -> str:
    text = " ".join(clause.text.split()) if isinstance(clause, Rule) else f"+{spell(Atom(clause.relation, clause.row))}"
    return f"{rule_file_name(clause.path)}:{clause.line}: {text}"


def _list_unnoticed(pool: Executor, mutated: list[Clause], verbose: bool) -> int:
    missed = 0
    for clause, case in zip(mutated, pool.map(catcher, mutated, chunksize=8), strict=True):
        missed += case is None
        if case is None or verbose:
            print(f"{_spelled(clause)}\n    {f'caught by {case}' if case else 'NOT CAUGHT'}", flush=True)
    print(f"{len(mutated) - missed} of {len(mutated)} clauses are caught by {len(witnesses)} cases")
    return missed


def _list_unsafe(pool: Executor, mutated: list[Clause], verbose: bool) -> int:
    totals: Counter[str] = Counter()
    for clause, found in zip(mutated, pool.map(behaviours, mutated), strict=True):
        totals.update(found.values())
        if lines := [f"    {case} {how}" for case, how in found.items() if how == DIFFERS or verbose]:
            print(_spelled(clause), *lines, sep="\n", flush=True)
    print(f"Switching off each of {len(mutated)} clauses in {len(witnesses)} cases changes {totals.total()} rewrites:")
    print(*(f"{totals[how]:8}  {how}" for how in (SAME, NOT_RUN, NO_REWRITE, DIFFERS)), sep="\n")
    return totals[DIFFERS] or not totals[SAME]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m fuzz.mutate", description=(__doc__ or "").partition(": ")[2])
    parser.add_argument("files", nargs="*", metavar="FILE", help="only these rule files, such as rules/memssa.dl.py")
    parser.add_argument("--profit", action="store_true", help="run each rewrite that changes, and compare its results")
    parser.add_argument("--cases", nargs="+", default=["*"], metavar="GLOB", help="only these, such as 'aliasing/*'")
    parser.add_argument("-j", "--jobs", type=int, default=min(os.cpu_count() or 1, 2), help="worker processes")
    parser.add_argument("-v", "--verbose", action="store_true", help="also name the cases that each clause affects")
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    gc.disable()
    witnesses.extend(_witnesses(options.cases))
    if not witnesses:
        parser.error("no case has such a name")
    mutated = clauses(options.files or [str(path) for path in layers()["profit"] if options.profit])
    if not mutated:
        parser.error("no shipped rule file has such a name")
    gc.freeze()  # The workers share the witnesses, and need not walk them.
    gc.enable()
    with ProcessPoolExecutor(options.jobs, get_context("fork")) as pool:
        return bool((_list_unsafe if options.profit else _list_unnoticed)(pool, mutated, options.verbose))


if __name__ == "__main__":
    sys.exit(main())
