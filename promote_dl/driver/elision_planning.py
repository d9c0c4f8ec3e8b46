"""Copy the decisions about copies out of the derived relations, into the rewriter's terms."""

from typing import Any

from promote_dl.engine.database import Database
from promote_dl.explain.entities import ir_name
from promote_dl.facts.catalogue import Catalogue
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import pointer_type
from promote_dl.rewriter.elision_plan import ConstantData, ElisionPlan, Elisions, Sinking, StandIn


def plan_elisions(database: Database, catalogue: Catalogue) -> ElisionPlan:
    return _Planner(database, catalogue).plan()


class _Planner:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database = database
        self._catalogue = catalogue
        self._plan = ElisionPlan()

    def _rows(self, relation: str, *leading: int) -> list[Any]:
        return self._database.lookup(relation, *leading)

    def _elisions(self, number: int) -> Elisions:
        owner = self._catalogue.owners[number]
        assert owner
        return self._plan.functions.setdefault(owner.name, Elisions())

    def _instruction(self, number: int) -> Instruction:
        instruction = self._catalogue.entities[number]
        assert isinstance(instruction, Instruction)
        return instruction

    def _instructions(self, relation: str, number: int) -> list[Instruction]:
        return [self._instruction(row[1]) for row in self._rows(relation, number)]

    def _position(self, parameter: int) -> int:
        ((_, _, position),) = self._rows("parameter", parameter)
        return int(position)

    def plan(self) -> ElisionPlan:
        for slot, way in self._rows("elided"):
            if way == "constant":
                self._plan_constant(slot)
            else:
                self._plan_stand_in(slot, way)
        for call, parameter in self._rows("passes_original"):
            self._elisions(call).originals.setdefault(self._instruction(call), set()).add(self._position(parameter))
        for (call,) in self._rows("unmarked_after_elision"):
            self._elisions(call).no_tail.add(self._instruction(call))
        for parameter, attribute in self._rows("read_in_place"):
            self._elisions(parameter).marks[self._position(parameter)] = attribute
        for (slot,) in self._rows("sinks_stores"):
            self._plan_sinking(slot)
        self._plan.needs_clone.update(self._rows("needs_flat_clone"))
        self._plan.droppable.update(name for (name,) in self._rows("gives_way_to_clone"))
        return self._plan

    def _plan_stand_in(self, slot: int, way: str) -> None:
        ((_, copy, base, space, offset, alignment),) = self._rows("stand_in", slot)
        pointer = Operand(pointer_type(space), ir_name(self._catalogue.entities[base]))
        is_flat = bool(self._rows("flattened", slot))
        new = StandIn(self._instructions("copy_part", copy), pointer, offset, alignment, way == "source", is_flat)
        self._elisions(slot).stand_ins[self._instruction(slot)] = new

    def _plan_constant(self, slot: int) -> None:
        rows = self._rows("constant_contents", slot)
        _, _, _, size, space = rows[0]
        writes = [(self._instruction(write), offset) for _, write, offset, _, _ in rows]
        self._elisions(slot).constants[self._instruction(slot)] = ConstantData(writes, size, space)

    def _plan_sinking(self, slot: int) -> None:
        ((_, type_),), ((_, size),) = self._rows("escaped_scalar", slot), self._rows("static_slot", slot)
        lists = (self._instructions(relation, slot) for relation in ("whole_access", "write_back", "reload"))
        sinking = Sinking(self._catalogue.module.parse_type(type_), size, *lists)
        self._elisions(slot).sinkings[self._instruction(slot)] = sinking
