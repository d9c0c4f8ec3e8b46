"""What became of each parameter and alloca of the input.

A rewrite copies functions and renumbers their values, so the rules see one parameter or alloca as several objects: its
versions. This file gathers them.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from promote_dl.explain.history import History
from promote_dl.explain.verdicts import CopyDecision, Direction
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function, Parameter
from promote_dl.ir.types import PointerType

_REST = re.compile(r'\.rest(\.\d+)?"?$')
_DIRECTIONS: dict[tuple[bool, bool], Direction] = {
    (True, False): "in",
    (False, True): "out",
    (True, True): "inout",
    (False, False): "unused",
}


class Version(NamedTuple):
    """A parameter or alloca in one round's module, by its number in the relations."""

    round: int
    number: int


class Elision(NamedTuple):
    """A row of `elision`, and its round."""

    round: int
    number: int
    way: str
    witness: int


@dataclass(eq=False, slots=True)
class Subject:
    """What a verdict is about: a parameter or alloca of the input, or a pointer that promoting a parameter exposed."""

    function: Function
    entity: Parameter | Instruction
    offsets: tuple[int, ...] = ()
    """For an exposed pointer, where it is loaded from: (8, 0) is `*(*(parameter + 8) + 0)`."""
    bytes: int = 0
    promoted_versions: list[Version] = field(default_factory=list)
    """The versions that were promoted or freed."""
    direction: Direction = "unused"
    kept_versions: list[int] = field(default_factory=list)
    """The versions that are still in memory at the end."""
    rest_versions: list[int] = field(default_factory=list)
    """Those of them that are only the rest of a split object."""
    resident: list[tuple[int, int]] = field(default_factory=list)
    """If it was split: the start and end of each run of its bytes that stayed in memory."""
    kept_bytes: int = 0
    temporary_bytes: int = 0
    copy_ins: list[tuple[int, int]] = field(default_factory=list)
    """Each call that gets a temporary copy of the slot, and the parameter that takes it."""
    folded_offsets: list[tuple[int, int]] = field(default_factory=list)
    """Each getelementptr whose offset turned out constant, and that offset."""
    elisions: list[Elision] = field(default_factory=list)
    unrolled_versions: list[int] = field(default_factory=list)
    """Those that go after the last round, when LLVM unrolls their loops."""
    byval_bytes: int = 0
    holds_copy: bool = False
    """It is a `byval` parameter of which a copy is still made at the end."""

    @property
    def copy(self) -> CopyDecision | None:
        """None unless it is a `byval` parameter that the input makes a copy for."""
        if self.holds_copy:
            return "kept"
        return "removed" if self.byval_bytes and (self.elisions or self.promoted_versions) else None

    @property
    def is_slot(self) -> bool:
        return isinstance(self.entity, Instruction)

    @property
    def is_kept(self) -> bool:
        return len(self.kept_versions) > len(self.rest_versions) and (self.is_slot or not self.promoted_versions)

    @property
    def is_split(self) -> bool:
        return bool(self.rest_versions) and not self.is_kept

    @property
    def whole_versions(self) -> list[int]:
        return [each for each in self.kept_versions if each not in self.rest_versions]

    @property
    def name(self) -> str:
        return (self.entity.result or "") if isinstance(self.entity, Instruction) else self.entity.name

    @property
    def line(self) -> int:
        return self.entity.line if isinstance(self.entity, Instruction) else self.function.line

    @property
    def decision(self) -> str:
        if self.is_split:
            return "split"
        return "kept" if self.is_kept else "removed" if self.is_slot else self.direction


