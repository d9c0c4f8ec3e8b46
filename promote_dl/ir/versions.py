"""How the text of other LLVM versions differs from that of the bundled one."""

import re

BUNDLED_VERSION = 22
OLDEST_VERSION = 15

_PRODUCER = re.compile(r'^!\d+ = !\{!"(?!Apple)[^"\n]*?\b(?:[cf]lang|LLVM) version (\d{1,9})\.', re.MULTILINE)
_STRING_OR_COMMENT = r'"[^"]*+"|;.*'
# LLVM 23 brought these float literals, and the processor in an AMDGPU triple.
_NEWER_SYNTAX = re.compile(
    rf'(triple = "amdgpu| f0x[0-9A-F]| [-+](?:inf\b|qnan\b|s?nan\())|{_STRING_OR_COMMENT}', re.ASCII
)
_OLD_INRANGE = re.compile(rf"({_STRING_OR_COMMENT})|(?<=, )inrange (?=i\d)".encode())
_OLD_CORO_END = b"i1 @llvm.coro.end"
_OLD_CORO_END_USE = re.compile(
    rf"({_STRING_OR_COMMENT})|(?:%[-\w$.]+ = )?((?:tail call|call|declare) )i1(?= @llvm\.coro\.end)".encode()
)


def named_producer(text: str) -> int | None:
    """The newest LLVM that the module's `llvm.ident` names. Far older ones come from libraries, such as libdevice."""
    newest = max(map(int, _PRODUCER.findall(text)), default=0)
    return newest if newest >= OLDEST_VERSION else None


def newer_origin(text: str) -> str | None:
    """A sentence to say that the text is too new for the bundled LLVM, if there is a sign of that."""
    if (version := named_producer(text)) and version > BUNDLED_VERSION:
        return too_new(version)
    if any(_NEWER_SYNTAX.findall(text)):
        return f"this IR has syntax that is newer than the bundled LLVM {BUNDLED_VERSION}"
    return None


def too_new(version: int) -> str:
    return f"this IR comes from LLVM {version}, which is newer than the bundled LLVM {BUNDLED_VERSION}"


def architecture(triple: str) -> str:
    """A triple's first part, as the bundled LLVM names it. From LLVM 23 on, amdgcn is also amdgpu or amdgpu9.0a."""
    name = triple.partition("-")[0]
    return "amdgcn" if name.startswith("amdgpu") else name


def is_gpu(triple: str) -> bool:
    """However the triple's version spells it."""
    return architecture(triple) in ("amdgcn", "nvptx", "nvptx64")


def adapted(text: str, only_to_verify: bool = False) -> bytes:
    """The text in a form that llvmlite takes, line for line: ASCII."""
    data = text.encode("utf-8", "surrogateescape")
    if b"inrange i" in data:  # Before LLVM 19, inrange marked an index. Leaving it out only loses a hint.
        data = _OLD_INRANGE.sub(lambda match: match[1] or b"", data)
    if _OLD_CORO_END in data:  # Before LLVM 22 it had a result, and LLVM's own upgrade fails on that.
        if only_to_verify:  # As an unknown intrinsic, it may keep a result that is used.
            data = data.replace(b"@llvm.coro.end", b"@llvm.former.coro.end")
        else:
            data = _OLD_CORO_END_USE.sub(lambda match: match[1] or match[2] + b"void", data)
    if not data.isascii():  # Such bytes are only in strings, where an escape means the same, and in comments.
        data = re.sub(rb"[\x80-\xff]", lambda match: b"\\%02X" % match[0][0], data)
    return data
