"""From an instruction's text to its meaning, which instructions with the same text share."""

from collections.abc import Sequence
from typing import NamedTuple

from promote_dl.ir.errors import IRError, Malformed, Unparsable
from promote_dl.ir.opcodes import CallShape, OperandShape, Shape, instruction_shape, unknown_shape
from promote_dl.ir.shapes import ShapeCache, cut, fill
from promote_dl.ir.syntax import TypeTable
from promote_dl.ir.types import FunctionType, Type

_new = tuple.__new__  # Twice as fast as calling a named tuple's class.
_LONGEST_REMEMBERED = 160  # Longer texts seldom come twice.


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


class Decoded:
    """A text, its shape, and the parts that fill the shape."""

    __slots__ = ("call", "operands", "parts", "result", "shape", "text")

    def __init__(self, text: str, shape: Shape, parts: list[str]) -> None:
        self.text = text
        self.shape = shape
        self.parts = parts
        self.result = parts[1] if shape.has_result else None
        self.call = _call(shape.call, parts) if shape.call else None
        self.operands: tuple[Operand, ...] | None = None
        """Filled in when first asked for."""


class Decoder:
    """Decodes the instructions of one module and of its replacements."""

    def __init__(self, file: str, types: TypeTable) -> None:
        self.file = file
        self.types = types
        self.inert_outlines: dict[str, str] = {}
        """The opcodes of lines that are inert whatever their digits, by their text without the digits."""
        self._shapes = ShapeCache("instruction", instruction_shape, types)
        self._known: dict[str, Decoded] = {}

    def decode(self, text: str, line: int) -> Decoded:
        is_short = len(text) <= _LONGEST_REMEMBERED
        if is_short and (known := self._known.get(text)):
            return known
        parts = cut(text)
        try:
            shape = self._shapes.shape(parts)
            parts[::2] = shape.fixed_text  # Equal strings, so that one copy of them is kept.
        except Unparsable:
            shape = unknown_shape(parts, self.types.definitions)
        except Malformed as error:
            raise IRError(self.file, line, str(error)) from None
        decoded = Decoded(text, shape, parts)
        if is_short:
            self._known[text] = decoded
        return decoded


def filled_operands(shapes: Sequence[OperandShape], parts: Sequence[str]) -> tuple[Operand, ...]:
    return tuple(
        [
            _new(Operand, (type_, parts[value] if isinstance(value, int) else value.format(parts), attributes))
            for type_, value, attributes in shapes
        ]
    )


def _call(shape: CallShape, parts: Sequence[str]) -> Call:
    callee = fill(shape.callee, parts)
    bundles = tuple((tag, filled_operands(shapes, parts)) for tag, shapes in shape.bundles) if shape.bundles else ()
    is_asm = callee.startswith("asm")
    return _new(
        Call,
        (
            callee,
            shape.type,
            shape.convention,
            shape.return_attributes,
            shape.attributes,
            bundles,
            is_asm,
            shape.address_space,
        ),
    )
