"""What the rewrite leaves as it is, so that the instructions of two versions can be paired.

The rewrite changes only how values travel. It leaves the computations, calls and branches of a function, its
*skeleton*, as they are and in their order:

    %a = load i32, ptr %slot                        %slot.0 = extractvalue { i32, i32 } %out, 0
    %sum = add i32 %a, 1                            %sum = add i32 %slot.0, 1
    store i32 %sum, ptr %other                      %same = icmp eq i32 %sum, %target
    %b = load i32, ptr %other
    %same = icmp eq i32 %b, %target

Stores and comparisons of pointers are *removable*. They are paired only where both versions have equally many.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function
from promote_dl.ir.names import cloned_from, plain_name
from promote_dl.ir.opcodes import COMPUTATIONS
from promote_dl.ir.types import VOID, FloatType, IntType, PointerType, Type
from promote_dl.verify.lowering.constants import lane_of
from promote_dl.verify.lowering.flow import normal_flow, successors
from promote_dl.verify.lowering.tables import stable_hash

COMPARISONS = ("icmp", "fcmp")
_NUMBERED = "%"
Part = Block | Instruction


class Group(NamedTuple):
    """What some removable instructions have in common."""

    place: int
    """Which part of the skeleton they follow."""
    opcode: str
    type: Type
    is_indexed: bool = False
    """They store to an address with a run-time index."""


Removables = Mapping[Group, list[Instruction]]


def _label(name: str) -> str:
    """Numbered values are numbered afresh. What the rewrite adds always has a name."""
    return _NUMBERED if name[1:].isdigit() else name


def local_names(function: Function) -> set[str]:
    names = {block.label for block in function.blocks}
    names.update(each.result for block in function.blocks for each in block.instructions if each.result)
    return set(map(_label, names))


def skeleton_of(function: Function, old_names: Container[str], additions: Container[str] = ()) -> Iterator[Part]:
    """Less the blocks, instructions and callees that are new, and the jumps that a new block may have come between."""
    blocks = normal_flow(function)[0]
    phis = (each.result or "" for block in blocks for each in block.instructions if each.opcode == "phi")
    old_phis = {name for name in phis if _label(name) in old_names}
    for block in blocks:
        if _label(block.label) in old_names:
            yield block
        for each in block.instructions:
            if each.call and each.call.callee in additions:
                continue
            if _is_computation(each, old_phis):
                if _label(each.result or "") in old_names:
                    yield each
            elif is_call(each) or (each.operands and any(_label(label) in old_names for label in successors(each))):
                yield each


def is_call(each: Instruction) -> bool:
    return each.call is not None and not each.call.callee.startswith("@llvm.")


def _is_computation(each: Instruction, old_phis: Container[str]) -> bool:
    """Of numbers from numbers. Pointers and structs are the rewrite's business, but it keeps a phi of structs."""
    if each.opcode == "extractvalue":
        return each.operands[0].value in old_phis and isinstance(lane_of(each.type), IntType | FloatType)
    is_intrinsic = each.call is not None and not is_call(each) and each.type is not VOID
    types = (each.type, *(operand.type for operand in each.operands))
    return (is_intrinsic or each.opcode in COMPUTATIONS) and all(
        isinstance(lane_of(type_), IntType | FloatType) for type_ in types
    )


def removables_of(function: Function, skeleton: Sequence[Part], old_names: Container[str]) -> Removables:
    """Less null tests and the stores to a fixed place in a slot, which come and go too freely to be told apart."""
    places = {part: number for number, part in enumerate(skeleton)}
    definitions = {each.result: each for block in function.blocks for each in block.instructions}
    groups, place = defaultdict(list), 0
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
                    groups[Group(place, "store", each.operands[0].type, is_indexed)].append(each)
            elif _compares_two_pointers(each) and _label(each.result or "") in old_names:
                groups[Group(place, "icmp", each.operands[0].type)].append(each)
    return groups


def _compares_two_pointers(each: Instruction) -> bool:
    return each.opcode == "icmp" and all(isinstance(a.type, PointerType) and a.value != "null" for a in each.operands)


def repeats_a_callee(block: Block) -> bool:
    """Then its calls could change places, and leave the skeleton as it is."""
    calls = [_shape(each) for each in block.instructions if is_call(each)]
    return len(set(calls)) < len(calls)


def slot_identities(function: Function) -> dict[Instruction, int]:
    """For each alloca, a number that it keeps in another version, unless one that is like it has come or gone."""
    alike = defaultdict(list)
    for each in (each for block in function.blocks for each in block.instructions if each.opcode == "alloca"):
        alike[f"{cloned_from(function.name)} {_label(each.result or '')} {each.element_type}"].append(each)
    return {
        each: stable_hash(f"{key} {number} of {len(allocas)}")
        for key, allocas in alike.items()
        for number, each in enumerate(allocas)
    }


def are_alike(old: Sequence[Part], new: Sequence[Part]) -> bool:
    if list(map(_shape, old)) != list(map(_shape, new)):
        return False
    pairs = list(zip(old, new, strict=True))
    twins = {name: name_of(other) for one, other in pairs if (name := name_of(one))}
    return all(
        _have_the_same_inputs(one, other, twins)
        for one, other in pairs
        if isinstance(one, Instruction) and isinstance(other, Instruction)
    )


def name_of(part: Part) -> str | None:
    """A call's result may come back inside a struct, so it has no twin."""
    return part.label if isinstance(part, Block) else None if is_call(part) else part.result


def _shape(part: Part) -> object:
    if isinstance(part, Block):
        return _label(part.label)
    callee = cloned_from(plain_name(part.call.callee)) if part.call and part.call.callee[0] == "@" else None
    if is_call(part):
        return "call", callee
    types = [each.type for each in part.operands] if part.opcode != "phi" else None
    predicate = part.flags if part.opcode in COMPARISONS else None
    return _label(part.result or _NUMBERED), part.opcode, callee, predicate, part.indices, part.type, types


def _have_the_same_inputs(old: Instruction, new: Instruction, twins: Mapping[str, str | None]) -> bool:
    """What the original loads, or gets as a parameter or from a call, may come from anywhere now."""
    if is_call(old):
        return True
    if len(old.operands) != len(new.operands) or list(map(twins.get, successors(old))) != list(successors(new)):
        return False
    return all(
        twins.get(one.value, other.value if one.value[0] == "%" else one.value) == other.value
        for one, other in zip(old.operands, new.operands, strict=True)
    )
