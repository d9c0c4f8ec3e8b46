"""The sections, symbols and metadata of a cubin.

Every build reads one, and a library's has 100,000s of sections. So this does without pyelftools, which takes a tenth of
a second to import, and 100 times as long over each section.
"""

import struct
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

# Of ELF64. The header's ABI version, type, section table, flags, and the size, number and name table of the sections.
_HEADER = struct.Struct("<8xB7xH22xQI6xHHH")
_SECTION = struct.Struct("<I20xQQI")  # Its name, offset, size and link.
_SYMBOL = struct.Struct("<IBBH16x")
_RELOCATABLE, _IN_FIRST_SECTION = 1, 0xFFFF

# A record has a format, an attribute and 16 bits. Those are its value, or in a sized record the length of that.
_RECORD, _SIZED = struct.Struct("<BBH"), 4
FRAME_SIZE, MIN_STACK_SIZE, REGISTER_COUNT = 0x11, 0x12, 0x2F

# From sm_70 on, an instruction has 16 bytes, and its low 12 bits say what it is. A test compares this with nvdisasm.
_INSTRUCTION = struct.Struct("<H14x")
_OPCODE_MASK, _LDL, _STL, _NOP = 0xFFF, 0x983, 0x387, 0x918


class Symbol(NamedTuple):
    name: str
    kind: int
    flags: int
    section: int


class Cubin:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.abi_version, kind, start, self.flags, size, count, names = _HEADER.unpack_from(data)
        self.is_relocatable = kind == _RELOCATABLE
        *_, large_count, large_names = _SECTION.unpack_from(data, start)  # For what does not fit the header.
        headers = [_SECTION.unpack_from(data, start + index * size) for index in range(count or large_count)]
        table = headers[large_names if names == _IN_FIRST_SECTION else names][1]
        self.sections = {self._text(table + name): (offset, length) for name, offset, length, _ in headers}
        """The offset and size of each."""

    def section(self, name: str) -> bytes:
        offset, size = self.sections.get(name, (0, 0))
        return self.data[offset : offset + size]

    @cached_property
    def symbols(self) -> list[Symbol]:
        names, rows = self.sections[".strtab"][0], _SYMBOL.iter_unpack(self.section(".symtab"))
        return [Symbol(self._text(names + name), kind & 0xF, *rest) for name, kind, *rest in rows]

    def records(self, section: str) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Each attribute, with its value."""
        records, position = self.section(section), 0
        while position < len(records):
            form, attribute, value = _RECORD.unpack_from(records, position)
            position += _RECORD.size
            yield attribute, struct.unpack_from(f"<{value // 4}I", records, position) if form == _SIZED else (value,)
            position += value if form == _SIZED else 0

    @cached_property
    def stated(self) -> defaultdict[int, dict[str, int]]:
        """The frames, stacks and registers, by attribute and then by function."""
        found = defaultdict[int, dict[str, int]](dict)
        for attribute, value in self.records(".nv.info"):
            if attribute in (FRAME_SIZE, MIN_STACK_SIZE, REGISTER_COUNT):
                found[attribute][self.symbols[value[0]].name] = value[1]
        return found

    def instructions(self, symbol: str) -> tuple[int, int]:
        """The loads and stores of local memory, and all but padding. A kernel's section may hold its callees too."""
        code = self.section(f".text.{symbol}")
        whole = code[: len(code) - len(code) % _INSTRUCTION.size]
        counts = Counter(word & _OPCODE_MASK for (word,) in _INSTRUCTION.iter_unpack(whole))
        return counts[_LDL] + counts[_STL], counts.total() - counts[_NOP]

    def _text(self, start: int) -> str:
        return self.data[start : self.data.index(0, start)].decode("utf-8", "replace")
