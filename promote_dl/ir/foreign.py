"""Files that GPU users take for a module of IR: what each is, and how to get to the IR."""

import codecs
import re
import unicodedata

ELF, ARCHIVE, FAT_BINARY, OFFLOAD_BINARY = b"\x7fELF", b"!<arch>\n", b"\x50\xed\x55\xba", b"\x10\xff\x10\xad"
BUNDLE, COMPRESSED_BUNDLE = b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB"
WRAPPERS = FAT_BINARY, OFFLOAD_BINARY, BUNDLE, COMPRESSED_BUNDLE
"""How files begin that hold the code of several devices."""

_AS_FILE = "`measure` takes it as a file"
_EMIT_IR = "make IR from the source with clang -S -emit-llvm"
_DEVICE_ONLY = "compile with --offload-device-only -S -emit-llvm and one --offload-arch"
_BUNDLE = f"this is an offload bundle, with a module for each target; {_DEVICE_ONLY}, or use clang-offload-bundler"

_BY_MAGIC: dict[tuple[bytes, ...], str] = {
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "the file is UTF-16; save it as UTF-8",
    (BUNDLE, COMPRESSED_BUNDLE): _BUNDLE,
    (OFFLOAD_BINARY,): f"this is an offload binary, which wraps the device's code; {_DEVICE_ONLY}",
    (FAT_BINARY,): f"this is a CUDA fat binary, not IR; {_AS_FILE}, and for IR use clang: {_DEVICE_ONLY}",
    (b"\xed\x43\x4e\x7f",): (
        "this is nvcc's LTO IR or OptiX IR, which only NVIDIA's tools read; "
        f"give `measure` the output of nvcc -ptx, or with clang, {_DEVICE_ONLY}"
    ),
    (ELF,): f"this is an object file, such as a .cubin or a .hsaco, not IR; {_AS_FILE}, or {_EMIT_IR}",
    (ARCHIVE,): f"this is a static library, not IR; {_AS_FILE}, or {_EMIT_IR}",
    (b"!<thin>\n",): "this is a thin archive, which only names its members; give those instead",
    (b"\x03\x02\x23\x07",): f"this is SPIR-V, not LLVM IR; {_EMIT_IR}",
}
# As text, a bundle is one module after another, between comments. With a single module, it is valid IR.
_TEXT_BUNDLE = re.compile(rb"\s*(?:;|#|//) __CLANG_OFFLOAD_BUNDLE____START__")

_BY_LINE = {
    r"^\.version \d+\.\d+\s+\.target ": (f"this is PTX, not LLVM IR; {_AS_FILE}, and for IR use clang: {_DEVICE_ONLY}"),
    r"^\s*\.(?:text|file|section|\w+_target)\s": f"this is assembly, not LLVM IR; {_EMIT_IR}",
    r"^\s*(?:module (?:attributes |@|\{)|(?:func|llvm|tt|gpu)\.func )": (
        "this is MLIR; lower it to the LLVM dialect, and convert that with mlir-translate --mlir-to-llvmir"
    ),
}
_SOURCE_SUFFIXES = (".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".cu", ".hip", ".cl")
_TELLING_BYTES = 64
_TELLING_CHARACTERS = 1 << 12

_STRAY_CHARACTER = re.compile(r'(?:"[^"]*+"|[\t\r !#-:<-~])*+([^";])')
_DUMP_HEADING = re.compile(r"^(?:[;#] )?\*\*\* IR Dump ", re.MULTILINE)
_MODULE_HEADING = re.compile(r"^source_filename = ", re.MULTILINE)


def describe_bytes(data: bytes) -> str | None:
    """For a file that is not bitcode. None if it may be IR text."""
    for magic, description in _BY_MAGIC.items():
        if data.startswith(magic):
            return description
    if _TEXT_BUNDLE.match(data) and data.count(b"\ntarget triple") != 1:
        return _BUNDLE
    return "the file is binary, but not LLVM bitcode" if b"\0" in data[:_TELLING_BYTES] else None


def describe_language(text: str, name: str) -> str | None:
    """For text that does not begin like IR."""
    start = text[:_TELLING_CHARACTERS]
    for pattern, description in _BY_LINE.items():
        if re.search(pattern, start, re.MULTILINE):
            return description
    if name.endswith(_SOURCE_SUFFIXES):
        return "this is source code; make IR from it with clang -S -emit-llvm"
    return None


def describe_stray_character(line: str) -> str | None:
    """Text that went through a web page or a terminal picks up characters that are hard to see."""
    if not (match := _STRAY_CHARACTER.match(line)):
        return None
    if match[1] == "\x1b":
        return "the line has a terminal's colour codes; save the IR without colour"
    if unicodedata.category(match[1]) == "Cs":  # How Python keeps a byte that it cannot decode.
        return "the line has a byte that is not UTF-8, outside any string or comment"
    character = f"U+{ord(match[1]):04X} {unicodedata.name(match[1], '')}".rstrip()
    return f"the line has {character}, which IR allows only in strings and comments"


def describe_pieces(text: str) -> tuple[int, str] | None:
    """For text that has been refused: the line that shows it to be IR, but not one module, and a description.

    A dump of one whole module is valid IR, so this is no test to make beforehand.
    """
    dumps, modules = list(_DUMP_HEADING.finditer(text)), list(_MODULE_HEADING.finditer(text))
    if dumps and (len(dumps), len(modules), dumps[0][0][0]) != (1, 1, ";"):
        heading = dumps[0]
        description = (
            "this is a dump of passes, as from -print-after-all, not one module; use clang -S -emit-llvm or opt -S, "
            "or add -print-module-scope and cut out what lies between two headings"
        )
    elif len(modules) > 1:
        heading = modules[1]
        description = "a second module starts here; give each a file of its own, or join such files with llvm-link"
    else:
        return None
    return text.count("\n", 0, heading.start()) + 1, description
