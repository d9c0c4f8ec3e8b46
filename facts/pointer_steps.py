"""How far a getelementptr, phi or select may move a pointer, and how long a memcpy of run-time length may be."""

from collections.abc import Iterator
from functools import cached_property
from math import gcd
from typing import NamedTuple

from promote_dl.cycles import components
from promote_dl.facts.catalogue import Rows
from promote_dl.facts.index_ranges import IndexRanges
from promote_dl.facts.intervals import Interval, exactly
from promote_dl.facts.numbering import Numbering
from promote_dl.facts.origins import inputs, is_origin
from promote_dl.ir.address import gep_terms
from promote_dl.ir.instruction import Instruction, Operand

LARGEST_OBJECT = 1 << 24
"""An inbounds step is taken to be no longer than this, so the rules follow none into a larger object."""
_ANYWHERE = 1 << 27
"""A step that may wrap around is given as this far either way."""
_MOST_RANGES = 64
_STILL = exactly(0)


class _Edge(NamedTuple):
    base: int
    offset: int
    operand: Operand


def lower_pointer_steps(numbering: Numbering, rows: Rows) -> None:
    """`rows` has the facts about the function's instructions."""
    pointers, copies = rows["indexes"] + rows["merges"], rows["unsized_access"]
    if pointers or copies:
        steps = _PointerSteps(numbering, rows)
        steps.lower_steps({int(row[0]) for row in pointers})
        steps.lower_lengths({int(row[0]) for row in copies})


class _PointerSteps:
    """Only for pointers that may come from a slot or a parameter."""

    def __init__(self, numbering: Numbering, rows: Rows) -> None:
        self._numbering = numbering
        self._module = numbering.catalogue.module
        self._entities = numbering.catalogue.entities
        self._rows = rows
        self._totals: dict[int, set[Interval]] = {}
        """The ranges that the rules will derive for each pointer. They must not multiply without limit."""

    @cached_property
    def _indexes(self) -> IndexRanges:
        return IndexRanges(self._module, self._numbering.function, self._numbering.addresses)

    def lower_steps(self, pointers: set[int]) -> None:
        """Of these getelementptrs, phis and selects."""
        edges: dict[int, list[_Edge]] = {}
        pending = sorted(pointers)
        for number in pending:  # Grows as it is read.
            if number not in edges and (operands := inputs(self._numbering, number)) is not None:
                edges[number] = [_Edge(*self._numbering.pointer(each), each) for each in operands]
                pending += (edge.base for edge in edges[number])
        for members in components({number: [edge.base for edge in own] for number, own in edges.items()}):
            group = {number: edges[number] for number in members}
            if any(self._is_rooted(edge.base) for own in group.values() for edge in own):
                self._lower_group(group, pointers)

    def _is_rooted(self, base: int) -> bool:
        if is_origin(self._numbering, base):
            self._totals[base] = {_STILL}
        return base in self._totals

    def _lower_group(self, group: dict[int, list[_Edge]], pointers: set[int]) -> None:
        """One pointer, or all those of a cycle."""
        edges = [
            (number, edge, self._step(number, edge))
            for number, own in group.items()
            for edge in own
            if edge.base in group or self._is_rooted(edge.base)
        ]
        entering = [(edge.base, step) for _, edge, step in edges if edge.base not in group]
        turning = [(number, edge, step) for number, edge, step in edges if edge.base in group and step != _STILL]
        steps = [(number, edge.base, step) for number, edge, step in edges if number in pointers]
        if turning:
            # Given as steps from where the cycle is entered, so that the rules need not go round it.
            drift = _repeated([step for _, _, step in turning])
            is_inbounds = all(self._is_inbounds(number, edge) for number, edge, _ in turning)
            entering = [(base, step.plus(_bounded(drift, is_inbounds))) for base, step in entering]
            steps = [(number, *each) for each in list(set(entering))[:_MOST_RANGES] for number in group]
        totals = {total.plus(step) for base, step in entering for total in self._totals[base]}
        if max(len(totals), len(set(entering))) > _MOST_RANGES or (turning and not group.keys() <= pointers):
            self._rows["unknown_step"] += [(number,) for number in group]
        else:
            self._totals.update(dict.fromkeys(group, totals))
            self._rows["pointer_step"] += [(number, base, *step) for number, base, step in steps]

    def _step(self, number: int, edge: _Edge) -> Interval:
        instruction, start = self._instruction(number), exactly(edge.offset)
        if instruction.opcode != "getelementptr":
            return start
        if (terms := gep_terms(self._module, instruction)) is None:
            self._rows["unknown_step"].append((number,))
            return start
        constant, variables = terms
        is_inbounds, step = "inbounds" in instruction.flags, exactly(edge.offset + constant)
        on_the_way = start.joined(step)
        for index, scale in variables:
            values = self._indexes.at(index, instruction)
            if is_inbounds and "nuw" in instruction.flags:
                values = values.within(0, values.high)
            term = _bounded(values.scaled(scale), is_inbounds)
            step, on_the_way = step.plus(term), on_the_way.plus(term.joined(_STILL))
        if on_the_way.low < min(step.low, 0) or on_the_way.high > max(step.high, 0):
            self._rows["forms_address"] += [(edge.base, on_the_way.low), (edge.base, on_the_way.high)]
        if len(instruction.operands) > 2 or all(scale > 1 for _, scale in variables):
            self._rows["subscript"].append((number, edge.base, edge.offset + constant))
            self._rows["inbounds"] += [(number,)] * is_inbounds
        return step

    def _is_inbounds(self, number: int, edge: _Edge) -> bool:
        chain = [self._instruction(number), *self._constant_steps(edge.operand.value)]
        return all("inbounds" in each.flags for each in chain if each.opcode == "getelementptr")

    def _constant_steps(self, value: str) -> Iterator[Instruction]:
        while value not in self._numbering.values:
            yield (step := self._indexes.definitions[value])
            value = step.operands[0].value

    def _instruction(self, number: int) -> Instruction:
        instruction = self._entities[number]
        assert isinstance(instruction, Instruction)
        return instruction

    def lower_lengths(self, copies: set[int]) -> None:
        for number in copies:
            call = self._instruction(number)
            length = call.operands[2]
            bits = self._module.layout.bits(length.type) or 0
            low, high, stride = self._indexes.at(length, call).unsigned(bits)
            unit = gcd(low, stride) or 1
            self._rows["copy_length"].append((number, min(high, _ANYWHERE) // unit * unit, unit))


def _repeated(steps: list[Interval]) -> Interval:
    """Where any number of these steps may lead."""
    stride = gcd(*(number for step in steps for number in (step.low, step.stride)))
    far = stride * _ANYWHERE
    return Interval(-far * any(each.low < 0 for each in steps), far * any(each.high > 0 for each in steps), stride)


def _bounded(step: Interval, is_inbounds: bool) -> Interval:
    if is_inbounds:
        step = step.within(-LARGEST_OBJECT, LARGEST_OBJECT)
    if step.low >= -_ANYWHERE and step.high <= _ANYWHERE:
        return step
    step = step._replace(stride=gcd(step.stride, _ANYWHERE))
    return step.stretched(-_ANYWHERE - step.stride, _ANYWHERE + step.stride)
