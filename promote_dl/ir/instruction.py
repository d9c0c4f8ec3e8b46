"""Instructions. A value is its text: "%x", "@g", "42", "null" or a whole constant expression."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from promote_dl.ir.names import global_names
from promote_dl.ir.opcodes import CallShape, OperandShape, Shape
from promote_dl.ir.shapes import fill
from promote_dl.ir.types import Type

_new = tuple.__new__  # Twice as fast as calling a named tuple's class.


class Operand(NamedTuple):
    type: Type
    value: str
    attributes: tuple[str, ...] = ()


class Call:
    __slots__ = ("address_space", "attributes", "bundles", "callee", "convention", "function_type", "return_attributes")

    def __init__(self, shape: CallShape, parts: Sequence[str]) -> None:
        self.callee = fill(shape.callee, parts)
        self.function_type = shape.type
        self.convention = shape.convention
        self.return_attributes = shape.return_attributes
        self.attributes = shape.attributes
        self.bundles = tuple([(tag, _filled(each, parts)) for tag, each in shape.bundles]) if shape.bundles else ()
        self.address_space = shape.address_space
        """None where the call does not state one."""

    @property
    def is_asm(self) -> bool:
        return self.callee.startswith("asm")


Decoded = tuple[str, Shape, list[str], Call | None, tuple[Operand, ...]]
"""A text, its shape, the parts that fill the shape, and what they make. Instructions with the same text share it."""


def decoded(text: str, shape: Shape, parts: list[str]) -> Decoded:
    return text, shape, parts, Call(shape.call, parts) if shape.call else None, _filled(shape.operands, parts)


def _filled(shapes: Sequence[OperandShape], parts: Sequence[str]) -> tuple[Operand, ...]:
    operands = []
    for type_, value, attributes in shapes:
        text = parts[value] if isinstance(value, int) else value.format(parts)
        operands.append(_new(Operand, (type_, text, attributes)))
    return tuple(operands)


class Instruction:
    """One instruction or debug record, hashed by identity. Never assign to it.

    An inert one is no terminator, call or memory operation, and neither takes nor yields a pointer.
    Operands are in source order. Those of a call are its arguments; those of a debug record have the type metadata.
    """

    __slots__ = ("_origin", "_parts", "call", "inert", "line", "opcode", "operands", "result", "shape", "text", "type")

    def __init__(self, decoded: Decoded, line: int, origin: "Instruction | None" = None) -> None:
        self.text, shape, self._parts, self.call, self.operands = decoded
        self.shape = shape
        self.opcode = shape.opcode
        self.inert = shape.inert
        self.type = shape.type
        self.result = self._parts[1] if shape.has_result else None
        self.line = line
        self._origin: Instruction | None = origin and (origin._origin or origin)

    def __repr__(self) -> str:
        return f"<line {self.line}: {self.text}>"

    @property
    def origin(self) -> "Instruction":
        """The input's instruction that this one stands for."""
        return self._origin or self

    @property
    def labels(self) -> tuple[str, ...]:
        """The successors, or the incoming blocks of a phi."""
        holes = self.shape.label_holes
        return tuple(map(self._parts.__getitem__, holes)) if holes else ()

    @property
    def flags(self) -> frozenset[str]:
        return self.shape.flags

    @property
    def align(self) -> int | None:
        return self.shape.align

    @property
    def scope(self) -> str:
        """The syncscope of an atomic operation; "" is the whole system."""
        return self.shape.scope

    @property
    def element_type(self) -> Type | None:
        return self.shape.element_type

    @property
    def indices(self) -> tuple[int, ...]:
        return self.shape.indices

    @property
    def metadata(self) -> dict[str, str]:
        attachments = self.shape.attachments
        return {kind: fill(node, self._parts) for kind, node in attachments.items()} if attachments else {}

    def attachment(self, kind: str) -> str | None:
        node = self.shape.attachments.get(kind)
        return None if node is None else fill(node, self._parts)

    @property
    def is_terminator(self) -> bool:
        return not self.inert and self.shape.is_terminator

    @property
    def uses(self) -> tuple[str, ...]:
        """The local values that it names as operands, once for each time."""
        parts = self._parts
        return tuple([parts[hole] for hole in self.shape.value_holes if parts[hole][0] == "%"])

    @property
    def globals(self) -> tuple[str, ...]:
        if self.call and self.call.callee[0] == "@" and self.text.count("@") == 1:
            return (self.call.callee,)
        return global_names(self.text)

    @property
    def is_debug(self) -> bool:
        return self.call.callee.startswith("@llvm.dbg.") if self.call else self.opcode[0] == "#"

    def may_use(self, names: Set[str]) -> bool:
        """False only if it uses none of these values."""
        return not names.isdisjoint(self._parts)

    def substituted(self, mapping: Mapping[str, str], result: str | None = None) -> "Instruction":
        """With the local values and labels that it uses replaced, all at once, and with a new result name if given."""
        shape, parts = self.shape, self._parts
        changed = parts.copy()
        for hole in (*shape.value_holes, *shape.label_holes):
            if parts[hole] in mapping and parts[hole][0] == "%":
                changed[hole] = mapping[parts[hole]]
        if result is not None and shape.has_result:
            changed[1] = result
        if changed == parts:
            return self
        return Instruction(decoded("".join(changed), shape, changed), self.line, self)
