"""What a source file's own text shows about whether it was compiled as it stands."""

import os
import re
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

_MAX_SOURCE_BYTES = 1 << 26
_INCLUDE = re.compile(rb'#[ \t]*include(?:_next)?[ \t]*["<]([^">\n]+)')
_IMPLIED_HEADERS = ("__clang_cuda_runtime_wrapper.h", "cuda_runtime.h")
"""clang and nvcc include these in every CUDA source."""
_MAY_BE_A_LINE_DIRECTIVE = re.compile(rb"#[ \t]*(?:line\b|\d|/\*)")
_LINE_DIRECTIVE = re.compile(rb"(?m)^(?<!\\\n)[ \t]*#[ \t]*(?:line\b|(?=\d))(.*)")
_NUMBER_AND_NAME = re.compile(rb'(\d{1,10})(?:\s*"([^"]*)"[\s\d]*)?')
_LITERAL_OR_COMMENT = re.compile(rb"""("(?:[^"\\\n]|\\.)*"|'\\?.')|//.*|/\*(?s:.*?)\*/""")
_INSIDE_TOKEN = re.compile(rb"(?<=\w)\w|\s")


def read_source(path: str | Path) -> bytes | None:
    try:
        return Path(path).read_bytes() if os.path.isfile(path) and os.path.getsize(path) <= _MAX_SOURCE_BYTES else None
    except OSError:
        return None


def included_files(roots: Iterable[str], named: Iterable[str]) -> Iterator[str]:
    """The real paths of the roots and of all that they include, the nearest first.

    The include path is not known. Every folder above a file that debug information has `named` stands in for it.
    """
    folders = {str(folder) for file in named for folder in Path(file).parents}
    pending, seen, searched = deque(roots), set(), set()
    pending += (os.path.join(folder, name) for folder in folders for name in _IMPLIED_HEADERS)
    while pending:
        file = pending.popleft()
        if not os.path.isfile(file) or (real := os.path.realpath(file)) in seen:
            continue
        seen.add(real)
        yield real
        for name in map(os.fsdecode, _INCLUDE.findall(read_source(file) or b"")):
            if os.path.isfile(beside := os.path.join(os.path.dirname(file), name)):
                pending.append(beside)
            if name not in searched:
                searched.add(name)
                pending += (os.path.join(folder, name) for folder in folders)


def has_code_at(lines: Sequence[bytes], line: int, column: int) -> bool:
    """Whether a token starts there. A column of 0 stands for any. An edit that moves code rarely passes this."""
    text = lines[line - 1] if line <= len(lines) else b""
    if not text.strip() or text.lstrip().startswith(b"//"):
        return False
    return not column or (column <= len(text) + 1 and not _INSIDE_TOKEN.match(text, column - 1))


def renumbered_by(text: bytes, file: str) -> Iterator[str]:
    """The base names under which a `#line` in this file puts code at a line that does not hold it."""
    if not _MAY_BE_A_LINE_DIRECTIVE.search(text):
        return
    text = _without_comments(b"\n".join(text.removeprefix(BOM_UTF8).splitlines()))
    own_name = name = os.path.basename(file)
    line, counted = 1, 0
    for directive in _LINE_DIRECTIVE.finditer(text):
        line, counted = line + text.count(b"\n", counted, directive.start()), directive.start()
        stated = _NUMBER_AND_NAME.fullmatch(directive[1].strip())
        if not stated:  # A macro may stand for either.
            yield own_name
        elif stated[2] is not None:
            name = os.path.basename(os.fsdecode(stated[2]))
        if not stated or name != own_name or int(stated[1]) != line + 1:
            yield name


def _without_comments(text: bytes) -> bytes:
    """Every line keeps its number."""
    return _LITERAL_OR_COMMENT.sub(lambda match: match[1] or b" " + b"\n" * match[0].count(b"\n"), text)
