"""Which values inside a function are compared between the versions, and where they are in each.

A hash kernel only compares its digest with a target, so a wrong digest changes no result on almost any input. But the
rewrite changes only how values travel. It leaves the computations, calls and branches of a function, its *skeleton*,
as they are and in their order:

    %a = load i32, ptr %slot                        %slot.0 = extractvalue { i32, i32 } %out, 0
    %sum = add i32 %a, 1                            %sum = add i32 %slot.0, 1
    store i32 %sum, ptr %other                      %same = icmp eq i32 %sum, %target
    %b = load i32, ptr %other
    %same = icmp eq i32 %b, %target

Where the skeleton is the same, so must be the values at its *checkpoints*: what is compared, what is branched on,
what a computation leaves to be stored, passed or returned, and what both versions store to the same place. An
optimiser may lawfully change such values, but it changes the skeleton to do so. Then the function, and all that it
calls, is judged by its results alone.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Block, Function, Module
from promote_dl.ir.names import cloned_from, plain_name
from promote_dl.ir.opcodes import COMPUTATIONS
from promote_dl.ir.types import VOID, FloatType, IntType, PointerType, Type, int_type
from promote_dl.verify.lowering.constants import lane_of
from promote_dl.verify.lowering.flow import normal_flow, successors
from promote_dl.verify.lowering.tables import stable_hash

_COMPARISONS = ("icmp", "fcmp")
_NUMBERED = "%"
_Part = Block | Instruction


class _StoreKind(NamedTuple):
    place: int
    """Which part of the skeleton it follows."""
    type: Type
    is_indexed: bool


_Stores = Mapping[_StoreKind, list[Instruction]]


class Checkpoint(NamedTuple):
    """As the original has it."""

    function: str
    instruction: Instruction
    operand: int | None
    """None for its result."""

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
        """The original's stores that some clone lacks. They stay checkpoints, or the clones would sway the search."""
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
        old_names = _local_names(original)
        skeleton = list(_skeleton(original, old_names))
        stores = _stores(original, skeleton)
        instructions = [each for each in skeleton if isinstance(each, Instruction)]
        for checkpoint in (*_checkpoints(original, instructions), *_stored_values(original, instructions, stores)):
            self.at[checkpoint.instruction].append(len(self.all))
            self.all.append(checkpoint)
        others = [list(_skeleton(each, old_names, self._additions)) for each in clones]
        if others and all(_are_alike(skeleton, each) for each in others):
            self.paired.update((original, *clones))
            for other in others:
                self._pair(skeleton, other)
            self._pair_stores(stores, list(map(_stores, clones, others)))
        self.indexed.update(store for kind in stores if kind.is_indexed for store in stores[kind])

    def _pair_stores(self, stores: _Stores, others: Sequence[_Stores]) -> None:
        for kind, old in stores.items():
            twins = [other.get(kind, []) for other in others]
            if any(len(new) != len(old) for new in twins):
                self.gone.update(old)
                continue
            for new in twins:
                self._pair(old, new)
                self.indexed.update(new * kind.is_indexed)

    def _pair(self, old_parts: Sequence[_Part], new_parts: Sequence[_Part]) -> None:
        for old, new in zip(old_parts, new_parts, strict=True):
            if isinstance(old, Instruction) and isinstance(new, Instruction) and old in self.at:
                self.at[new] = self.at[old]


def repeats_a_callee(block: Block) -> bool:
    """Then its calls could change places, and leave the skeleton as it is."""
    calls = [_shape(each) for each in block.instructions if _is_call(each)]
    return len(set(calls)) < len(calls)


def slot_identities(function: Function) -> dict[Instruction, int]:
    """For each alloca that is like no other, a number that it keeps in every version of the function."""
    alike = defaultdict(list)
    for each in (each for block in function.blocks for each in block.instructions if each.opcode == "alloca"):
        alike[f"{cloned_from(function.name)} {_label(each.result or '')} {each.element_type}"].append(each)
    return {allocas[0]: stable_hash(key) for key, allocas in alike.items() if len(allocas) == 1}


def _label(name: str) -> str:
    """Numbered values are numbered afresh. What the rewrite adds always has a name."""
    return _NUMBERED if name[1:].isdigit() else name


def _local_names(function: Function) -> set[str]:
    names = {block.label for block in function.blocks}
    names.update(each.result for block in function.blocks for each in block.instructions if each.result)
    return set(map(_label, names))


def _skeleton(function: Function, old_names: Container[str], additions: Container[str] = ()) -> Iterator[_Part]:
    """Less the blocks, instructions and callees that are new, and the jumps that a new block may have come between."""
    for block in normal_flow(function)[0]:
        if _label(block.label) in old_names:
            yield block
        for each in block.instructions:
            if each.call and each.call.callee in additions:
                continue
            if _is_computation(each):
                if _label(each.result or "") in old_names:
                    yield each
            elif _is_call(each) or (each.operands and any(_label(label) in old_names for label in successors(each))):
                yield each


