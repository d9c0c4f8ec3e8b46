"""What bitcode says about itself. The layout is that of LLVM's "Bitcode File Format"."""

import re
import string

_PLAIN_MAGIC = b"BC\xc0\xde"
_WRAPPER_MAGIC = b"\xde\xc0\x17\x0b"
MAGIC = (_PLAIN_MAGIC, _WRAPPER_MAGIC)

_ENTER_SUBBLOCK, _DEFINE_ABBREV, _UNABBREV_RECORD = 1, 2, 3
_IDENTIFICATION_BLOCK = 13
_CHAR6 = string.ascii_lowercase + string.ascii_uppercase + string.digits + "._"
_CHARACTERS_NEEDED = len("LLVM100.")


def producer_version(bitcode: bytes) -> int | None:
    """The major version of the LLVM that wrote it, from its first record: a string such as "LLVM19.1.7"."""
    start = int.from_bytes(bitcode[8:12], "little") if bitcode.startswith(_WRAPPER_MAGIC) else 0
    bits = _Bits(bitcode[start + len(_PLAIN_MAGIC) : start + 64])
    if (bits.fixed(2), bits.variable(8)) != (_ENTER_SUBBLOCK, _IDENTIFICATION_BLOCK):
        return None
    id_width = bits.variable(4)
    bits.fixed(18 + 32)  # The padding to a word, and the block's length.
    if id_width > 32 or bits.fixed(id_width) != _DEFINE_ABBREV:
        return None
    bits.fixed(5 + 9 + 4 + 4)  # The abbreviation's three operands: the record's code, "array" and "char6".
    if bits.fixed(id_width) == _UNABBREV_RECORD:  # The string has a character that char6 lacks.
        _code, _length = bits.variable(6), bits.variable(6)
        producer = "".join(chr(bits.variable(6) % 128) for _ in range(_CHARACTERS_NEEDED))
    else:
        _length = bits.variable(6)
        producer = "".join(_CHAR6[bits.fixed(6)] for _ in range(_CHARACTERS_NEEDED))
    match = re.match(r"LLVM(\d+)\.", producer)
    return int(match[1]) if match else None


class _Bits:
    """Past the end, every bit is zero."""

    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data, "little")

    def fixed(self, width: int) -> int:
        self._rest, value = divmod(self._rest, 1 << width)
        return value

    def variable(self, width: int) -> int:
        """In chunks, whose top bit says that another follows."""
        low = self.fixed(width - 1)
        return low | self.variable(width) << (width - 1) if self.fixed(1) else low
