"""Read each kernel's figures from a finished cubin, with no log of ptxas's to go by. Tests compare the two."""

import io
import math
import struct
from collections import defaultdict
from collections.abc import Iterator

from elftools.elf.elffile import ELFFile

from promote_dl.backend import sass
from promote_dl.backend.call_graph import CallGraph, Node, callees_first, deepest_chain
from promote_dl.backend.figures import Figure, Growth, Unbounded
from promote_dl.backend.finished import DynamicStack, FinishedKernel, Image
from promote_dl.backend.occupancy import Multiprocessor
from promote_dl.backend.ptx import _DRIVER_FUNCTIONS

# Of ELF64: a symbol's name, type, flags and section; a section's name, offset and size.
_SYMBOL, _SECTION = struct.Struct("<IBBH16x"), struct.Struct("<I20xQQ")
_FUNCTION, _IS_KERNEL = 2, 0x10

# A record has a format, an attribute and 16 bits. Those are its value, or in a sized record the length of that.
_RECORD, _SIZED = struct.Struct("<BBH"), 4
_MAX_THREADS, _REQUIRED_THREADS, _FRAME_SIZE, _MIN_STACK_SIZE, _REGISTER_COUNT = 0x05, 0x10, 0x11, 0x12, 0x2F
_ACCELERATOR_TARGET = 0x09
_UNKNOWN = 0xFFFFFFFF

# `.nv.callgraph` is lists of pairs of symbols, each under a heading (0, -N).
_DIRECT_CALLS, _INDIRECT_CALLERS = -1, -3


def image(data: bytes) -> Image:
    cubin = _Cubin(data)
    return Image("nvptx", cubin.processor, cubin.is_relocatable, [*map(cubin.kernel, cubin.kernels)], cubin.doubt)


