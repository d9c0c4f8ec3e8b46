"""Copy the decisions out of the derived relations, into the rewriter's terms."""

from collections import defaultdict
from typing import Any

from promote_dl.engine.database import Database
from promote_dl.facts.catalogue import Catalogue
from promote_dl.ir.instruction import Instruction
from promote_dl.rewriter.plan import FunctionPlan, Passing, Plan, Promotion, Slice


def make_plan(database: Database, catalogue: Catalogue) -> Plan:
    return _Planner(database, catalogue).plan()


class _Planner:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database = database
        self._catalogue = catalogue
        self._plans: defaultdict[str, FunctionPlan] = defaultdict(FunctionPlan)

    def _rows(self, relation: str) -> list[Any]:
        return sorted(self._database.rows(relation))

    def _plan_of(self, number: int) -> FunctionPlan:
        owner = self._catalogue.owners[number]
        assert owner
        return self._plans[owner.name]

    def _instruction(self, number: int) -> Instruction:
        instruction = self._catalogue.entities[number]
        assert isinstance(instruction, Instruction)
        return instruction

    def plan(self) -> Plan:
        positions = {parameter: position for parameter, _, position in self._rows("promoted_parameter")}
        self._plan_objects(positions)
        self._plan_calls(positions)
        for _, call, parameter in self._rows("copies_in"):
            ((_, _, position),) = self._database.lookup("parameter", parameter)
            self._plan_of(call).copy_ins.setdefault(self._instruction(call), set()).add(int(position))
        for merge, chosen in self._rows("selects_values"):
            self._plan_of(merge).choices[str(self._instruction(merge).result)] = positions.get(chosen)
        for _, step, offset in self._rows("constant_offset"):
            self._plan_of(step).offsets[self._instruction(step)] = offset
        for (function,) in self._rows("keeps_original"):
            self._plans[function].keeps_original = True
        for (function,) in self._rows("becomes_internal"):
            self._plans[function].is_internalized = True
        return dict(self._plans)

    def _plan_objects(self, positions: dict[int, int]) -> None:
        parse_type = self._catalogue.module.parse_type
        inputs, outputs = self._database.rows("incoming"), self._database.rows("outgoing")
        alignments = {(parameter, at): alignment for parameter, at, alignment in self._rows("slice_alignment")}
        slices: defaultdict[int, list[Slice]] = defaultdict(list)
        for number, offset, size, type_ in self._rows("dissolved_slice"):
            key = number, offset
            directions = key in inputs, key in outputs
            slices[number].append(Slice(offset, size, parse_type(type_), *directions, alignments.get(key, 1)))
        returned: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for _, field, parameter, offset in self._rows("returns_argument"):
            returned[parameter][field] = offset
        flagged = self._database.rows("flagged")
        for parameter, position in positions.items():
            promotion = Promotion(tuple(slices[parameter]), tuple(returned[parameter].items()), (parameter,) in flagged)
            self._plan_of(parameter).promotions[position] = promotion
        for (slot,) in self._rows("freed"):
            self._plan_of(slot).slots[self._instruction(slot)] = tuple(slices[slot])

    def _plan_calls(self, positions: dict[int, int]) -> None:
        alignments = {(call, parameter): alignment for call, parameter, alignment in self._rows("argument_alignment")}
        nulls = self._database.rows("passes_null")
        always = [(call, parameter, None) for call, parameter in self._rows("always_promotes")]
        for call, parameter, condition in always + self._rows("promotes_with"):
            key = call, parameter
            passing = Passing(positions.get(condition), alignments.get(key, 1), key in nulls)
            self._plan_of(call).calls.setdefault(self._instruction(call), {})[positions[parameter]] = passing
