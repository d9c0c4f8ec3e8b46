"""The bytes that a constant leaves in memory."""

import math
import struct
from typing import Literal

from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Module
from promote_dl.ir.types import FloatType, IntType, Type, VectorType

_FLOAT_FORMATS = {"float": ">f", "double": ">d"}


def written_bytes(module: Module, write: Instruction) -> tuple[bytes, int] | None:
    """What a store, or a memset of constant size, writes: these bytes, so many times. None if they are not plain."""
    if write.opcode == "store":
        pattern, count = _bytes_of(module, write.operands[0].type, write.operands[0].value), 1
    else:
        pattern = _bytes_of(module, write.operands[1].type, write.operands[1].value)
        count = integer(write.operands[2].value) or 0
    return (pattern, count) if pattern else None


def _bytes_of(module: Module, type_: Type, value: str) -> bytes | None:
    bits = module.layout.bits(type_)
    if not isinstance(type_, IntType | FloatType | VectorType) or not bits or bits % 8:
        return None
    if isinstance(type_, VectorType):
        lanes = [_bytes_of(module, type_.element, lane) for lane in _lanes(module, type_, value)]
        return b"".join(filter(None, lanes)) if lanes and all(lanes) else None
    number = integer(value) if isinstance(type_, IntType) or value == "zeroinitializer" else _float_bits(type_, value)
    order: Literal["big", "little"] = "big" if module.layout.big_endian else "little"
    return None if number is None else (number % (1 << bits)).to_bytes(bits // 8, order)


def _lanes(module: Module, type_: VectorType, value: str) -> list[str]:
    if value == "zeroinitializer":
        return [value] * type_.count
    constant = module.constant(value)
    copies = {"aggregate": 1, "splat": type_.count}.get(constant.opcode, 0)
    return [operand.value for operand in constant.operands] * copies


def _float_bits(type_: Type, value: str) -> int | None:
    """A float is spelled as the double of the same value. That would not give back the bits of a NaN."""
    try:
        (number,) = struct.unpack(">d", bytes.fromhex(value[2:].zfill(16))) if value[:2] == "0x" else (float(value),)
        return None if math.isnan(number) else int.from_bytes(struct.pack(_FLOAT_FORMATS[str(type_)], number))
    except (ValueError, KeyError, OverflowError, struct.error):
        return None
