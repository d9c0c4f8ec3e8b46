"""Read IR as users have it."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple

from promote_dl.ir import bitcode, foreign, llvm
from promote_dl.ir.errors import MAX_INPUT_BYTES, IRError
from promote_dl.ir.reader import check_start
from promote_dl.ir.streams import read_some
from promote_dl.ir.versions import BUNDLED_VERSION

STANDARD_INPUT = "<stdin>"
"""Its name in messages."""

# Outside strings and comments, only a typed pointer has a star.
_TYPED_POINTER = re.compile(r'(?:[^*";/]++|"[^"]*+"|;[^\n]*+|(?>/\*.*?\*/))*\*', re.DOTALL)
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
    name = STANDARD_INPUT if path == "-" else path
    data = _read(path, name)
    if data.startswith(bitcode.MAGIC):
        return Source(name, llvm.from_bitcode(data, name), _bitcode_notices(data, name))
    if description := foreign.describe_bytes(data):
        raise IRError(name, 1, description)
    text = data.decode("utf-8-sig", "surrogateescape")
    if not text or text.isspace():
        raise IRError(name, 1, "the file is empty")
    if (nul := text.find("\0")) >= 0:
        raise IRError(name, text.count("\n", 0, nul) + 1, "a NUL character: the file is binary or damaged, not IR text")
    if "\r" in text and (lone := _LONE_CARRIAGE_RETURN.search(text)):
        line = text.count("\n", 0, lone.start()) + 1
        raise IRError(name, line, "a line ends in a carriage return alone; save the file with LF or CRLF line endings")
    with naming_pieces(text, name):
        _check_language(text, name)
        if _TYPED_POINTER.match(text, 0, _end_of_stars(text)):
            notice = (
                f"{name} has typed pointers, so it was upgraded to LLVM {BUNDLED_VERSION}, "
                "whose text older versions cannot read; line numbers refer to the upgraded text"
            )
            return Source(name, llvm.upgrade(text, name), (notice,))
    return Source(name, text, ())


@contextmanager
def naming_pieces(text: str, name: str) -> Iterator[None]:
    """If the text is refused because it is not one module, say that instead of the first symptom."""
    try:
        yield
    except IRError:
        if pieces := foreign.describe_pieces(text):
            raise IRError(name, *pieces) from None
        raise


def _end_of_stars(text: str) -> int:
    """Past the last one, and the slash that may close a comment with it."""
    return text.rfind("*") + 2


def _check_language(text: str, name: str) -> None:
    try:
        check_start(text, name)
    except IRError as error:
        line = error.line or 1
        stray = foreign.describe_stray_character(text.split("\n", line)[line - 1])
        message = f"{error.message} ({stray})" if stray else error.message
        raise IRError(name, line, foreign.describe_language(text, name) or message) from None


def _bitcode_notices(data: bytes, name: str) -> tuple[str, ...]:
    version = bitcode.producer_version(data)
    if version is None or version == BUNDLED_VERSION:
        return ()
    notice = f"{name} is bitcode from LLVM {version}, and was converted to LLVM {BUNDLED_VERSION}"
    if version < BUNDLED_VERSION:
        notice += f", so LLVM {version} may reject a rewrite of it"
    return (f"{notice}; text keeps its version: give it (-S -emit-llvm, or llvm-dis) and write a .ll file",)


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
