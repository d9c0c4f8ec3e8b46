"""Read what ptxas's log leaves out from the cubin itself."""

import io
import struct
from collections import Counter
from functools import cached_property
from typing import Any

# Of ELF64: where the section headers are, their size and number, and which holds the names; a name, offset and size.
_HEADER, _SECTION = struct.Struct("<40xQ10xHHH"), struct.Struct("<I20xQQ")

# A record of `.nv.info` has a format, an attribute and 16 bits, which in a sized record count the bytes that follow.
_RECORD = struct.Struct("<BBH")
_SIZED, _REGISTER_COUNT = 4, 0x2F

# From sm_70 on, an instruction has 16 bytes, and its low 12 bits say what it is. A test compares this with nvdisasm.
_INSTRUCTION = struct.Struct("<H14x")
_OPCODE_MASK, _LDL, _STL, _NOP = 0xFFF, 0x983, 0x387, 0x918


class Cubin:
    def __init__(self, data: bytes) -> None:
        """Every build counts instructions, and to import pyelftools for that would add a tenth of a second."""
        self._data = data
        start, size, count, names = _HEADER.unpack_from(data)
        headers = [_SECTION.unpack_from(data, start + index * size) for index in range(count)]
        contents = [data[offset : offset + length] for _, offset, length in headers]
        spelled = (contents[names][name : contents[names].index(0, name)].decode() for name, _, _ in headers)
        self._sections = dict(zip(spelled, contents, strict=True))

    @cached_property
    def registers(self) -> dict[str, int]:
        """The log has no counts for device functions, yet the linker gives a kernel the highest among its callees'."""
        from elftools.elf.elffile import ELFFile

        symbols: Any = ELFFile(io.BytesIO(self._data)).get_section_by_name(".symtab")
        records = self._sections.get(".nv.info", b"")
        counts, position = {}, 0
        while position < len(records):
            form, attribute, size = _RECORD.unpack_from(records, position)
            position += _RECORD.size
            if (form, attribute) == (_SIZED, _REGISTER_COUNT):
                symbol, count = struct.unpack_from("<II", records, position)
                counts[symbols.get_symbol(symbol).name] = count
            position += size if form == _SIZED else 0
        return counts

    def instructions(self, symbol: str) -> tuple[int, int]:
        """The loads and stores of local memory, and all but padding. A kernel's section may hold its callees too."""
        code = self._sections.get(f".text.{symbol}", b"")
        whole = code[: len(code) - len(code) % _INSTRUCTION.size]
        counts = Counter(word & _OPCODE_MASK for (word,) in _INSTRUCTION.iter_unpack(whole))
        return counts[_LDL] + counts[_STL], counts.total() - counts[_NOP]
