"""Instructions. A value is its text: "%x", "@g", "42", "null" or a whole constant expression."""

from collections.abc import Mapping, Set

from promote_dl.ir.decoder import Call, Decoded, Decoder, Operand, filled_operands
from promote_dl.ir.names import global_names
from promote_dl.ir.shapes import fill
from promote_dl.ir.types import Type

__all__ = ["Call", "Instruction", "Operand"]


class Instruction:
    """One instruction or debug record, hashed by identity. Never assign to it.

    An inert one is no terminator, call or memory operation, and neither takes nor yields a pointer. It may be left
    undecoded until something other than its plain fields is asked for.
    """

    __slots__ = ("_decoded", "_decoder", "_origin", "call", "inert", "line", "opcode", "result", "text")

    def __init__(self, decoded: Decoded, line: int, origin: "Instruction | None" = None) -> None:
        self.text = decoded.text
        self.line = line
        self.opcode = decoded.shape.opcode
        self.inert = decoded.shape.inert
        self.result = decoded.result
        self.call = decoded.call
        self._decoded: Decoded | None = decoded
        self._origin = origin
        self._decoder: Decoder

    @staticmethod
    def undecoded(text: str, line: int, opcode: str, decoder: Decoder) -> "Instruction":
        """An inert one, whose values are each a word between spaces and commas."""
        new = object.__new__(Instruction)
        new.text, new.line, new.opcode = text, line, opcode
        new.inert, new.result = True, text.partition(" ")[0] if text[0] == "%" else None
        new.call = new._decoded = new._origin = None
        new._decoder = decoder
        return new

    def __repr__(self) -> str:
        return f"<line {self.line}: {self.text}>"

    def _decode(self) -> Decoded:
        self._decoded = self._decoder.decode(self.text, self.line)
        return self._decoded

    @property
    def origin(self) -> "Instruction":
        """The input's instruction that this one stands for."""
        return self._origin or self

    @property
    def type(self) -> Type:
        return (self._decoded or self._decode()).shape.type

    @property
    def operands(self) -> tuple[Operand, ...]:
        """In source order. Those of a call are its arguments; those of a debug record have the type metadata."""
        decoded = self._decoded or self._decode()
        if decoded.operands is None:
            decoded.operands = filled_operands(decoded.shape.operands, decoded.parts)
        return decoded.operands

    @property
    def labels(self) -> tuple[str, ...]:
        """The successors, or the incoming blocks of a phi."""
        decoded = self._decoded or self._decode()
        holes = decoded.shape.label_holes
        return tuple(map(decoded.parts.__getitem__, holes)) if holes else ()

    @property
    def flags(self) -> frozenset[str]:
        return (self._decoded or self._decode()).shape.flags

    @property
    def align(self) -> int | None:
        return (self._decoded or self._decode()).shape.align

    @property
    def scope(self) -> str:
        """The syncscope of an atomic operation; "" is the whole system."""
        return (self._decoded or self._decode()).shape.scope

    @property
    def element_type(self) -> Type | None:
        return (self._decoded or self._decode()).shape.element_type

    @property
    def indices(self) -> tuple[int, ...]:
        return (self._decoded or self._decode()).shape.indices

    @property
    def metadata(self) -> dict[str, str]:
        decoded = self._decoded or self._decode()
        attachments = decoded.shape.attachments
        return {kind: fill(node, decoded.parts) for kind, node in attachments} if attachments else {}

    @property
    def is_terminator(self) -> bool:
        return self._decoded is not None and self._decoded.shape.is_terminator

    @property
    def uses(self) -> tuple[str, ...]:
        """The local values that it names as operands, once for each time."""
        decoded = self._decoded or self._decode()
        parts = decoded.parts
        return tuple([parts[hole] for hole in decoded.shape.value_holes if parts[hole][0] == "%"])

    @property
    def globals(self) -> tuple[str, ...]:
        if self.call and self.call.callee[0] == "@" and self.text.count("@") == 1:
            return (self.call.callee,)
        return global_names(self.text)

    @property
    def is_debug(self) -> bool:
        return self.call.callee.startswith("@llvm.dbg.") if self.call else self.opcode[0] == "#"

    def may_use(self, names: Set[str]) -> bool:
        """False only if it uses none of these values. This leaves it undecoded."""
        return not names.isdisjoint(self._decoded.parts if self._decoded else words(self.text))

    def substituted(self, mapping: Mapping[str, str], result: str | None = None) -> "Instruction":
        """With the local values and labels that it uses replaced, all at once, and with a new result name if given."""
        decoded = self._decoded or self._decode()
        shape, parts = decoded.shape, decoded.parts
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
        return Instruction(Decoded("".join(changed), shape, changed), self.line, self._origin or self)


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()