class Outcomes:
    def __init__(self, history: History) -> None:
        self.history = history
        self.module = history.rounds[0].module
        self.database = history.rounds[-1].database()
        self._subjects: dict[Instruction | tuple[Function, tuple[int, ...]], Subject] = {}
        self._exposed: defaultdict[Function, list[Subject]] = defaultdict(list)
        for index in range(len(history.rounds) - 1):
            self._record_decisions(index)
        self._record_kept()

    def rows(self, relation: str, *leading: int | str) -> list[Any]:
        """Of the last round, sorted."""
        return self.database.lookup(relation, *leading)

    def subject(self, number: int) -> Subject:
        entity = self.history.entities[number]
        function = self.function(number)
        assert function and isinstance(entity, Instruction | Parameter)
        if isinstance(entity, Instruction):
            return self._slot(function, entity.origin)
        return self._parameter(function, entity.origin)

    def function(self, number: int) -> Function | None:
        """The function of the input that an entity belongs to."""
        owner = self.history.owners[number] if 0 <= number < len(self.history.owners) else None
        return owner and self.module.functions.get(owner.origin)

    def subjects(self, function: Function) -> list[Subject]:
        """Its pointer parameters, each followed by the pointers that it exposed, and then its allocas."""
        pointers = [each for each in function.parameters if isinstance(each.type, PointerType)]
        parameters = [self._parameter(function, each.origin) for each in pointers]
        if exposed := self._exposed.get(function):
            parameters = sorted(parameters + exposed, key=lambda each: (each.entity.origin, each.offsets))
        return parameters + [self._slot(function, each) for each in _allocas(function)]

    def _slot(self, function: Function, alloca: Instruction) -> Subject:
        if alloca not in self._subjects:
            self._subjects[alloca] = Subject(function, alloca)
        return self._subjects[alloca]

    def _parameter(self, function: Function, origin: tuple[int, ...]) -> Subject:
        if (subject := self._subjects.get((function, origin))) is None:
            subject = self._subjects[function, origin] = Subject(function, function.parameters[origin[0]], origin[1:])
            if len(origin) > 1:
                self._exposed[function].append(subject)
        return subject

    def _record_decisions(self, index: int) -> None:
        retained: Any = self.history.rounds[index].retained
        inputs, outputs = ({row[0] for row in retained[name]} for name in ("incoming", "outgoing"))
        for number, *_ in sorted([*retained["promoted_parameter"], *retained["dissolved"]]):
            subject = self.subject(number)
            if not subject.promoted_versions:
                subject.direction = _DIRECTIONS[number in inputs, number in outputs]
            subject.promoted_versions.append(Version(index, number))
        first_splits = {number for number, *_ in retained["split_object"] if not self.subject(number).resident}
        for number, start, end in sorted(retained["resident"]):
            if number in first_splits:
                runs = self.subject(number).resident
                runs.append((runs.pop()[0] if runs and runs[-1][1] == start else start, end))
        for slot, call, parameter in sorted(retained["copies_in"]):
            self.subject(slot).copy_ins.append((call, parameter))
        for slot, step, offset in sorted(retained["folds_offset"]):
            self.subject(slot).folded_offsets.append((step, offset))
        for row in sorted(retained["elision"]):
            self.subject(row[0]).elisions.append(Elision(index, *row))
        if index == 0:
            self._record_sizes(retained["extent"], retained["byval_copy"])

    def _record_sizes(self, extents: Any, byval_copies: Any) -> None:
        for number, size in byval_copies:
            self.subject(number).byval_bytes = size
        for number, size in extents:
            if isinstance(self.history.entities[number], Instruction):
                self.subject(number).bytes = size

    def _record_kept(self) -> None:
        if len(self.history.rounds) == 1:
            self._record_sizes(self.database.rows("extent"), self.database.rows("byval_copy"))
        for (number,) in self.rows("holds_copy"):
            self.subject(number).holds_copy = True
        for number, _ in self.rows("tracked_object"):
            subject, entity = self.subject(number), self.history.entities[number]
            # A rest, and the temporary of a copy-in, have the object that they came from as their origin.
            name = entity.name if isinstance(entity, Parameter) else isinstance(entity, Instruction) and entity.result
            size = max((size for _, size in self.rows("extent", number)), default=0) if name != subject.name else 0
            if self.rows("unrolled_away", number):
                subject.unrolled_versions.append(number)
            elif subject.resident and name != subject.name and _REST.search(name or ""):
                subject.kept_versions.append(number)
                subject.rest_versions.append(number)
                subject.kept_bytes = size or sum(end - start for start, end in subject.resident)
            elif subject.is_slot and name != subject.name:
                subject.temporary_bytes = size
            else:
                subject.kept_versions.append(number)


def _allocas(function: Function) -> Iterator[Instruction]:
    return (each for block in function.blocks for each in block.instructions if each.opcode == "alloca")
