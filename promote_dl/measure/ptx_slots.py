"""Find the slots in a PTX function's depot, and the source lines that load and store each.

PTX does not declare slots. Each starts at an offset whose address the function takes, as in `add.u64 %rd4, %SPL, 16`,
and is taken to reach to the next.
"""

import os
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from promote_dl.backend.ptx import CALL, NAME, Ptx
from promote_dl.measure.account import Kind, Part, Touch
from promote_dl.source.inlining import Chain, leading_location
from promote_dl.source.locations import Frame
from promote_dl.source.ownership import Owner, owner_of

_FILE = re.compile(r'\.file\s+(\d+)\s+"([^"\n]*)"')
_PLACE = r"(\d+)\s+(\d{1,9})\s+(\d{1,9})"
_STATEMENT = re.compile(
    rf"\.loc\s+{_PLACE}(?:[^\n]*?inlined_at\s+{_PLACE})?[^\n]*|(?<![\w$%.@!])([a-z][\w.:]*+)(?<!:)\s([^;]*+);?"
)
_ADDRESS = re.compile(rf"\[\s*({NAME})\s*(?:\+\s*(\d{{1,18}}))?")
_WORD = re.compile(NAME)
_DERIVING = ("mov", "cvta", "cvt", "add", "sub", "or", "and", "selp", "mad")
_FRAME_POINTERS = ("%SP", "%SPL")
SOURCE_SUFFIXES = (".cu", ".cpp", ".cc", ".cxx", ".c")

_Place = tuple[str, int, int]
_Value = tuple[str, str]
"""A function, and a register or a parameter of it."""


class _Access(NamedTuple):
    places: tuple[_Place, ...]
    is_store: bool
    offset: int


class _Flow(NamedTuple):
    """Of one function, in no order."""

    derived: dict[str, list[_Value]]
    accesses: dict[str, list[_Access]]
    starts: dict[int, list[str]]
    """The registers that are given the address of each offset in the depot."""


class Depots:
    def __init__(self, ptx: Ptx) -> None:
        self._ptx = ptx
        self._files = file_table(ptx)
        self.main_source = next((each for each in self._files.values() if Path(each).suffix in SOURCE_SUFFIXES), None)
        self._flow = cache(self._read)
        self._owner = cache(lambda file: owner_of(file, self.main_source or file))
        self.slots = cache(self._slots)

    def _slots(self, symbol: str) -> list[Part]:
        flow, parts = self._flow(symbol), []
        for array, size in self._ptx.functions[symbol].local_arrays.items():
            if not array.startswith("__local_depot"):
                parts.append(self._part(symbol, array, size, list(self._accesses(symbol, [array]))))
                continue
            starts = sorted({0, *(each for each in flow.starts if each < size)})
            accesses = {start: list(self._accesses(symbol, flow.starts.get(start, []))) for start in starts}
            for access in (each for pointer in _FRAME_POINTERS for each in flow.accesses.get(pointer, ())):
                accesses[starts[bisect_right(starts, access.offset) - 1]].append(access)
            for start, end in zip(starts, [*starts[1:], size], strict=True):
                parts.append(self._part(symbol, f"depot+{start}", end - start, accesses[start]))
        return parts

    def _part(self, symbol: str, name: str, size: int, accesses: list[_Access]) -> Part:
        counts = defaultdict[Chain, Counter[bool]](Counter)
        for access in accesses:
            if chain := self._chain(access.places):
                counts[chain][access.is_store] += 1
        chains = sorted(counts, key=lambda chain: (-counts[chain].total(), [each.line for each in chain]))
        touches = tuple(Touch(chain, counts[chain][False], counts[chain][True]) for chain in chains)
        source = leading_location(chains[0]) if chains else None
        return Part(Kind.SLOT, size, symbol, name, source=source, touches=touches)

    def _chain(self, places: tuple[_Place, ...]) -> Chain:
        known = [(self._files[file], line, column) for file, line, column in places if line and file in self._files]
        surest = max([Owner.UNKNOWN, *(self._owner(file) for file, _, _ in known)])
        return tuple(Frame(*place, "", self._owner(place[0]) == surest) for place in known)

    def _accesses(self, symbol: str, registers: list[str]) -> Iterator[_Access]:
        """Through these registers and all that is computed from them, in callees too."""
        pending = [(symbol, each) for each in registers]
        seen = set(pending)
        while pending:
            function, value = pending.pop()
            flow = self._flow(function)
            yield from flow.accesses.get(value, ())
            pending += (new := [each for each in dict.fromkeys(flow.derived.get(value, ())) if each not in seen])
            seen.update(new)

    def _read(self, symbol: str) -> _Flow:
        flow = _Flow(defaultdict(list), defaultdict(list), defaultdict(list))
        places: tuple[_Place, ...] = ()
        latest: dict[_Place, tuple[_Place, ...]] = {}
        arguments: dict[str, str] = {}
        for match in _STATEMENT.finditer(self._ptx.functions[symbol].body):
            file, line, column, call_file, call_line, call_column, opcode, operands = match.groups()
            if file:
                # A call that was itself inlined has had a `.loc` of its own, just before.
                call = (call_file, int(call_line), int(call_column)) if call_file else None
                place = file, int(line), int(column)
                # After code of line 0, nvcc returns to an inlined line without repeating the call.
                places = (place, *latest.get(call, (call,))) if call else latest.get(place, (place,))
                latest[place] = places
                continue
            operation, *modifiers = opcode.split(".")
            words, address = _WORD.findall(operands), _ADDRESS.search(operands)
            if operation in ("ld", "st") and address and words:
                if not any(each.startswith("param") for each in modifiers):
                    flow.accesses[address[1]].append(_Access(places, operation == "st", int(address[2] or 0)))
                elif operation == "ld":
                    flow.derived[address[1]].append((symbol, words[0]))
                else:
                    arguments[address[1]] = words[-1]
            elif operation == "call" and (found := CALL.match(match[0])):
                if callee := self._ptx.functions.get(found[1]):
                    for argument, parameter in zip(_WORD.findall(found[2] or ""), callee.parameters, strict=False):
                        flow.derived[arguments.get(argument, argument)].append((found[1], parameter))
            elif operation in _DERIVING and len(words) > 1 and words[0] not in _FRAME_POINTERS:
                if words[1] in _FRAME_POINTERS and (offset := words[2] if words[2:] else "0").isdecimal():
                    flow.starts[int(offset[:18])].append(words[0])
                for source in words[1:]:
                    flow.derived[source].append((symbol, words[0]))
        return flow


def file_table(ptx: Ptx) -> dict[str, str]:
    return {number: _path(text) for number, text in _FILE.findall(ptx.code)}


def _path(text: str) -> str:
    """A name in `.file` has C's escapes, with octal ones for the bytes that are not ASCII."""
    raw = re.sub(rb"\\([0-3][0-7]{2}|.)", lambda m: bytes([int(m[1], 8)]) if m[1][1:] else m[1], os.fsencode(text))
    return os.path.normpath(os.fsdecode(raw))
