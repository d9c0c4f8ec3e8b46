"""Read IR as users have it."""

import codecs
import os
import re
import sys
from typing import BinaryIO, NamedTuple

from promote_dl.ir import llvm
from promote_dl.ir.errors import MAX_INPUT_BYTES, IRError
from promote_dl.ir.reader import check_start
from promote_dl.ir.streams import read_some

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
# Outside strings and comments, only a typed pointer has a star.
_TYPED_POINTER = re.compile(r'(?:[^*";/]++|"[^"]*+"|;[^\n]*+|(?>/\*.*?\*/))*\*', re.DOTALL)
_SOURCE_SUFFIXES = (".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".cu", ".hip", ".cl")
_C_LIKE = re.compile(r"\s*(?:#\s*(?:include|define|pragma|if)|/[/*]|\w+\s[\w\s*]{1,80}[({;=])")
# To LLVM this ends a comment, so it could hide code from the reader.
_LONE_CARRIAGE_RETURN = re.compile(r"\r[^\r\n]")
_CHUNK_BYTES = 1 << 24


class Source(NamedTuple):
    name: str
    text: str
    notices: tuple[str, ...]


def load(path: str | os.PathLike[str]) -> Source:
    """Read a file of IR text or bitcode, or standard input for "-"."""
    path = os.fspath(path)
    name = "<stdin>" if path == "-" else path
    data = _read(path, name)
    if data.startswith(_BITCODE_MAGIC):
        return Source(name, llvm.from_bitcode(data, name), ())
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise IRError(name, 1, "the file is UTF-16; save it as UTF-8")
    if b"\0" in data:
        raise IRError(name, 1, "the file is binary, but not LLVM bitcode")
    text = data.decode("utf-8-sig", "surrogateescape")
    if not text or text.isspace():
        raise IRError(name, 1, "the file is empty")
    if "\r" in text and (lone := _LONE_CARRIAGE_RETURN.search(text)):
        line = text.count("\n", 0, lone.start()) + 1
        raise IRError(name, line, "a line ends in a carriage return alone; save the file with LF or CRLF line endings")
    try:
        check_start(text, name)
    except IRError as error:
        if name.endswith(_SOURCE_SUFFIXES) or _C_LIKE.match(text):
            raise IRError(name, error.line, "this is source code; make IR from it with clang -S -emit-llvm") from None
        raise
    if "*" in text and _TYPED_POINTER.match(text):
        notice = (
            f"{name} has typed pointers, so it was upgraded to LLVM {llvm.BUNDLED_VERSION}; "
            "line numbers refer to the upgraded text"
        )
        return Source(name, llvm.upgrade(text, name), (notice,))
    return Source(name, text, ())


def _read(path: str, name: str) -> bytes:
    try:
        if path == "-":
            if sys.stdin is None:
                raise IRError(name, None, "cannot read: it is closed")
            return _read_limited(sys.stdin.buffer, 0, name)
        with open(path, "rb") as file:
            return _read_limited(file, os.fstat(file.fileno()).st_size, name)
    except IsADirectoryError:
        raise IRError(name, None, "this is a folder; name the .ll or .bc files in it") from None
    except OSError as error:
        raise IRError(name, None, f"cannot read: {error.strerror}") from None


def _read_limited(file: BinaryIO, known_size: int, name: str) -> bytes:
    chunks: list[bytes] = []
    size = 0
    while max(size, known_size) <= MAX_INPUT_BYTES:
        if not (chunk := read_some(file, _CHUNK_BYTES)):
            return b"".join(chunks)
        chunks.append(chunk)
        size += len(chunk)
    raise IRError(name, None, f"the input is larger than the limit of {MAX_INPUT_BYTES >> 20} MiB")
