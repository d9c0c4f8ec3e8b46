"""Which values inside a function are compared between the versions, and where they are in each.

A hash kernel only compares its digest with a target, so a wrong digest changes no result on almost any input. But where
two functions have the same skeleton, they must have the same values at its *checkpoints*: what is compared, what is
branched on, what a computation takes from memory or a call, what it leaves to be stored, passed or returned, and what
both store to the same place.

An optimiser may lawfully change such values, but it changes the skeleton to do so. Then the function, and all that it
calls, is judged by its results alone.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import cloned_from
from promote_dl.ir.types import FloatType, IntType, PointerType, Type, int_type
from promote_dl.verify.lowering.constants import lane_of
from promote_dl.verify.skeletons import (
    COMPARISONS,
    Part,
    Removables,
    are_alike,
    is_call,
    local_names,
    removables_of,
    skeleton_of,
)

_REASSOCIATES_WITH = {"sub": "add", "fsub": "fadd", "fdiv": "fmul"}


class Checkpoint(NamedTuple):
    """As the original has it."""

    function: str
    instruction: Instruction
    operand: int | None
    """None for its result."""
    is_an_arrival: bool = False
    """The operand comes from memory or a call. It is compared only if no function's skeleton has changed."""

    @property
    def is_of_two_pointers(self) -> bool:
        """Two pointers that are compared share one checkpoint."""
        return self.instruction.opcode == "icmp" and isinstance(self.type, PointerType)

    def value_in(self, instruction: Instruction) -> Operand:
        if self.operand is not None:
            return instruction.operands[self.operand]
        assert instruction.result
        return Operand(instruction.type, instruction.result)

    @property
    def type(self) -> Type:
        return self.value_in(self.instruction).type


class Checkpoints:
    def __init__(self, modules: Sequence[Module], names: Sequence[Container[str]]) -> None:
        """`names` holds what is reachable in each module."""
        before, after = (
            {name: each for name, each in module.functions.items() if name in reachable and each.is_definition}
            for module, reachable in zip(modules, names, strict=True)
        )
        self.all: list[Checkpoint] = []
        self.at: defaultdict[Instruction, list[int]] = defaultdict(list)
        """For the instructions of both versions, their checkpoints' numbers."""
        self.indexed: set[Instruction] = set()
        """The stores among them whose address has a run-time index."""
        self.gone: set[Instruction] = set()
        """What some clone lacks. It stays a checkpoint, so that the inputs depend on the original alone."""
        self.paired: set[Function] = set()
        """The functions of both versions whose checkpoints are compared."""
        clones = defaultdict(list)
        for name, function in after.items():
            clones[name if name in before else cloned_from(name)].append(function)
        additions = [each for name in clones if name not in modules[0].functions for each in clones[name]]
        self.paired.update(additions)
        self._additions = {each.reference for each in additions}
        """The functions that stand for nothing in the original. They have no checkpoints, and their calls no twins."""
        for name, function in before.items():
            self._add(function, clones[name])
        self.are_all_paired = self.paired.issuperset(after.values())
        """Whether the second version only lets values travel otherwise, as the rewrite does."""

    def _add(self, original: Function, clones: Sequence[Function]) -> None:
        old_names = local_names(original)
        skeleton = list(skeleton_of(original, old_names))
        removables = removables_of(original, skeleton, old_names)
        instructions = [each for each in skeleton if isinstance(each, Instruction)]
        for checkpoint in (
            *_checkpoints(original, instructions),
            *_arrivals(original, skeleton),
            *_removable_checkpoints(original, removables),
        ):
            self.at[checkpoint.instruction].append(len(self.all))
            self.all.append(checkpoint)
        others = [list(skeleton_of(each, old_names, self._additions)) for each in clones]
        if others and all(are_alike(skeleton, each) for each in others):
            self.paired.update((original, *clones))
            for other in others:
                self._pair(skeleton, other)
            self._pair_removables(
                removables, [removables_of(*each, old_names) for each in zip(clones, others, strict=True)]
            )
        self.indexed.update(store for group in removables if group.is_indexed for store in removables[group])

    def _pair_removables(self, removables: Removables, others: Sequence[Removables]) -> None:
        for group, old in removables.items():
            twins = [other.get(group, []) for other in others]
            if any(len(new) != len(old) for new in twins):
                self.gone.update(old)
                continue
            for new in twins:
                self._pair(old, new)
                if group.is_indexed:
                    self.indexed.update(new)

    def _pair(self, old_parts: Sequence[Part], new_parts: Sequence[Part]) -> None:
        for old, new in zip(old_parts, new_parts, strict=True):
            if isinstance(old, Instruction) and isinstance(new, Instruction) and old in self.at:
                self.at[new] = self.at[old]


