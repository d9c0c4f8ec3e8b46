"""Turn the pointers into dissolving objects into integers: a tag that names the object, and an offset.

    %p = select i1 %c, ptr %a, ptr %b                 %p.tag = select i1 %c, i32 0, i32 1
    %q = getelementptr float, ptr %p, i64 %i    =>    %q.offset = mul i32 %i, 4

A pointer that may also go to other memory stays beside its integers, and is poison when the tag names an object.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from promote_dl.ir.address import STEPS, Addresses, gep_terms
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import IntType, PointerType, int_type
from promote_dl.rewriter.body import Body, Draft, Item
from promote_dl.rewriter.builder import FALSE, TRUE, Builder, constant, typed
from promote_dl.rewriter.plan import Choice
from promote_dl.rewriter.slot import Slot

TAG = int_type(32)
"""Also the type of an offset that a function returns."""
OTHER = constant(TAG, -1)
"""The tag of a pointer to anything that stays in memory. A parameter's tag is its position."""
CHOSEN_RESULT = "chosen-result"
"""The opcode of a draft that stands for a returned tag, offset and pointer, and the arguments that they refer to."""

_SIGNED = {"ult": "slt", "ule": "sle", "ugt": "sgt", "uge": "sge", "eq": "eq", "ne": "ne"}


class Tagged(NamedTuple):
    """It points `variable + step` bytes into the slot with this tag. `offset` is that sum."""

    tag: Operand
    variable: Operand
    step: int
    offset: Operand
    candidates: Mapping[Slot, Sequence[int]]
    """The values of `variable` that an access must test for."""
    may_be_other: bool = False
    is_constant: bool = False

    @property
    def slot(self) -> Slot:
        """The only one, if the pointer is constant or its slot is split."""
        return next(iter(self.candidates))


