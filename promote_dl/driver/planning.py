"""Copy the decisions out of the derived relations, into the rewriter's terms."""

from collections import defaultdict
from typing import Any

from promote_dl.engine.database import Database
from promote_dl.explain.entities import ir_name
from promote_dl.facts.catalogue import Catalogue
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import pointer_type
from promote_dl.rewriter.plan import (
    Choice,
    ChosenResult,
    ConstantData,
    FunctionPlan,
    Length,
    Passing,
    Plan,
    Promotion,
    Rest,
    Sinking,
    Slice,
    StandIn,
)


def make_plan(database: Database, catalogue: Catalogue) -> Plan:
    return _Planner(database, catalogue).plan()


class _Planner:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database = database
        self._catalogue = catalogue
        self._plans: defaultdict[str, FunctionPlan] = defaultdict(FunctionPlan)

    def _rows(self, relation: str, *leading: int) -> list[Any]:
        return self._database.lookup(relation, *leading)

    def _plan_of(self, number: int) -> FunctionPlan:
        owner = self._catalogue.owners[number]
        assert owner
        return self._plans[owner.name]

    def _instruction(self, number: int) -> Instruction:
        instruction = self._catalogue.entities[number]
        assert isinstance(instruction, Instruction)
        return instruction

    def _name(self, number: int) -> str:
        return ir_name(self._catalogue.entities[number])

    def _instructions(self, relation: str, number: int) -> list[Instruction]:
        return [self._instruction(row[1]) for row in self._rows(relation, number)]

    def _position(self, parameter: int) -> int:
        ((_, _, position),) = self._rows("parameter", parameter)
        return int(position)

    def plan(self) -> Plan:
        positions = {parameter: position for parameter, _, position in self._rows("promoted_parameter")}
        self._plan_objects(positions)
        for parameter, space in self._rows("retyped"):
            position = positions[parameter] = self._position(parameter)
            self._plan_of(parameter).retyped[position] = pointer_type(space)
        self._plan_calls(positions)
        for _, call, parameter in self._rows("copies_in"):
            self._plan_of(call).copy_ins.setdefault(self._instruction(call), set()).add(self._position(parameter))
        self._plan_elisions()
        self._plan_variable_accesses()
        for _, step, offset in self._rows("folds_offset"):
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
        flagged, rests, chosen_results = self._database.rows("flagged"), self._rests(), self._chosen_results()
        for parameter, position in positions.items():
            self._plan_of(parameter).promotions[position] = Promotion(
                tuple(slices[parameter]),
                tuple(returned[parameter].items()),
                (parameter,) in flagged,
                rests.get(parameter),
                chosen_results.get(parameter),
            )
        for (parameter,) in self._rows("unpacked"):
            self._plan_of(parameter).unpacked[self._position(parameter)] = tuple(slices[parameter])
        for (slot,) in self._rows("dissolved"):
            self._plan_of(slot).slots[self._instruction(slot)] = tuple(slices[slot])
            if slot in rests:
                self._plan_of(slot).rests[self._instruction(slot)] = rests[slot]

    def _rests(self) -> dict[int, Rest]:
        resident: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for number, start, stop in self._rows("resident"):
            if (runs := resident[number]) and runs[-1][1] == start:
                start = runs.pop()[0]
            runs.append((start, stop))
        return {
            number: Rest(start, stop, tuple(resident[number])) for number, start, stop in self._rows("split_object")
        }

    def _chosen_results(self) -> dict[int, ChosenResult]:
        others, offsets = self._database.rows("returns_other_memory"), self._database.rows("returns_any_offset")
        rows = self._rows("chosen_result")
        positions: defaultdict[str, set[int]] = defaultdict(set)
        for function, _, position in rows:
            positions[function].add(position)
        return {
            parameter: ChosenResult(frozenset(positions[function]), (function,) in others, (parameter,) in offsets)
            for function, parameter, _ in rows
        }

    def _plan_variable_accesses(self) -> None:
        others = self._database.rows("has_other_origin")
        for pointer, origin in self._rows("tagged_pointer"):
            choice = self._plan_of(pointer).choices.setdefault(self._name(pointer), Choice({}, (pointer,) in others))
            choice.offsets[self._name(origin)] = []
        for pointer, origin, offset in self._rows("selected_offset"):
            self._plan_of(pointer).choices[self._name(pointer)].offsets[self._name(origin)].append(offset)
        for copy, most, unit in self._rows("unrolled_copy"):
            self._plan_of(copy).lengths[self._instruction(copy)] = Length(most, unit)
        for (comparison,) in self._rows("folded_comparison"):
            self._plan_of(comparison).compares_offsets = True

    def _plan_calls(self, positions: dict[int, int]) -> None:
        alignments = {(call, parameter): alignment for call, parameter, alignment in self._rows("argument_alignment")}
        nulls = self._database.rows("passes_null")
        for call, parameter, condition in self._rows("passes_to_clone"):
            key = call, parameter
            passing = Passing(positions.get(condition), alignments.get(key, 1), key in nulls)
            self._plan_of(call).calls.setdefault(self._instruction(call), {})[positions[parameter]] = passing

    def _plan_elisions(self) -> None:
        for slot, way, copy, base, space, offset, alignment in self._rows("stand_in"):
            pointer, is_flat = Operand(pointer_type(space), self._name(base)), bool(self._rows("flattened", slot))
            new = StandIn(self._instructions("copy_part", copy), pointer, offset, alignment, way == "source", is_flat)
            is_scattered = bool(self._rows("mirrors_constant", slot))
            self._plan_of(slot).stand_ins[self._instruction(slot)] = new._replace(is_scattered=is_scattered)
        for slot, write, offset, size, space in self._rows("constant_contents"):
            data = self._plan_of(slot).constants.setdefault(self._instruction(slot), ConstantData({}, size, space))
            data.writes[self._instruction(write)] = offset
        for parameter, attribute in self._rows("read_in_place"):
            self._plan_of(parameter).marks[self._position(parameter)] = attribute
        for (slot,) in self._rows("sinks_stores"):
            ((_, type_),), ((_, size),) = self._rows("escaped_scalar", slot), self._rows("static_slot", slot)
            lists = (self._instructions(relation, slot) for relation in ("whole_access", "write_back", "reload"))
            sinking = Sinking(self._catalogue.module.parse_type(type_), size, *lists)
            self._plan_of(slot).sinkings[self._instruction(slot)] = sinking