def _checkpoints(function: Function, skeleton: Sequence[Instruction]) -> Iterator[Checkpoint]:
    inside = {each for each in skeleton if not is_call(each)}
    instructions = (each for block in function.blocks for each in block.instructions)
    handed_on = {name for each in instructions if each not in inside and not each.is_debug for name in each.uses}
    comparisons = {each.result for each in skeleton if each.opcode in COMPARISONS}
    for each in skeleton:
        operands: Sequence[int | None] = ()
        if each.opcode in COMPARISONS:
            operands = [index for index, operand in enumerate(each.operands) if operand.value[0] == "%"]
        elif each.opcode in ("br", "switch"):
            operands = [0] if each.uses and each.uses[0] not in comparisons else []
        elif each in inside and (each.result in handed_on or each.opcode == "extractvalue"):
            operands = [None]
        checkpoints = (Checkpoint(function.name, each, operand) for operand in operands)
        yield from (checkpoint for checkpoint in checkpoints if _fills_its_bytes(checkpoint.type))


def _arrivals(function: Function, skeleton: Sequence[Part]) -> Iterator[Checkpoint]:
    """Where a number from memory or a call is first used in a block, since a mask or a product may hide a fault in it.

    Vectors and selects are left out, because an optimiser may replace the part of them that is not used.
    """
    instructions = (each for block in function.blocks for each in block.instructions)
    arriving = {each.result for each in instructions if each.opcode in ("load", "extractvalue", "phi") or is_call(each)}
    arriving.update(each.name for each in function.parameters)
    left_out, shown = _reassociable(skeleton), set[str]()
    for each in skeleton:
        if not isinstance(each, Instruction):
            shown.clear()
        elif not (each in left_out or is_call(each) or each.opcode in (*COMPARISONS, "phi", "select", "br", "switch")):
            numbers = {
                index: value
                for index, (type_, value, _) in enumerate(each.operands)
                if value in arriving and lane_of(type_) is type_ and _fills_its_bytes(type_)
            }
            if not shown.issuperset(numbers.values()):  # Then all count, since operands may change places.
                shown.update(numbers.values())
                yield from (Checkpoint(function.name, each, index, is_an_arrival=True) for index in numbers)


def _reassociable(skeleton: Sequence[Part]) -> set[Instruction]:
    """The instructions of chains such as `a + b - c`, whose terms an optimiser may take in another order."""

    def family(each: Instruction) -> str:
        return each.call.callee if each.call else _REASSOCIATES_WITH.get(each.opcode, each.opcode)

    definitions = {each.result: each for each in skeleton if isinstance(each, Instruction)}
    links = ((each, definitions[name]) for each in definitions.values() for name in each.uses if name in definitions)
    return {each for user, used in links if family(user) == family(used) for each in (user, used)}


def _removable_checkpoints(function: Function, removables: Removables) -> Iterator[Checkpoint]:
    """Less the stores of constants, unless they are volatile."""
    for group, alike in removables.items():
        if isinstance(group.type, PointerType) or _fills_its_bytes(group.type):
            for each in alike:
                if group.opcode == "icmp" or "volatile" in each.flags or each.operands[0].value[0] == "%":
                    yield Checkpoint(function.name, each, 0)


def _fills_its_bytes(type_: Type) -> bool:
    lane = lane_of(type_)
    return type_ is int_type(1) or (isinstance(lane, IntType | FloatType) and lane.bits in (8, 16, 32, 64, 128))
