"""Instructions. A value is its text: "%x", "@g", "42", "null" or a whole constant expression."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from promote_dl.ir.errors import IRError, Malformed, Unparsable
from promote_dl.ir.names import global_names
from promote_dl.ir.opcodes import OperandShape, Shape, instruction_shape, unknown_shape
from promote_dl.ir.shapes import ShapeCache, cut, fill
from promote_dl.ir.syntax import TypeTable
from promote_dl.ir.types import FunctionType, Type

_new = tuple.__new__  # Twice as fast as calling a named tuple's class.


class Operand(NamedTuple):
    type: Type
    value: str
    attributes: tuple[str, ...] = ()


class Call(NamedTuple):
    callee: str
    function_type: FunctionType
    convention: str
    return_attributes: tuple[str, ...]
    attributes: tuple[str, ...]
    bundles: tuple[tuple[str, tuple[Operand, ...]], ...]
    is_asm: bool
    address_space: int | None
    """None where the call does not state one."""


class Decoder:
    """Makes the instructions of one module and of its replacements."""

    def __init__(self, file: str, types: TypeTable) -> None:
        self.file = file
        self.types = types
        self.inert_outlines: dict[str, str] = {}
        """The opcodes of lines that are inert whatever their digits, by their text without the digits."""
        self._shapes = ShapeCache("instruction", instruction_shape, types)

    def instruction(self, text: str, line: int, origin: "Instruction | None" = None) -> "Instruction":
        parts = cut(text)
        try:
            shape = self._shapes.shape(parts)
        except Unparsable:
            shape = unknown_shape(parts, self.types.definitions)
        except Malformed as error:
            raise IRError(self.file, line, str(error)) from None
        return Instruction(text, line, shape.opcode, shape.inert, self, shape, parts, origin)


class Instruction:
    """One instruction or debug record, hashed by identity.

    An inert one is no terminator, call or memory operation, and neither takes nor yields a pointer. It may be left
    undecoded until something other than its text, line, opcode or result is asked for.
    """

    __slots__ = ("_call", "_decoder", "_operands", "_origin", "_parts", "_shape", "inert", "line", "opcode", "text")

    def __init__(
        self,
        text: str,
        line: int,
        opcode: str,
        inert: bool,
        decoder: Decoder,
        shape: Shape | None = None,
        parts: Sequence[str] = (),
        origin: "Instruction | None" = None,
    ) -> None:
        self.text = text
        self.line = line
        self.opcode = opcode
        self.inert = inert
        self._decoder = decoder
        self._shape = shape
        self._parts = parts
        self._origin = origin
        self._operands: tuple[Operand, ...] | None = None
        self._call: Call | None = None

    def __repr__(self) -> str:
        return f"<line {self.line}: {self.text}>"

    def _decode(self) -> Shape:
        decoded = self._decoder.instruction(self.text, self.line)
        assert decoded._shape
        self._shape, self._parts = decoded._shape, decoded._parts
        return self._shape

    @property
    def origin(self) -> "Instruction":
        """The input's instruction that this one stands for."""
        return self._origin or self

    @property
    def result(self) -> str | None:
        if self._shape:
            return self._parts[1] if self._shape.has_result else None
        return self.text.partition(" ")[0] if self.text[0] == "%" else None

    @property
    def type(self) -> Type:
        return (self._shape or self._decode()).type

    @property
    def operands(self) -> tuple[Operand, ...]:
        """In source order. Those of a call are its arguments; those of a debug record have the type metadata."""
        if self._operands is None:
            self._operands = _operands((self._shape or self._decode()).operands, self._parts)
        return self._operands

    @property
    def labels(self) -> tuple[str, ...]:
        """The successors, or the incoming blocks of a phi."""
        holes = (self._shape or self._decode()).label_holes
        return tuple(map(self._parts.__getitem__, holes)) if holes else ()

    @property
    def flags(self) -> frozenset[str]:
        return (self._shape or self._decode()).flags

    @property
    def align(self) -> int | None:
        return (self._shape or self._decode()).align

    @property
    def scope(self) -> str:
        """The syncscope of an atomic operation; "" is the whole system."""
        return (self._shape or self._decode()).scope

    @property
    def element_type(self) -> Type | None:
        return (self._shape or self._decode()).element_type

    @property
    def indices(self) -> tuple[int, ...]:
        return (self._shape or self._decode()).indices

    @property
    def metadata(self) -> dict[str, str]:
        attachments = (self._shape or self._decode()).attachments
        return {kind: fill(node, self._parts) for kind, node in attachments} if attachments else {}

    @property
    def is_terminator(self) -> bool:
        return self._shape is not None and self._shape.is_terminator

    @property
    def call(self) -> Call | None:
        if self._call is None and self._shape and (shape := self._shape.call):
            parts = self._parts
            callee = fill(shape.callee, parts)
            bundles = tuple((tag, _operands(shapes, parts)) for tag, shapes in shape.bundles) if shape.bundles else ()
            signature = shape.type, shape.convention, shape.return_attributes, shape.attributes
            self._call = _new(Call, (callee, *signature, bundles, callee.startswith("asm"), shape.address_space))
        return self._call

    @property
    def uses(self) -> tuple[str, ...]:
        """The local values that it names as operands, once for each time."""
        holes = (self._shape or self._decode()).value_holes
        parts = self._parts
        return tuple([parts[hole] for hole in holes if parts[hole][0] == "%"])

    @property
    def globals(self) -> tuple[str, ...]:
        return global_names(self.text)

    @property
    def is_debug(self) -> bool:
        call = self.call
        return call.callee.startswith("@llvm.dbg.") if call else self.opcode[0] == "#"

    def substituted(self, mapping: Mapping[str, str], result: str | None = None) -> "Instruction":
        """With the local values and labels that it uses replaced, all at once, and with a new result name if given."""
        shape = self._shape or self._decode()
        parts = self._parts
        if mapping.keys().isdisjoint(parts) and result is None:
            return self
        changed = list(parts)
        for hole in (*shape.value_holes, *shape.label_holes):
            if parts[hole][0] == "%":
                changed[hole] = mapping.get(parts[hole], parts[hole])
        if result is not None and shape.has_result:
            changed[1] = result
        if changed == parts:
            return self
        text = "".join(changed)
        return Instruction(text, self.line, self.opcode, self.inert, self._decoder, shape, changed, self.origin)


def _operands(shapes: Sequence[OperandShape], parts: Sequence[str]) -> tuple[Operand, ...]:
    return tuple(
        [
            _new(Operand, (type_, parts[value] if isinstance(value, int) else value.format(parts), attributes))
            for type_, value, attributes in shapes
        ]
    )
