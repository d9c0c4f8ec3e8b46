"""Give the uses of an object another pointer, which may lie in another address space."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from promote_dl.ir.address import STEPS, Addresses
from promote_dl.ir.attributes import find, split
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Module
from promote_dl.ir.types import PointerType, Type, pointer_type
from promote_dl.rewriter.attributes import allowing_argument_reads
from promote_dl.rewriter.body import Item
from promote_dl.rewriter.builder import Builder, typed
from promote_dl.rewriter.calls import call_text
from promote_dl.rewriter.elision_plan import Elisions

FLAT = pointer_type()

_DERIVATIONS = frozenset((*STEPS, "phi", "select"))
_MEMORY_INTRINSIC = re.compile(r"@llvm\.mem(?:cpy|move|set)\.")
_IN_MEMORY = ("byval", "byref")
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
    is_flat: bool = True


class Callees(Protocol):
    def clone_for(self, callee: str, flat: Collection[int], originals: Collection[int]) -> tuple[str, Collection[int]]:
        """What to call if these arguments have become flat, and the arguments for which it is a clone."""

    def intrinsic_for(self, callee: str, arguments: list[Operand]) -> str:
        """The overload of a memory intrinsic for these arguments."""


def as_plain_pointer(module: Module, attributes: tuple[str, ...]) -> tuple[str, ...]:
    """The attributes of an argument that no longer stands for the memory behind it."""
    kept = tuple(each for each in attributes if split(each)[0] not in _IN_MEMORY)
    pointee = find(attributes, "byval") or find(attributes, "byref")
    size = pointee and module.layout.alloc_size(module.parse_type(pointee))
    return (*kept, f"dereferenceable({size})") if size and find(kept, "dereferenceable") is None else kept


def relocate(
    builder: Builder,
    moves: Mapping[str, Move],
    removed: Collection[Instruction],
    plan: Elisions,
    callees: Callees,
) -> None:
    """`moves` is by the name of a slot or parameter. The plan says what else becomes of the calls."""
    _Relocation(builder, moves, plan, callees).run(removed)


class _Relocation:
    def __init__(
        self,
        builder: Builder,
        moves: Mapping[str, Move],
        plan: Elisions,
        callees: Callees,
    ) -> None:
        self._builder = builder
        self._body = body = builder.body
        self._module = body.module
        self._roots = moves
        self._originals = plan.originals
        self._no_tail = plan.no_tail
        self._callees = callees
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

    def run(self, removed: Collection[Instruction]) -> None:
        body, names = self._body, self._moves.keys()
        computed: dict[Instruction | None, list[Item]] = {None: body.heads[0]}
        offsets: dict[str, dict[str, int]] = {}
        for name in names:
            origin, offset = self._addresses.resolve(name)
            offsets.setdefault(origin, {})[name] = offset
        for name, move in self._roots.items():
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
                elif each in self._originals or each in self._no_tail or not names.isdisjoint(each.uses):
                    self._builder.stand_for(each, items)
                    self._rewrite(each)
                else:
                    items.append(each)
                items += computed.get(each, ())

    def _is_lost_to_debugger(self, name: str) -> bool:
        """What stands in for a slot may change while the variable is still in scope."""
        root = self._moves[name].base.value
        return root not in self._roots or self._types[name] is not FLAT

    def _compute_addresses(self, root: str, move: Move, offsets: Mapping[str, int]) -> None:
        """Those at a constant offset. The old ones may have been computed before the new base is."""
        builder = self._builder
        builder.stem = root
        base = builder.cast("addrspacecast", move.base, FLAT) if move.is_flat else move.base
        start = builder.address(base, move.offset)
        for name, offset in offsets.items():
            if name != start.value:
                address = builder.cast("addrspacecast", builder.address(start, offset), self._type(name))
                self._body.replaced[name] = address.value

    def _type(self, name: str) -> Type:
        return FLAT if self._moves[name].is_flat else self._types[name]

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
            metadata = (each for each in old.metadata.items() if each[0] not in _METADATA_ABOUT_THE_OBJECT)
            text += "".join(f", !{kind} {node}" for kind, node in metadata)
            self._builder.into.append(self._module.instruction(text, old))

    def _access(self, old: Instruction) -> str:
        *value, pointer = old.operands
        alignment = old.align or self._module.layout.alignment(value[0].type if value else old.type)
        alignment = min(alignment, self._moves[pointer.value].alignment or alignment)
        head = f"store {typed(value[0])}" if value else f"{old.result} = load {old.type}"
        return f"{head}, {typed(self._operand(pointer))}, align {alignment}"

    def _derivation(self, old: Instruction) -> str | None:
        assert old.result
        type_ = self._type(old.result)
        if old in self._addresses.steps and (type_ is not old.type or old.opcode != "getelementptr"):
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
        words = [f"{old.result} = getelementptr", *sorted(old.flags), f"{old.element_type},"]
        return " ".join([*words, ", ".join(typed(self._operand(each)) for each in old.operands)])

    def _call(self, old: Instruction) -> str:
        assert old.call
        callee, attributes, flags = old.call.callee, old.call.attributes, old.flags
        arguments = [self._argument(each) for each in old.operands]
        if _MEMORY_INTRINSIC.match(callee):
            callee = self._callees.intrinsic_for(callee, arguments)
        else:
            moved = ((index, self._moves.get(each.value)) for index, each in enumerate(old.operands))
            flat = [index for index, move in moved if move and move.is_flat]
            callee, cloned = self._callees.clone_for(callee, flat, self._originals.get(old, ()))
            for index in cloned:
                plain = as_plain_pointer(self._module, arguments[index].attributes)
                arguments[index] = arguments[index]._replace(attributes=plain)
        if old in self._no_tail and old.opcode == "call" and "tail" not in flags:
            flags |= {"notail"}
        if old in self._originals:
            flags, attributes = flags - {"tail"}, allowing_argument_reads(self._module, attributes)
        type_ = old.call.function_type if old.call.function_type.variadic else old.type
        return call_text(old, old.result, flags, old.call.return_attributes, type_, callee, arguments, attributes)

    def _argument(self, old: Operand) -> Operand:
        if not (move := self._moves.get(old.value)):
            return old
        attributes = []
        for attribute in old.attributes:
            name, amount = split(attribute)
            if name == "align" and move.alignment:
                attributes.append(f"align {min(int(amount), move.alignment)}")
            elif name not in _ATTRIBUTES_ABOUT_THE_OBJECT:
                attributes.append(attribute)
        return Operand(self._type(old.value), old.value, tuple(attributes))
