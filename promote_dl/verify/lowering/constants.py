"""Types and constants without pointers. Every pointer becomes an i64, whatever its width in memory."""

import struct
from collections.abc import Callable
from functools import cache
from operator import add, and_, mul, or_, sub, xor

from promote_dl.ir.address import Addresses
from promote_dl.ir.constants import integer, signed
from promote_dl.ir.instruction import Operand
from promote_dl.ir.module import Module
from promote_dl.ir.names import canonical
from promote_dl.ir.types import VOID, ArrayType, FloatType, IntType, PointerType, StructType, Type, VectorType
from promote_dl.verify import gpu

UNDEFINED = ("undef", "poison")
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    each.__name__.strip("_"): each for each in (add, sub, mul, and_, or_, xor)
}


class Unsupported(Exception):
    """Lowering cannot express this. A run that gets there is dropped."""


@cache
def lowered(type_: Type) -> str:
    """A type that has no layout gets a stand-in, for the sake of the values that name it."""
    if isinstance(type_, PointerType):
        return "i64"
    if isinstance(type_, VectorType):
        return f"<{type_.count} x {lowered(type_.element)}>"
    if isinstance(type_, ArrayType):
        return f"[{type_.count} x {lowered(type_.element)}]"
    if isinstance(type_, StructType):
        return f"{{{', '.join(map(lowered, type_.fields or ()))}}}"
    return type_.spelling if type_ is VOID or isinstance(type_, IntType | FloatType) else "i64"


def lane_of(type_: Type) -> Type:
    return type_.element if isinstance(type_, VectorType) else type_


def with_lanes(type_: Type, lane: str) -> str:
    return f"<{type_.count} x {lane}>" if isinstance(type_, VectorType) else lane


def uniform(type_: Type, lane: str, value: object) -> str:
    """A constant with this value in every lane."""
    return f"splat ({lane} {value})" if isinstance(type_, VectorType) else str(value)


def float_bits(type_: FloatType, value: str) -> int:
    if value[:3] in ("0xH", "0xR", "0xK"):
        return int(value[3:], 16)
    if value[:3] in ("0xL", "0xM"):  # The low half is written first.
        return int(value[19:] + value[3:19], 16)
    double = int(value, 16) if value.startswith("0x") else int.from_bytes(struct.pack(">d", float(value)))
    if type_.name == "double":
        return double
    if type_.name not in ("float", "half"):
        raise Unsupported
    (number,) = struct.unpack(">d", double.to_bytes(8))
    return int.from_bytes(struct.pack(">f" if type_.name == "float" else ">e", number))


class Evaluator:
    """The bits of a module's constants, given where its globals are."""

    def __init__(self, module: Module, address_of: Callable[[str], int]) -> None:
        self._module = module
        self._address_of = address_of
        self._addresses = Addresses(module)
        self._all_ones_null = gpu.spaces(module).all_ones_null

    def null(self, space: int) -> int:
        """What a null from another address space is cast to."""
        return (1 << self._module.layout.pointer_bits(space)) - 1 if space in self._all_ones_null else 0

    def bits(self, type_: Type, value: str) -> int:
        """Of a scalar or a vector."""
        width = self._module.layout.bits(type_)
        if width is None:
            raise Unsupported
        return self._number(type_, value, width) % (1 << width)

    def _number(self, type_: Type, value: str, width: int) -> int:
        if value in (*UNDEFINED, "null", "zeroinitializer"):
            return 0
        if value[0] == "@":
            return self._address_of(canonical(value))
        if isinstance(type_, FloatType) and not value[0].isalpha():
            return float_bits(type_, value)
        if (number := integer(value)) is not None:
            return number
        opcode, operands, _ = self._module.constant(value)
        numbers = [self.bits(*operand[:2]) for operand in operands]
        if isinstance(type_, VectorType):
            return self._vector(type_, opcode, numbers, width)
        return self._expression(Operand(type_, value), opcode, operands, numbers)

    def _vector(self, type_: VectorType, opcode: str, numbers: list[int], width: int) -> int:
        if opcode == "bitcast":
            return numbers[0]
        if opcode not in ("aggregate", "splat"):
            raise Unsupported
        lanes = numbers * type_.count if opcode == "splat" else numbers
        return sum(lane << index * width // type_.count for index, lane in enumerate(lanes))

    def _expression(self, whole: Operand, opcode: str, operands: tuple[Operand, ...], numbers: list[int]) -> int:
        if opcode in _OPERATORS:
            return _OPERATORS[opcode](*numbers)
        if (
            opcode == "addrspacecast"
            and isinstance(whole.type, PointerType)
            and isinstance(operands[0].type, PointerType)
        ):
            return self.null(whole.type.space) if numbers[0] == self.null(operands[0].type.space) else numbers[0]
        if opcode in ("ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "trunc", "zext"):
            return numbers[0]
        if opcode == "sext" and isinstance(operands[0].type, IntType):
            return signed(numbers[0], operands[0].type.bits)
        if opcode == "getelementptr":
            base, offset = self._addresses.resolve(whole.value)
            if base != whole.value:
                return numbers[0] + offset - self._addresses.resolve(operands[0].value)[1]
        if whole.value.startswith(("dso_local_equivalent", "no_cfi")):
            return self._address_of(canonical(whole.value.split(maxsplit=1)[1]))
        raise Unsupported
