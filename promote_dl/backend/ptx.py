"""Read the functions of PTX, as LLVM and nvcc write it."""

import math
import re
from dataclasses import dataclass
from functools import cached_property

from promote_dl.backend.call_graph import CallGraph, Node
from promote_dl.backend.figures import Growth

NAME = r"[\w$%]+"
CALL = re.compile(rf"(?<![\w$.%])call(?:\.uni)?\s+(?:\([^()]*\)\s*,\s*)?({NAME})(?:\s*,\s*\(([^()]*)\))?")
LOCAL_ARRAY = re.compile(
    rf"(?<![\w.])\.local\s+(?:\.align\s+\d+\s+)?\.[a-z](?P<bits>\d{{1,3}})\s+(?P<name>{NAME})\s*(?:\[(?P<length>\d{{1,18}})\])?"
)
_START = re.compile(r"(?:\s++|//[^\n]*+|/\*.*?\*/)*+\.version\s+\d", re.DOTALL)
_STRING_OR_COMMENT = re.compile(r'("[^"\n]*")|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_HEADER = re.compile(
    rf"\.(?P<kind>entry|func)\s*(?:\.attribute\s*\(.*\)\s*)?(?:\([^()]*\)\s*)?(?P<name>{NAME})\s*"
    r'(?:\((?P<parameters>[^()]*)\))?(?:\.pragma\s*"[^"]*"\s*;|[^;{])*+(?P<end>[;{]|\Z)'
)
_EXPORTING = (".visible", ".weak")
_LAUNCH_BOUND = re.compile(r"\.(?:max|req)ntid\s+(\d{1,9}(?:\s*,\s*\d{1,9})*)")
_BRACE = re.compile(r"[{}]")
_PARAMETER = re.compile(
    rf"(?<![\w.])\.param\s+(?:\.align\s+\d+\s+)?\.[a-z](\d{{1,3}})\s+(?:\.\w+\s+|\d+\s+)*({NAME})\s*(?:\[(\d{{1,18}})\])?"
)
_ALIAS = re.compile(rf"\.alias\s+({NAME})\s*,\s*({NAME})")
_ALLOCA = re.compile(r"\balloca\.u(?:32|64)\s")
DRIVER_FUNCTIONS = ("vprintf", "malloc", "free", "__assertfail")
# The driver supplies the size of an extern shared array too.
_UNRESOLVED = re.compile(
    rf"^\.extern \.(?!shared|func\s+(?:\([^)]*\)\s*)?(?:{'|'.join(DRIVER_FUNCTIONS)})\b)", re.MULTILINE
)


@dataclass(frozen=True)
class Function:
    is_kernel: bool
    parameters: tuple[str, ...]
    body: str
    is_exported: bool
    threads: int | None
    """Those of a block, if it has launch bounds."""

    @cached_property
    def local_arrays(self) -> dict[str, int]:
        """Their sizes. A compiler declares one, the depot, which holds all of the function's slots."""
        return {name: int(bits) // 8 * int(length or 1) for bits, name, length in LOCAL_ARRAY.findall(self.body)}

    @property
    def depot_bytes(self) -> int:
        return sum(self.local_arrays.values())

    @cached_property
    def widest_call_bytes(self) -> int:
        """The arguments and results of one call. They are declared just before it."""
        before_calls = CALL.split(self.body)[: -1 : CALL.groups + 1]
        declared = (_PARAMETER.findall(text) for text in before_calls)
        return max((sum(int(bits) // 8 * int(count or 1) for bits, _, count in each) for each in declared), default=0)


class Ptx:
    def __init__(self, text: str) -> None:
        self.text = text
        self.code = _STRING_OR_COMMENT.sub(lambda match: match[1] or "", text)
        self.functions: dict[str, Function] = {}
        position = 0
        while header := _HEADER.search(self.code, position):
            position = header.end()
            if header["end"] == "{":
                position = self._end_of_block(position)
                parameters = tuple(name for _, name, _ in _PARAMETER.findall(header["parameters"] or ""))
                body = self.code[header.end() : position]
                is_exported = self.code[max(0, header.start() - 80) : header.start()].rstrip().endswith(_EXPORTING)
                bound = _LAUNCH_BOUND.search(header[0])
                threads = math.prod(map(int, bound[1].split(","))) if bound else None
                is_kernel = header["kind"] == "entry"
                self.functions[header["name"]] = Function(is_kernel, parameters, body, is_exported, threads)
        self._aliases: dict[str, str] = dict(_ALIAS.findall(self.code))
        self.graph = CallGraph({symbol: self._node(function) for symbol, function in self.functions.items()})

    @property
    def processor(self) -> str | None:
        target = re.search(r"\.target\s[^\n]*?\b(sm_\d+[a-z]?)\b", self.code)
        return target[1] if target else None

    @property
    def needs_linking(self) -> bool:
        return bool(_UNRESOLVED.search(self.code))

    def _end_of_block(self, start: int) -> int:
        depth = 1
        for brace in _BRACE.finditer(self.code, start):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                return brace.start()
        return len(self.code)

    def _node(self, function: Function) -> Node:
        targets = dict.fromkeys(self._aliases.get(name, name) for name, _ in CALL.findall(function.body))
        direct = [each for each in targets if not each.startswith("%")]
        growth = [Growth.INDIRECT_CALL] * (len(direct) < len(targets))
        growth += [Growth.DYNAMIC_ALLOCA] * bool(_ALLOCA.search(function.body))
        callees = (each for each in direct if each in self.functions or each not in DRIVER_FUNCTIONS)
        return Node(tuple(callees), tuple(growth))


def is_ptx(start: str) -> bool:
    return bool(_START.match(start))


def symbol_of(name: str) -> str:
    """What LLVM calls a local function in PTX, which allows fewer characters."""
    return re.sub(r"[.@<>]", "_$_", name)
