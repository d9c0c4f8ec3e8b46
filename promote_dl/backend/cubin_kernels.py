"""Read each kernel's figures from a finished cubin, with no log of ptxas's to go by. Tests compare the two."""

import math
import struct

from promote_dl.backend import sass
from promote_dl.backend.call_graph import CallGraph, Node, callees_first, deepest_chain
from promote_dl.backend.cubin import FRAME_SIZE, MIN_STACK_SIZE, REGISTER_COUNT, Cubin
from promote_dl.backend.figures import Figure, Growth, Unbounded
from promote_dl.backend.finished import DynamicStack, FinishedKernel, Image
from promote_dl.backend.occupancy import Multiprocessor
from promote_dl.backend.ptx import DRIVER_FUNCTIONS

_FUNCTION, _IS_KERNEL = 2, 0x10

# Attributes in the metadata.
_MAX_THREADS, _REQUIRED_THREADS = 0x05, 0x10
_ACCELERATOR_TARGET = 0x09
_UNKNOWN = 0xFFFFFFFF

# `.nv.callgraph` is lists of pairs of symbols, each under a heading (0, -N).
_DIRECT_CALLS, _INDIRECT_CALLERS = -1, -3


def image(data: bytes) -> Image:
    cubin = _Finished(data)
    return Image("nvptx", cubin.processor, cubin.is_relocatable, [*map(cubin.kernel, cubin.kernels)], cubin.doubt)


class _Finished(Cubin):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._names = [each.name for each in self.symbols]
        defined = ((index, each) for index, each in enumerate(self.symbols) if each.kind == _FUNCTION and each.section)
        self._functions = {each.name: index for index, each in defined}
        self.kernels = [name for name, index in self._functions.items() if self.symbols[index].flags & _IS_KERNEL]
        self.doubt: str | None = None
        self._graph = CallGraph(self._nodes())

    @property
    def processor(self) -> str:
        is_specific = (_ACCELERATOR_TARGET, (1,)) in self.records(".nv.compat")
        is_specific |= bool(self.flags & (0x8 if self._has_new_flags else 0x800))
        return f"sm_{self._capability}{'a' * is_specific}"

    def kernel(self, name: str) -> FinishedKernel:
        callees, unbounded = self._graph.callees, self._graph.unbounded(name)
        stack = self.stated[MIN_STACK_SIZE].get(name, _UNKNOWN)
        if stack == _UNKNOWN or any(each.cause is Growth.RECURSION for each in unbounded):
            stack = sum(map(self._frame, deepest_chain(callees, name, self._frame)))
        counts = self.stated[REGISTER_COUNT]
        registers = max(counts[name], *(counts.get(each, 0) for each in callees_first(callees, [name])))
        sizes = (value for key, value in self.records(f".nv.info.{name}") if key in (_MAX_THREADS, _REQUIRED_THREADS))
        multiprocessor = Multiprocessor.of(f"sm_{self._capability}")
        _, shared = self.sections.get(f".nv.shared.{name}", (0, 0))
        if self._capability >= 90 and not self.is_relocatable:  # The section then holds the reserved bytes too.
            shared = max(0, shared - multiprocessor.reserved_bytes)
        occupancy = multiprocessor.resident(registers, shared, min(map(math.prod, sizes), default=None))
        figures = {Figure.STACK_FRAME_BYTES: stack, Figure.REGISTERS: registers, Figure.OCCUPANCY: occupancy}
        # ptxas calls the kernel's own copy of a function `$KERNEL$FUNCTION`.
        causes = (Unbounded(each.cause, each.function.removeprefix(f"${name}$")) for each in unbounded)
        is_marked = self.stated[MIN_STACK_SIZE].get(name) == _UNKNOWN
        return FinishedKernel(name, figures, tuple(causes) or (DynamicStack(name),) * is_marked)

    @property
    def _has_new_flags(self) -> bool:
        return bool(self.abi_version >= 8)

    @property
    def _capability(self) -> int:
        return int(self.flags >> 8 * self._has_new_flags & 0xFF)

    def _frame(self, function: str) -> int:
        return self.stated[FRAME_SIZE].get(function, 0)

    def _nodes(self) -> dict[str, Node]:
        """Calls between sections are in the metadata. In a whole program, a callee lies in its kernel's section."""
        nodes = dict.fromkeys(self._functions, Node((), ())) | self._disassembled()
        heading = 0
        for first, second in struct.iter_unpack("<ii", self.section(".nv.callgraph")):
            if not first:
                heading = second
            elif node := nodes.get(caller := self._names[first]):
                if heading == _INDIRECT_CALLERS:
                    nodes[caller] = node._replace(growth=(*node.growth, Growth.INDIRECT_CALL))
                elif heading == _DIRECT_CALLS and not self._is_from_driver(self._names[second]):
                    nodes[caller] = node._replace(callees=(*node.callees, self._names[second]))
        return nodes

    def _is_from_driver(self, function: str) -> bool:
        return function not in self._functions and (function in DRIVER_FUNCTIONS or not self.is_relocatable)

    def _disassembled(self) -> dict[str, Node]:
        kernels, own = set(self.kernels), [name for name in self._functions if f".text.{name}" in self.sections]
        if self._capability < 70 or (".nv.callgraph" not in self.sections and len(own) > len(kernels)):
            self.doubt = "its code is of too old a kind"
            return {}

        def expected_writes(name: str) -> int:
            """A kernel sets the stack pointer and makes its frame. Any other function makes its frame and leaves it."""
            return 1 + bool(self._frame(name)) if name in kernels else 2 * bool(self._frame(name))

        odd = [name for name in own if sass.needs_reading(self.section(f".text.{name}"), expected_writes(name))]
        try:
            return sass.nodes(self.data, [self._functions[name] for name in odd]) if odd else {}
        except sass.CannotTell as error:
            self.doubt = str(error)
            return {}
