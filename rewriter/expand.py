"""Leave only constant pointers to the slices of the dissolving objects, which is all that `dissolve` handles."""

from collections.abc import Callable, Sequence

from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.opcodes import CALLS
from promote_dl.ir.types import ArrayType, PointerType, StructType
from promote_dl.rewriter.body import Draft, Item
from promote_dl.rewriter.builder import Builder, poison
from promote_dl.rewriter.choices import Accesses, Address
from promote_dl.rewriter.copies import COPIES, FILLS, Copy
from promote_dl.rewriter.pieces import Converter
from promote_dl.rewriter.plan import FunctionPlan
from promote_dl.rewriter.rests import Rests
from promote_dl.rewriter.slot import Slot
from promote_dl.rewriter.tags import TAG, Tags

TAG_OF, OFFSET_OF, OTHER_OF = "tag-of", "offset-of", "other-of"
"""The opcodes of drafts that stand for the parts of a pointer that is returned."""


def expand(builder: Builder, slots: Sequence[Slot], plan: FunctionPlan) -> None:
    _Expander(builder, slots, plan).run()


class _Expander:
    """Each handler tells whether it has put something in the instruction's place."""

    def __init__(self, builder: Builder, slots: Sequence[Slot], plan: FunctionPlan) -> None:
        self._builder = builder
        self._body = builder.body
        self._plan = plan
        self._converter = Converter(builder)
        self._tags = Tags(builder, slots, plan.choices)
        self._rests = Rests(builder, self._converter, self._tags)
        self._accesses = Accesses(builder, self._converter, self._tags, self._rests)

    def run(self) -> None:
        body, builder = self._body, self._builder
        for index in body.cfg.order:
            items, body.blocks[index] = body.blocks[index], []
            for item in items:
                builder.stand_for(item, body.blocks[index])
                if (isinstance(item, Instruction) and item.inert) or not self._handle(item):
                    builder.into.append(item)
        self._tags.finish()
        self._rests.finish()

    def _handle(self, item: Item) -> bool:
        return self._tags.define(item) or (item.opcode in _HANDLERS and _HANDLERS[item.opcode](self, item))

    def _replace(self, item: Item, value: Operand) -> bool:
        assert item.result
        self._body.replaced[item.result] = value.value
        return True

    def _alloca(self, alloca: Item) -> bool:
        if (pointer := self._tags.find(Operand(alloca.type, alloca.result or ""))) and pointer.slot.rest:
            self._rests.allocate(pointer.slot)
        return False

    def _access(self, access: Item) -> bool:
        operand = self._body.operand(access, -1)
        pointer = self._tags.find(operand)
        if not pointer or (pointer.is_constant and not pointer.slot.rest):
            return False
        type_ = access.type if access.opcode == "load" else access.operands[0].type
        if pointer.slot.rest:
            residence = {is_resident for _, _, is_resident in self._rests.runs(pointer, 0, self._converter.size(type_))}
            if residence == {False}:
                return False
            # An aggregate goes member by member, since its padding may lie outside the rest.
            if (
                residence == {True}
                and isinstance(access, Instruction)
                and not isinstance(type_, StructType | ArrayType)
            ):
                return self._in_rest(access, is_accessed=True)
        alignment = access.align or self._body.module.layout.alignment(type_)
        address = Address(operand, alignment, is_certain=isinstance(access, Instruction))
        if access.opcode == "load":
            return self._replace(access, self._accesses.load(address, 0, type_))
        self._accesses.store(address, 0, self._body.operand(access, 0))
        return True

    def _in_rest(self, user: Instruction, *, is_accessed: bool = False) -> bool:
        """Keep the instruction, with its pointers into split objects sent to their rests."""
        addresses = {
            operand.value: self._rests.address(operand, is_accessed=is_accessed).value
            for operand in user.operands
            if (pointer := self._tags.find(operand)) and pointer.slot.rest
        }
        self._builder.into.append(user.substituted(addresses))
        return True

    def _comparison(self, comparison: Item) -> bool:
        """A test of a constant pointer for null may depend on a flag, and is left to `dissolve`."""
        pointers = list(filter(None, map(self._tags.find, comparison.operands)))
        if not pointers or (len(pointers) == 1 and pointers[0].is_constant):
            return False
        return self._replace(comparison, self._tags.compare(comparison))

    def _call(self, call: Item) -> bool:
        if isinstance(call, Draft) or not call.call or not any(map(self._tags.find, call.operands)):
            return False
        if call.call.callee.startswith("@llvm.lifetime."):
            pointer = self._tags.of(call.operands[-1])
            self._rests.mark_lifetime(call, pointer)
            return not pointer.is_constant
        if not call.call.callee.startswith(COPIES + FILLS):
            return self._in_rest(call)
        copy, size = Copy(self._builder, self._tags, call), integer(call.operands[2].value)
        whole = [pointer for pointer in copy.pointers if not pointer.slot.rest]
        if size is None or size < 0:
            if not whole:
                return self._in_rest(call)
            copy.by_units(self._accesses, self._converter, self._plan.lengths[call])
        elif not all(pointer.is_constant for pointer in whole):
            copy.in_pieces(self._accesses, self._converter, size)
        elif len(whole) < len(copy.pointers):
            copy.by_residence(self._rests, size)
        else:
            return False
        return True

    def _returned_part(self, marker: Item) -> bool:
        operand = self._body.operand(marker, 0)
        pointer = self._tags.of(operand)
        if isinstance(marker.type, PointerType):
            return self._replace(marker, operand if pointer.may_be_other else poison(marker.type))
        part = pointer.tag if marker.opcode == TAG_OF else self._builder.sign_extend(pointer.offset, TAG)
        return self._replace(marker, part)


_HANDLERS: dict[str, Callable[[_Expander, Item], bool]] = {
    **dict.fromkeys(CALLS, _Expander._call),
    **dict.fromkeys((TAG_OF, OFFSET_OF, OTHER_OF), _Expander._returned_part),
    "alloca": _Expander._alloca,
    "icmp": _Expander._comparison,
    "load": _Expander._access,
    "store": _Expander._access,
}
