"""Run the pipeline on a case, and compare what it decides and writes with what the case states."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from unittest.mock import patch

from fuzz.cases import CASES, Case
from promote_dl.driver import pipeline
from promote_dl.driver.finishing import finished_module
from promote_dl.driver.ruleset import Ruleset, load_ruleset
from promote_dl.engine.syntax import Row
from promote_dl.explain.entities import NUMBERED_KINDS, ir_name
from promote_dl.explain.history import History
from promote_dl.explain.outcomes import Outcomes
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Module
from promote_dl.ir.reader import read_module
from promote_dl.ir.types import PointerType

_OBJECT = re.compile(r"(\S+) (%[\w.]+)((?:\+\d+)*) (.*)")


class Trial:
    """A case, read and ready to be run any number of times."""

    def __init__(self, case: Case, text: str | None = None) -> None:
        self.case = case
        self.module = read_module(text or case.text, case.name)
        target = next(iter(case.stated("target-file")), None)
        self.ruleset = _ruleset(self.module.triple, target, *case.stated("rules"))

    def pipeline(self, ruleset: Ruleset | None = None, engine: str = "compiled") -> pipeline.Pipeline:
        budgets = {name: int(amount) for name, amount in (line.split("=") for line in self.case.stated("budget"))}
        whole_program = self.case.stated("whole-program") == ["yes"]
        plain = pipeline.Pipeline(
            self.module,
            ruleset or self.ruleset,
            engine,
            budgets,
            whole_program=whole_program,
            strict_arrays=self.case.stated("strict-arrays") == ["yes"],
        )
        facts: dict[str, list[Row]] = {}
        for relation, *values in map(str.split, self.case.stated("states")):
            facts.setdefault(relation, []).append(tuple(int(each) if each.isdigit() else each for each in values))
        return plain.stating(facts) if facts else plain

    def run(self, ruleset: Ruleset | None = None, most_rounds: int | None = None) -> History:
        (rounds,) = self.case.stated("rounds") or [str(most_rounds or pipeline.MAX_ROUNDS)]
        with patch.object(pipeline, "MAX_ROUNDS", int(rounds)):
            return self.pipeline(ruleset).run()

    def unmet(self, history: History) -> Iterator[str]:
        """A line for each `expect:`, `check:` or `derives:` that does not hold."""
        result = _Result(self.module, history)
        for expectation in (part for line in self.case.stated("expect") for part in line.split(", ")):
            match = _OBJECT.fullmatch(expectation)
            assert match, f"cannot read `expect: {expectation}`"
            function, name, offsets, wanted = match.groups()
            found = result.verdict(function, name, tuple(map(int, offsets.split("+")[1:])))
            if not _agrees(wanted, found):
                yield f"expected {expectation}, but it is {' '.join(found)}"
        for check in self.case.stated("check"):
            if not result.holds(*check.partition(" ")[::2]):
                yield f"check failed: {check}"
        for line in self.case.stated("derives"):
            relation, *values = line.removeprefix("no ").split()
            is_wanted = not line.startswith("no ")
            is_derived = any(row[: len(values)] == values for row in _spelled_rows(history, relation))
            if is_derived != is_wanted:
                yield f"does not hold: derives: {line}"


@cache
def _ruleset(triple: str, target: str | None, *rules: str) -> Ruleset:
    return load_ruleset(triple, target and CASES / target, [CASES / name for name in rules])


def _agrees(wanted: str, found: list[str]) -> bool:
    present, _, absent = wanted.partition(" not ")
    return set(present.split()) <= set(found) and set(absent.split()).isdisjoint(found)


def _spelled_rows(history: History, relation: str) -> Iterator[list[str]]:
    """Of the first round. An entity is its name, or else its opcode."""

    def spelled(kind: str, value: int | str) -> str:
        entity = history.entities[int(value)] if kind in NUMBERED_KINDS else str(value)
        return entity.opcode if isinstance(entity, Instruction) and not entity.result else ir_name(entity)

    kinds = history.program.relations[relation].kinds
    return (list(map(spelled, kinds, row)) for row in history.rounds[0].database().rows(relation))


class _Result:
    def __init__(self, before: Module, history: History) -> None:
        self._before = before
        self._after = finished_module(history)
        self._outcomes = Outcomes(history)

    @cached_property
    def _text(self) -> str:
        return re.sub(r"^;.*\n", "", self._after.text(), flags=re.MULTILINE)

    def verdict(self, function: str, name: str, offsets: tuple[int, ...]) -> list[str]:
        """The decision on a parameter or slot of the input, followed by the reasons if it is kept."""
        for each in self._outcomes.subjects(self._before.functions[function]):
            if (each.name, each.offsets) == (name, offsets):
                left = each.kept_versions if each.is_kept or each.is_split else ()
                return [each.decision, *sorted({row[1] for at in left for row in self._outcomes.rows("blocked", at)})]
        return ["missing"]

    def holds(self, kind: str, rest: str) -> bool:
        if kind in ("present", "absent"):
            pattern = ".*".join(map(re.escape, rest.split("..."))) + r"(?!\d)" * rest[-1].isdigit()
            return bool(re.search(pattern, self._text)) == (kind == "present")
        if kind == "type":
            name, _, spelled = rest.partition(" ")
            return {str(function.type) for function in self._in_use(name)} == {spelled}
        if kind == "keeps-signature":
            return all(self._after.functions[name].type is self._before.functions[name].type for name in rest.split())
        families = [self._in_use(name) for name in rest.split()]
        return all(family and _FAMILY_CHECKS[kind](family) for family in families)

    def _in_use(self, name: str) -> list[Function]:
        """Of a function and its copies, those that are called; all of them if none is."""
        spellings = re.compile(rf"{name}|_ZL?{len(name)}{name}.*")
        family = [each for each in self._after.functions.values() if spellings.fullmatch(each.origin)]
        called = {each.call.callee for each in _instructions(list(self._after.functions.values())) if each.call}
        return [each for each in family if each.reference in called] or family


def _instructions(functions: list[Function]) -> Iterator[Instruction]:
    return (each for function in functions for block in function.blocks for each in block.instructions)


def _pointer_spaces(functions: list[Function]) -> list[int]:
    types = (parameter.type for function in functions for parameter in function.parameters)
    return [type_.space for type_ in types if isinstance(type_, PointerType)]


_FAMILY_CHECKS: dict[str, Callable[[list[Function]], bool]] = {
    "no-pointer": lambda family: not _pointer_spaces(family),
    "no-global-pointer": lambda family: 1 not in _pointer_spaces(family),
    "keeps-pointer": lambda family: bool(_pointer_spaces(family)),
    "no-alloca": lambda family: all(each.opcode != "alloca" for each in _instructions(family)),
}