class Tags:
    """Give it the instructions in reverse postorder."""

    def __init__(self, builder: Builder, slots: Iterable[Slot], choices: Mapping[str, Choice]) -> None:
        self._builder = builder
        self._body = body = builder.body
        self._slots = {slot.name: slot for slot in slots}
        self._choices = {name: how for name, how in choices.items() if not self._slots.keys().isdisjoint(how.offsets)}
        self._addresses = Addresses(body.module, body.function)
        self._zero = zero = constant(_offset_type(body, self._slots.values()), 0)
        positions = {parameter.name: index for index, parameter in enumerate(body.function.parameters)}
        self.of_slot = {
            slot: constant(TAG, positions.get(name, len(positions) + index))
            for index, (name, slot) in enumerate(self._slots.items())
        }
        self._pointers = {
            slot.name: Tagged(tag, zero, 0, zero, {slot: (0,)}, is_constant=True) for slot, tag in self.of_slot.items()
        }
        self._other = Tagged(OTHER, zero, 0, zero, {}, may_be_other=True)
        self._phis: list[tuple[Instruction, Draft, Draft, list[Item], int]] = []

    def find(self, pointer: Operand) -> Tagged | None:
        return self._pointers.get(self._body.resolve(pointer.value))

    def of(self, pointer: Operand) -> Tagged:
        return self.find(pointer) or self._other

    def define(self, item: Item) -> bool:
        """False unless the instruction computes such a pointer."""
        if (name := item.result) is None or not isinstance(item.type, PointerType):
            return False
        if name in self._choices and item.opcode in ("phi", "select", CHOSEN_RESULT):
            pointer = self._merged(item, self._choices[name])
        elif item.opcode in STEPS and (base := self.find(item.operands[0])):
            pointer = self._stepped(item, base)
            if pointer.is_constant or pointer.may_be_other:
                self._builder.into.append(item)
                self._body.optional[name] = item
        else:
            return False
        self._pointers[name] = pointer
        if not pointer.is_constant and not pointer.may_be_other:
            self._body.dissolved.add(name)
        return True

    def _stepped(self, item: Item, base: Tagged) -> Tagged:
        builder, variable = self._builder, base.variable
        assert item.result
        if isinstance(item, Draft):
            step = base.step + sum(item.indices)
        elif item in self._addresses.steps:
            root, offset = self._addresses.resolve(item.result)  # Offsets must wrap as they do in the facts.
            step = self.of(Operand(item.type, root)).step + offset
        else:
            terms = gep_terms(self._body.module, item)
            assert terms
            for index, scale in terms[1]:
                count = builder.sign_extend(Operand(index.type, self._body.resolve(index.value)), variable.type)
                variable = builder.add(variable, builder.multiply(count, scale, exact="inbounds" in item.flags))
            return self._chosen(self._choices[item.result], base.tag, variable, base.step + terms[0])
        return base._replace(step=step, offset=builder.add(variable, constant(variable.type, step)))

    def _chosen(self, choice: Choice, tag: Operand, variable: Operand, step: int = 0) -> Tagged:
        candidates = {
            self._slots[name]: [offset - step for offset in offsets]
            for name, offsets in choice.offsets.items()
            if name in self._slots
        }
        may_be_other = choice.has_other_origin or len(candidates) < len(choice.offsets)
        if len(candidates) == 1 and not may_be_other:
            tag = self.of_slot[next(iter(candidates))]
        offset = self._builder.add(variable, constant(variable.type, step))
        return Tagged(tag, variable, step, offset, candidates, may_be_other)

    def _merged(self, item: Item, choice: Choice) -> Tagged:
        builder = self._builder
        if isinstance(item, Draft):
            return self._returned(item, choice)
        if item.opcode == "phi":
            tag, offset = (
                builder.emit("phi", "", TAG, suffix="tag"),
                builder.emit("phi", "", self._zero.type, suffix="offset"),
            )
            *_, tag_phi, offset_phi = builder.into
            assert isinstance(tag_phi, Draft)
            assert isinstance(offset_phi, Draft)
            self._phis.append((item, tag_phi, offset_phi, builder.into, len(builder.into)))
        else:
            condition, first, second = self._body.operand(item, 0), *map(self.of, item.operands[1:])
            tag = builder.select(condition, first.tag, second.tag, suffix="tag")
            offset = builder.select(condition, first.offset, second.offset, suffix="offset")
        pointer = self._chosen(choice, tag, offset)
        if pointer.may_be_other:
            builder.into.append(item if item.opcode == "phi" else self._with_other_arms(item))
        return pointer

    def _with_other_arms(self, merge: Instruction) -> Instruction:
        assert merge.result
        gone = {arm.value: "poison" for arm in merge.operands if not self.of(arm).may_be_other}
        merge = self._body.optional[merge.result] = merge.substituted(gone)
        return merge

    def _returned(self, marker: Draft, choice: Choice) -> Tagged:
        """The callee's tag is the position of an argument, and its offset counts from that."""
        builder = self._builder
        position, distance, other, *arguments = marker.operands
        tag, start = OTHER, self._zero
        for index, argument in zip(marker.indices, map(self.of, arguments), strict=True):
            is_this = builder.compare("eq", position, constant(TAG, index))
            tag = builder.select(is_this, argument.tag, tag, suffix="tag")
            start = builder.select(is_this, argument.offset, start, suffix="start")
        pointer = self._chosen(choice, tag, builder.add(start, builder.sign_extend(distance, start.type)))
        if pointer.may_be_other:
            assert marker.result
            text = f"{marker.result} = bitcast {typed(other)} to {other.type}"
            draft = Draft(text, "bitcast", marker.result, other.type, (other,), marker.source)
            builder.into.append(draft)
            self._body.optional[marker.result] = draft
        return pointer

    def finish(self) -> None:
        """Complete the phis, whose back edges came after them."""
        for phi, tags, offsets, items, position in self._phis:
            arms = list(map(self.of, phi.operands))
            _complete(tags, [arm.tag for arm in arms], phi.labels)
            _complete(offsets, [arm.offset for arm in arms], phi.labels)
            if items[position] is phi:
                items[position] = self._with_other_arms(phi)

    def compare(self, comparison: Item) -> Operand:
        """Of two pointers into these objects, or of one with null."""
        builder = self._builder
        flags = comparison.flags if isinstance(comparison, Instruction) else {"ne"}
        (predicate,) = (_SIGNED[flag] for flag in flags if flag in _SIGNED)
        left, right = map(self.find, comparison.operands)
        if left and right:
            if predicate not in ("eq", "ne"):
                return builder.compare(predicate, left.offset, right.offset)
            same = builder.both(
                builder.compare("eq", left.tag, right.tag), builder.compare("eq", left.offset, right.offset)
            )
        elif (pointer := left or right) and pointer.may_be_other:
            is_null = builder.compare("eq", self._body.operand(comparison, 0), self._body.operand(comparison, 1))
            same = builder.both(builder.compare("eq", pointer.tag, OTHER), is_null)
        else:
            return FALSE if predicate == "eq" else TRUE
        return same if predicate == "eq" else builder.negate(same)


def _complete(phi: Draft, values: Sequence[Operand], labels: Sequence[str]) -> None:
    edges = ", ".join(f"[ {value.value}, {label} ]" for value, label in zip(values, labels, strict=True))
    phi.text, phi.operands = f"{phi.result} = phi {phi.type} {edges}", tuple(values)


def _offset_type(body: Body, slots: Iterable[Slot]) -> IntType:
    """No wider than any pointer's index or returned offset, so that it wraps no later.

    Selects are cheapest on 32 bits, and addresses on the index's own width.
    """
    types = {item.type for items in body.blocks for item in items if not (isinstance(item, Instruction) and item.inert)}
    types.update(parameter.type for parameter in body.function.parameters)
    widths = [body.module.layout.index_bits(each.space) for each in types if isinstance(each, PointerType)]
    has_rest = any(slot.rest for slot in slots)
    if not has_rest or any(item.opcode == CHOSEN_RESULT for items in body.blocks for item in items):
        widths.append(TAG.bits)
    return int_type(min(widths))