class _Cubin:
    def __init__(self, data: bytes) -> None:
        self._data, self._elf = data, ELFFile(io.BytesIO(data))
        self.is_relocatable = self._elf["e_type"] == "ET_REL"
        # A library has 100,000s of sections and symbols, and pyelftools takes 100 times as long over each.
        starts = (self._elf["e_shoff"] + index * self._elf["e_shentsize"] for index in range(self._elf.num_sections()))
        headers = [_SECTION.unpack_from(data, start) for start in starts]
        names = headers[self._elf.get_shstrndx()][1]
        self._sections = {self._text(names + name): (offset, size) for name, offset, size in headers}
        symbols = [*_SYMBOL.iter_unpack(self._section(".symtab"))]
        self._names = [self._text(self._sections[".strtab"][0] + name) for name, *_ in symbols]
        self._functions = {
            self._names[index]: index
            for index, (_, kind, _, section) in enumerate(symbols)
            if kind & 0xF == _FUNCTION and section
        }
        self.kernels = [name for name, index in self._functions.items() if symbols[index][2] & _IS_KERNEL]
        self._stated = defaultdict[int, dict[str, int]](dict)
        for attribute, value in self._records(".nv.info"):
            if attribute in (_FRAME_SIZE, _MIN_STACK_SIZE, _REGISTER_COUNT):
                self._stated[attribute][self._names[value[0]]] = value[1]
        self.doubt: str | None = None
        self._graph = CallGraph(self._nodes())

    @property
    def processor(self) -> str:
        is_specific = (_ACCELERATOR_TARGET, (1,)) in self._records(".nv.compat")
        is_specific |= bool(self._elf["e_flags"] & (0x8 if self._has_new_flags else 0x800))
        return f"sm_{self._capability}{'a' * is_specific}"

    def kernel(self, name: str) -> FinishedKernel:
        callees, unbounded = self._graph.callees, self._graph.unbounded(name)
        stack = self._stated[_MIN_STACK_SIZE].get(name, _UNKNOWN)
        if stack == _UNKNOWN or any(each.cause is Growth.RECURSION for each in unbounded):
            stack = sum(map(self._frame, deepest_chain(callees, name, self._frame)))
        counts = self._stated[_REGISTER_COUNT]
        registers = max(counts[name], *(counts.get(each, 0) for each in callees_first(callees, [name])))
        sizes = (value for key, value in self._records(f".nv.info.{name}") if key in (_MAX_THREADS, _REQUIRED_THREADS))
        multiprocessor = Multiprocessor.of(f"sm_{self._capability}")
        _, shared = self._sections.get(f".nv.shared.{name}", (0, 0))
        if self._capability >= 90 and not self.is_relocatable:  # The section then holds the reserved bytes too.
            shared = max(0, shared - multiprocessor.reserved_bytes)
        occupancy = multiprocessor.resident(registers, shared, min(map(math.prod, sizes), default=None))
        figures = {Figure.STACK_FRAME_BYTES: stack, Figure.REGISTERS: registers, Figure.OCCUPANCY: occupancy}
        # ptxas calls the kernel's own copy of a function `$KERNEL$FUNCTION`.
        causes = (Unbounded(each.cause, each.function.removeprefix(f"${name}$")) for each in unbounded)
        is_marked = self._stated[_MIN_STACK_SIZE].get(name) == _UNKNOWN
        return FinishedKernel(name, figures, tuple(causes) or (DynamicStack(name),) * is_marked)

    @property
    def _has_new_flags(self) -> bool:
        return bool(self._elf["e_ident"]["EI_ABIVERSION"] >= 8)

    @property
    def _capability(self) -> int:
        return int(self._elf["e_flags"] >> 8 * self._has_new_flags & 0xFF)

    def _frame(self, function: str) -> int:
        return self._stated[_FRAME_SIZE].get(function, 0)

    def _nodes(self) -> dict[str, Node]:
        """Calls between sections are in the metadata. In a whole program, a callee lies in its kernel's section."""
        nodes = dict.fromkeys(self._functions, Node((), ())) | self._disassembled()
        heading = 0
        for first, second in struct.iter_unpack("<ii", self._section(".nv.callgraph")):
            if not first:
                heading = second
            elif node := nodes.get(caller := self._names[first]):
                if heading == _INDIRECT_CALLERS:
                    nodes[caller] = node._replace(growth=(*node.growth, Growth.INDIRECT_CALL))
                elif heading == _DIRECT_CALLS and not self._is_from_driver(self._names[second]):
                    nodes[caller] = node._replace(callees=(*node.callees, self._names[second]))
        return nodes

    def _is_from_driver(self, function: str) -> bool:
        return function not in self._functions and (function in _DRIVER_FUNCTIONS or not self.is_relocatable)

    def _disassembled(self) -> dict[str, Node]:
        kernels, own = set(self.kernels), [name for name in self._functions if f".text.{name}" in self._sections]
        if self._capability < 70 or (".nv.callgraph" not in self._sections and len(own) > len(kernels)):
            self.doubt = "its code is of too old a kind"
            return {}

        def expected_writes(name: str) -> int:
            """A kernel sets the stack pointer and makes its frame. Any other function makes its frame and leaves it."""
            return 1 + bool(self._frame(name)) if name in kernels else 2 * bool(self._frame(name))

        odd = [name for name in own if sass.needs_reading(self._section(f".text.{name}"), expected_writes(name))]
        try:
            return sass.nodes(self._data, [self._functions[name] for name in odd]) if odd else {}
        except sass.CannotTell as error:
            self.doubt = str(error)
            return {}

    def _records(self, section: str) -> Iterator[tuple[int, tuple[int, ...]]]:
        records, position = self._section(section), 0
        while position < len(records):
            form, attribute, value = _RECORD.unpack_from(records, position)
            position += _RECORD.size
            yield attribute, struct.unpack_from(f"<{value // 4}I", records, position) if form == _SIZED else (value,)
            position += value if form == _SIZED else 0

    def _section(self, name: str) -> bytes:
        offset, size = self._sections.get(name, (0, 0))
        return self._data[offset : offset + size]

    def _text(self, start: int) -> str:
        return self._data[start : self._data.index(0, start)].decode("utf-8", "replace")
