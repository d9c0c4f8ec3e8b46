"""From an instruction's text to its meaning."""

import re
from collections.abc import Set
from typing import Any

from promote_dl.ir.errors import IRError, Malformed, Unparsable
from promote_dl.ir.instruction import Decoded, Instruction, decoded
from promote_dl.ir.opcodes import instruction_shape, unknown_shape
from promote_dl.ir.shapes import ShapeCache, cut
from promote_dl.ir.syntax import TypeTable
from promote_dl.ir.types import Type

_LONGEST_REMEMBERED = 160  # Longer texts seldom come twice.
_VALUE = re.compile(r"%[^ ,]+")


class Decoder:
    """Decodes the instructions of one module and of its replacements."""

    def __init__(self, file: str, types: TypeTable) -> None:
        self.file = file
        self.types = types
        self.inert_outlines: dict[str, str] = {}
        """The opcodes of lines that are inert whatever their digits, by their text without the digits."""
        self.inert_types: dict[str, Type] = {}
        """Their types, by their text without the names of values."""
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
        new = decoded(text, shape, parts)
        if is_short:
            self._known[text] = new
        return new


def _deferred(name: str) -> Any:
    def decoding(self: "Undecoded") -> object:
        if self._meaning is None:
            self._meaning = Instruction(self._decoder.decode(self.text, self.line), self.line)
        return getattr(self._meaning, name)

    return property(decoding)


class Undecoded(Instruction):
    """An inert instruction whose values are each a word between spaces and commas. Most are never looked into."""

    __slots__ = ("_decoder", "_meaning")

    def __init__(self, text: str, line: int, opcode: str, decoder: Decoder) -> None:
        self.text, self.line, self.opcode = text, line, opcode
        self.inert, self.result = True, text.partition(" ")[0] if text[0] == "%" else None
        self.call = self._origin = None
        self._decoder = decoder
        self._meaning: Instruction | None = None

    def may_use(self, names: Set[str]) -> bool:
        return not names.isdisjoint(words(self.text))

    @property
    def uses(self) -> tuple[str, ...]:
        if self.opcode == "phi":  # Half of its names are labels.
            return super().uses
        return tuple(_VALUE.findall(self.text, len(self.result or "")))

    @property
    def type(self) -> Type:  # type: ignore[override]
        types, key = self._decoder.inert_types, _VALUE.sub("", self.text)
        if key not in types:
            types[key] = self.shape.type
        return types[key]

    shape, operands, _parts = map(_deferred, ("shape", "operands", "_parts"))


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()
