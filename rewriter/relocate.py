"""Give the uses of an object another pointer, which may lie in another address space."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from promote_dl.ir.address import STEPS, Addresses
from promote_dl.ir.attributes import split
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function
from promote_dl.ir.types import PointerType, Type
from promote_dl.rewriter.additions import Additions
from promote_dl.rewriter.attributes import FLAT, as_private
from promote_dl.rewriter.body import Item
from promote_dl.rewriter.builder import Builder, typed
from promote_dl.rewriter.calls import call_text
from promote_dl.rewriter.plan import FunctionPlan

_DERIVATIONS = frozenset((*STEPS, "phi", "select"))
_MEMORY_INTRINSIC = re.compile(r"@llvm\.mem(?:cpy|move|set)\.")
# What these say was true of the old object, and need not be of the new one.
_METADATA_ABOUT_THE_OBJECT = frozenset(
    {
        "alias.scope",
        "invariant.group",
        "invariant.load",
        "llvm.access.group",
        "llvm.mem.parallel_loop_access",
        "noalias",
        "noalias.addrspace",
        "tbaa",
        "tbaa.struct",
    }
)
_ATTRIBUTES_ABOUT_THE_OBJECT = ("dead_on_return", "dead_on_unwind", "writable")


class Move(NamedTuple):
    """An object is now at `base + offset`."""

    base: Operand
    offset: int = 0
    after: Instruction | None = None
    """The new pointer is computed after this instruction, or else on entry."""
    alignment: int | None = None
    """No access may promise more."""
    type: PointerType | None = FLAT
    """Of every pointer into it. With None, they keep their types."""
    removed: Collection[Instruction] = ()
    """The copy, or the stores that filled the object."""

    @property
    def is_same_object(self) -> bool:
        """Only its pointers change, from flat to private. So all that the IR says of the object still holds."""
        return self.type not in (FLAT, None)


def elided_slots(function: Function, plan: FunctionPlan, additions: Additions) -> Iterator[tuple[str, Move]]:
    allocas = {each.result: each for each in function.blocks[0].instructions if each.opcode == "alloca"}
    for slot, new in plan.stand_ins.items():
        after = new.copy[-1] if new.is_source and not new.is_scattered else allocas.get(new.base.value)
        type_ = FLAT if new.is_flat else None
        yield str(slot.result), Move(new.base, new.offset, after, new.alignment, type_, new.copy)
    for slot, data in plan.constants.items():
        yield str(slot.result), Move(additions.constant(function, slot, data), removed=data.writes)


def relocate(builder: Builder, moves: Mapping[str, Move], additions: Additions) -> dict[Instruction, Instruction]:
    """`moves` is by the name of a slot or parameter. Gives the instruction that each new one replaces."""
    return _Relocation(builder, moves, additions).run()


class _Relocation:
    def __init__(self, builder: Builder, moves: Mapping[str, Move], additions: Additions) -> None:
        self._builder = builder
        self._body = body = builder.body
        self._module = body.module
        self._roots = moves
        self._additions = additions
        self._replaces: dict[Instruction, Instruction] = {}
        self._addresses = Addresses(body.module, body.function)
        self._moves = dict(moves)
        """Of every pointer into a moved object."""
        self._types: dict[str, Type] = {each.name: each.type for each in body.function.parameters}
        self._find_pointers()

    def _find_pointers(self) -> None:
        """The inputs of a phi or select all point into one object, or are undefined."""
        derived: dict[str, list[str]] = {}
        for block in self._body.function.blocks:
            for each in block.instructions:
                if each.result and isinstance(each.type, PointerType):
                    self._types[each.result] = each.type
                    for name in each.uses if each.opcode in _DERIVATIONS else ():
                        derived.setdefault(name, []).append(each.result)
        found = list(self._moves)
        for name in found:  # Grows as it is read.
            for result in derived.get(name, ()):
                if result not in self._moves:
                    self._moves[result] = self._moves[name]
                    found.append(result)

    def run(self) -> dict[Instruction, Instruction]:
        body, names = self._body, self._moves.keys()
        removed = {each for move in self._roots.values() for each in move.removed}
        computed: dict[Instruction | None, list[Item]] = {None: body.heads[0]}
        offsets: dict[str, dict[str, int]] = {}
        for name in names:
            origin, offset = self._addresses.resolve(name)
            offsets.setdefault(origin, {})[name] = offset
        for name, move in self._roots.items():
            if not move.is_same_object:
                self._builder.into, self._builder.source = computed.setdefault(move.after, []), None
                self._compute_addresses(name, move, offsets[name])
        in_debug_info = dict.fromkeys(filter(self._is_lost_to_debugger, names), "poison")
        for index, block in enumerate(body.function.blocks):
            items = body.blocks[index] = []
            for each in block.instructions:
                if each in removed and each.opcode == "load" and each.result:
                    items.append(each)
                    body.optional[each.result] = each
                elif each in removed or each.result in body.replaced:
                    pass
                elif each.is_debug:
                    items.append(each.substituted(in_debug_info))
                elif not names.isdisjoint(each.uses):
                    self._builder.stand_for(each, items)
                    self._rewrite(each)
                else:
                    items.append(each)
                items += computed.get(each, ())
        return self._replaces

    def _is_lost_to_debugger(self, name: str) -> bool:
        """What stands in for a slot may change while the variable is still in scope."""
        root = self._moves[name].base.value
        return root not in self._roots or self._types[name] is not self._type(name)

    def _compute_addresses(self, root: str, move: Move, offsets: Mapping[str, int]) -> None:
        """Those at a constant offset. The old ones may have been computed before the new base is."""
        builder = self._builder
        builder.stem = root
        base = builder.cast("addrspacecast", move.base, move.type) if move.type else move.base
        start = builder.address(base, move.offset)
        for name, offset in offsets.items():
            if name != start.value:
                address = builder.cast("addrspacecast", builder.address(start, offset), self._type(name))
                self._body.replaced[name] = address.value

    def _type(self, name: str) -> Type:
        return self._moves[name].type or self._types[name]

    def _operand(self, operand: Operand) -> Operand:
        return operand._replace(type=self._type(operand.value)) if operand.value in self._moves else operand

    def _rewrite(self, old: Instruction) -> None:
        if old.call:
            text = None if old.call.callee.startswith("@llvm.lifetime.") else self._call(old)
        elif old.opcode in ("load", "store"):
            text = self._access(old)
        else:
            text = self._derivation(old)
        if text:
            is_same = all(self._moves[name].is_same_object for name in old.uses if name in self._moves)
            outdated = () if is_same else _METADATA_ABOUT_THE_OBJECT
            text += "".join(f", !{kind} {node}" for kind, node in old.metadata.items() if kind not in outdated)
            new = self._module.instruction(text, old)
            self._builder.into.append(new)
            self._replaces[new] = old

    def _access(self, old: Instruction) -> str:
        *value, pointer = old.operands
        alignment = old.align or self._module.layout.alignment(value[0].type if value else old.type)
        alignment = min(alignment, self._moves[pointer.value].alignment or alignment)
        head = f"store {typed(value[0])}" if value else f"{old.result} = load {old.type}"
        return f"{head}, {typed(self._operand(pointer))}, align {alignment}"

    def _derivation(self, old: Instruction) -> str | None:
        assert old.result
        type_, flags = self._type(old.result), old.flags
        if self._moves[old.result].is_same_object:
            if old.opcode in ("addrspacecast", "bitcast"):
                self._body.replaced[old.result] = old.operands[0].value
                return None
            if "inbounds" not in flags:
                flags = frozenset()  # It may wrap at the narrower width.
        elif old in self._addresses.steps and (type_ is not old.type or old.opcode != "getelementptr"):
            origin, offset = self._addresses.resolve(old.result)
            address = self._builder.address(Operand(self._type(origin), origin), offset)
            self._body.replaced[old.result] = self._builder.cast("addrspacecast", address, type_).value
            return None
        if old.opcode == "phi":
            edges = (f"[ {value.value}, {label} ]" for value, label in zip(old.operands, old.labels, strict=True))
            return f"{old.result} = phi {type_} {', '.join(edges)}"
        if old.opcode == "select":
            condition, first, second = old.operands
            return f"{old.result} = select {typed(condition)}, {type_} {first.value}, {type_} {second.value}"
        words = [f"{old.result} = getelementptr", *sorted(flags), f"{old.element_type},"]
        return " ".join([*words, ", ".join(typed(self._operand(each)) for each in old.operands)])

    def _call(self, old: Instruction) -> str:
        assert old.call
        call, arguments = old.call, [self._argument(each) for each in old.operands]
        callee = (
            self._additions.overload(call.callee, arguments) if _MEMORY_INTRINSIC.match(call.callee) else call.callee
        )
        type_ = call.function_type if call.function_type.variadic else old.type
        return call_text(old, old.result, old.flags, call.return_attributes, type_, callee, arguments, call.attributes)

    def _argument(self, old: Operand) -> Operand:
        if not (move := self._moves.get(old.value)):
            return old
        if move.is_same_object:
            return Operand(self._type(old.value), old.value, as_private(old.attributes))
        attributes = []
        for attribute in old.attributes:
            name, amount = split(attribute)
            if name == "align" and move.alignment:
                attributes.append(f"align {min(int(amount), move.alignment)}")
            elif name not in _ATTRIBUTES_ABOUT_THE_OBJECT:
                attributes.append(attribute)
        return Operand(self._type(old.value), old.value, tuple(attributes))