def _is_call(each: Instruction) -> bool:
    return each.call is not None and not each.call.callee.startswith("@llvm.")


def _is_computation(each: Instruction) -> bool:
    """Of numbers from numbers. Pointers and structs are the rewrite's business."""
    is_intrinsic = each.call is not None and not _is_call(each) and each.type is not VOID
    types = (each.type, *(operand.type for operand in each.operands))
    return (is_intrinsic or each.opcode in COMPUTATIONS) and all(
        isinstance(lane_of(type_), IntType | FloatType) for type_ in types
    )


def _checkpoints(function: Function, skeleton: Sequence[Instruction]) -> Iterator[Checkpoint]:
    inside = {each for each in skeleton if not _is_call(each)}
    instructions = (each for block in function.blocks for each in block.instructions)
    handed_on = {name for each in instructions if each not in inside and not each.is_debug for name in each.uses}
    comparisons = {each.result for each in skeleton if each.opcode in _COMPARISONS}
    for each in skeleton:
        operands: Sequence[int | None] = ()
        if each.opcode in _COMPARISONS:
            operands = [index for index, operand in enumerate(each.operands) if operand.value[0] == "%"]
        elif each.opcode in ("br", "switch"):
            operands = [0] if each.uses and each.uses[0] not in comparisons else []
        elif each in inside and each.result in handed_on:
            operands = [None]
        checkpoints = (Checkpoint(function.name, each, operand) for operand in operands)
        yield from (checkpoint for checkpoint in checkpoints if _fills_its_bytes(checkpoint.type))


def _stores(function: Function, skeleton: Sequence[_Part]) -> _Stores:
    """Less those to a fixed place in a slot, which come and go too freely to be told apart."""
    places = {part: number for number, part in enumerate(skeleton)}
    definitions = {each.result: each for block in function.blocks for each in block.instructions}
    stores, place = defaultdict(list), 0
    for block in normal_flow(function)[0]:
        place = places.get(block, place)
        for each in block.instructions:
            place = places.get(each, place)
            if each.opcode == "store":
                source, is_indexed = definitions.get(each.operands[1].value), False
                while source and source.opcode == "getelementptr":
                    is_indexed |= any(index.value[0] == "%" for index in source.operands[1:])
                    source = definitions.get(source.operands[0].value)
                if is_indexed or not source or source.opcode != "alloca":
                    stores[_StoreKind(place, each.operands[0].type, is_indexed)].append(each)
    return stores


def _stored_values(function: Function, skeleton: Sequence[Instruction], stores: _Stores) -> Iterator[Checkpoint]:
    """Those that no computation has shown already."""
    computed = set(map(_name, skeleton))
    for kind, alike in stores.items():
        if isinstance(kind.type, PointerType) or _fills_its_bytes(kind.type):
            unseen = (each for each in alike if (value := each.operands[0].value)[0] == "%" and value not in computed)
            yield from (Checkpoint(function.name, each, 0) for each in unseen)


def _fills_its_bytes(type_: Type) -> bool:
    lane = lane_of(type_)
    return type_ is int_type(1) or (isinstance(lane, IntType | FloatType) and lane.bits in (8, 16, 32, 64, 128))


def _are_alike(old: Sequence[_Part], new: Sequence[_Part]) -> bool:
    if list(map(_shape, old)) != list(map(_shape, new)):
        return False
    pairs = list(zip(old, new, strict=True))
    twins = {name: _name(other) for one, other in pairs if (name := _name(one))}
    return all(
        _have_the_same_inputs(one, other, twins)
        for one, other in pairs
        if isinstance(one, Instruction) and isinstance(other, Instruction)
    )


def _name(part: _Part) -> str | None:
    """A call's result may come back inside a struct, so it has no twin."""
    return part.label if isinstance(part, Block) else None if _is_call(part) else part.result


def _shape(part: _Part) -> object:
    if isinstance(part, Block):
        return _label(part.label)
    callee = cloned_from(plain_name(part.call.callee)) if part.call and part.call.callee[0] == "@" else None
    if _is_call(part):
        return "call", callee
    types = [each.type for each in part.operands] if part.opcode != "phi" else None
    predicate = part.flags if part.opcode in _COMPARISONS else None
    return _label(part.result or _NUMBERED), part.opcode, callee, predicate, part.type, types


def _have_the_same_inputs(old: Instruction, new: Instruction, twins: Mapping[str, str | None]) -> bool:
    """What the original loads, or gets as a parameter or from a call, may come from anywhere now."""
    if _is_call(old):
        return True
    if len(old.operands) != len(new.operands) or list(map(twins.get, successors(old))) != list(successors(new)):
        return False
    return all(
        twins.get(one.value, other.value if one.value[0] == "%" else one.value) == other.value
        for one, other in zip(old.operands, new.operands, strict=True)
    )
