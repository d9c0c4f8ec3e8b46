"""Run NVIDIA's assembler, which allocates the registers and lays out the frames."""

import re
import struct
import tempfile
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from promote_dl.ir import children
from promote_dl.ir.errors import IRError

_FRAME = re.compile(r"Function properties for (\S+)\s+(\d+) bytes stack frame, (\d+) bytes spill stores")
_ENTRY = re.compile(r"Compiling entry function '([^']+)'")
_ERROR = re.compile(r"(?:line (\d+); )?(?:error|fatal) *: (.+)")
_REGISTERS = re.compile(r"Compiling entry function '([^']+)'.*?Used (\d+) registers", re.DOTALL)

# A record of `.nv.info` has a format, an attribute and 16 bits, which in a sized record count the bytes that follow.
_RECORD = struct.Struct("<BBH")
_SIZED, _REGISTER_COUNT = 4, 0x2F


class Frame(NamedTuple):
    bytes: int
    spill_stores: int


class Usage(NamedTuple):
    """By function. In a whole program, a kernel's figures include those of most callees."""

    frames: dict[str, Frame]
    registers: dict[str, int]
    is_relocatable: bool
    log_by_kernel: dict[str, str]

    def frames_for(self, kernel: str) -> dict[str, Frame]:
        """In a whole program, ptxas compiles a callee anew for each kernel."""
        return self.frames if self.is_relocatable else _frames(self.log_by_kernel.get(kernel, ""))


class Refused(IRError):
    """Its line is one of the PTX."""


def assemble(program: str, assembly: str, name: str, processor: str, relocatable: bool) -> Usage:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.ptx").write_text(assembly, encoding="utf-8", errors="surrogateescape")
        options = ["--verbose", f"--gpu-name={processor}", "--output-file=module.o", *["--compile-only"] * relocatable]
        done = children.run([str(Path(program).absolute()), *options, "module.ptx"], folder=folder)
        log = done.stderr.decode("utf-8", "replace")
        if done.returncode:
            line, message = error.groups() if (error := _ERROR.search(log)) else (0, f"exit status {done.returncode}")
            raise Refused(name, int(line) if line else None, f"ptxas failed: {message}")
        registers = _registers_in(Path(folder, "module.o")) if relocatable else {}
    registers |= {symbol: int(count) for symbol, count in _REGISTERS.findall(log)}
    _, *sections = _ENTRY.split(log)
    return Usage(_frames(log), registers, relocatable, dict(zip(sections[::2], sections[1::2], strict=True)))


@cache
def version(program: str) -> str:
    release = re.search(r"release ([\d.]+)", children.run([program, "--version"]).stdout.decode("utf-8", "replace"))
    return release[1] if release else ""


def _frames(log: str) -> dict[str, Frame]:
    return {symbol: Frame(int(size), int(stores)) for symbol, size, stores in _FRAME.findall(log)}


def _registers_in(cubin: Path) -> dict[str, int]:
    """The log has no counts for device functions, yet the linker gives a kernel the highest among its callees'."""
    from elftools.elf.elffile import ELFFile

    with cubin.open("rb") as stream:
        sections: dict[str, Any] = {section.name: section for section in ELFFile(stream).iter_sections()}
        records = sections[".nv.info"].data() if ".nv.info" in sections else b""
        counts, position = {}, 0
        while position < len(records):
            form, attribute, size = _RECORD.unpack_from(records, position)
            position += _RECORD.size
            if (form, attribute) == (_SIZED, _REGISTER_COUNT):
                symbol, count = struct.unpack_from("<II", records, position)
                counts[sections[".symtab"].get_symbol(symbol).name] = count
            position += size if form == _SIZED else 0
    return counts
