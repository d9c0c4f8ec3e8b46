"""The runtime, loaded into this process, and the lowered code that runs on it. Only a child process imports this."""

import ctypes
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from promote_dl.cache import Entry
from promote_dl.ir import jit
from promote_dl.verify import abi

_SOURCE = (Path(__file__).parent / "runtime" / "runtime.ll").read_text("utf-8")
_FUNCTIONS = re.findall(r"^define (?!internal).*?(\w+) @(\w+)\((.*?)\) local_unnamed_addr", _SOURCE, re.MULTILINE)
_BUFFERS = ("buffer", "undefined")
PREFIX = "runtime."
"""Lowered code calls the runtime by names that no C function has."""


def _declarations() -> str:
    lines = [f"@{PREFIX}{name} = external global [{abi.BUFFER_BYTES} x i8], align 64" for name in _BUFFERS]
    for result, name, parameters in _FUNCTIONS:
        types = re.findall(r"(?:^|, )(i1 (?=[^,]*zeroext)|i\d+|ptr)", parameters)
        lines.append(f"declare {result} @{PREFIX}{name}({', '.join(types).replace('i1 ', 'i1 zeroext')})")
    return "\n".join(lines)


class Runtime:
    def __init__(self) -> None:
        entry = Entry(repr((jit.host(), _SOURCE)))
        if not isinstance(code := entry.read(), bytes):
            entry.write(code := jit.object_code(_SOURCE, optimised=True))
        self._library = jit.Library([code], {})
        address = self._library.address
        self.exports = {PREFIX + name: address(name) for name in (*_BUFFERS, *(each[1] for each in _FUNCTIONS))}
        self.objects = (abi.Object * abi.WINDOWS).from_address(address("objects"))
        self.load_program = ctypes.CFUNCTYPE(None, ctypes.POINTER(abi.Program))(address("load_program"))
        self.start_search = ctypes.CFUNCTYPE(None, ctypes.POINTER(abi.Search))(address("start_search"))
        self.continue_search = ctypes.CFUNCTYPE(None, ctypes.c_uint64)(address("continue_search"))
        if not ctypes.CFUNCTYPE(ctypes.c_bool)(address("reserve_memory"))():
            raise MemoryError("out of memory")
        with suppress(OSError):  # Back ends call its helpers for wide integers and for halves.
            ctypes.CDLL("libgcc_s.so.1", ctypes.RTLD_GLOBAL)

    def link(self, texts: Sequence[str]) -> jit.Library:
        return jit.Library(map(_object_code, texts), self.exports)


@cache
def runtime() -> Runtime:
    return Runtime()


@lru_cache(maxsize=4)  # One original is often compared with many rewrites.
def _object_code(text: str) -> bytes:
    return jit.object_code(f"{_declarations()}\n{text}", optimised=False)
