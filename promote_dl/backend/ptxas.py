"""Run NVIDIA's assembler, which allocates the registers and lays out the frames."""

import os
import re
import shutil
import tempfile
from collections.abc import Collection, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from promote_dl.backend.cubin import Cubin
from promote_dl.ir import children
from promote_dl.ir.errors import IRError

MISSING = "ptxas is not on PATH (pip install nvidia-cuda-nvcc has one)"

_FRAME = re.compile(r"Function properties for (\S+)\s+(\d+) bytes stack frame, (\d+) bytes spill stores")
_ENTRY = re.compile(r"Compiling entry function '([^']+)'")
_ERROR = re.compile(r"(?:line (\d+); )?(?:error|fatal) *: (.+)")
_REPORT = re.compile(rb"^(?:ptxas info| +\d+ bytes stack frame).*\n", re.MULTILINE)


class Frame(NamedTuple):
    bytes: int
    spill_stores: int


class Usage:
    """What one run of ptxas made and reported."""

    def __init__(self, cubin: bytes, log: bytes) -> None:
        self.cubin, self.log = cubin, log
        text = log.decode("utf-8", "replace")
        _, *sections = _ENTRY.split(text)
        self.kernels = dict(zip(sections[::2], sections[1::2], strict=True))
        """The part of the log about each."""
        self.frames = _frames(text)

    @cached_property
    def code(self) -> Cubin:
        return Cubin(self.cubin)

    def own_frames(self, kernel: str) -> dict[str, Frame]:
        """In a whole program, ptxas compiles a callee anew for each kernel."""
        return _frames(self.kernels[kernel])

    def reported(self, kernel: str, what: str) -> int:
        """The number before these words, as in "400 bytes smem". ptxas leaves out most that are 0."""
        figure = re.search(rf"(\d+) {what}", self.kernels[kernel])
        return int(figure[1]) if figure else 0


class Refused(IRError):
    """Its line is one of the PTX."""


class Ptxas(NamedTuple):
    program: str
    options: Sequence[str] = ()
    """Other than the processor and the files."""

    @classmethod
    def on_path(cls, options: Sequence[str] = ()) -> "Ptxas | None":
        return cls(os.path.abspath(program), options) if (program := shutil.which("ptxas")) else None

    @property
    def name(self) -> str:
        return f"ptxas {_version(self.program)}".strip()

    def assemble(self, ptx: str, name: str, processor: str, relocatable: bool, only: Collection[str] = ()) -> Usage:
        """With `only`, the other kernels are left out."""
        options = [*self.options, "--gpu-name", processor]
        options += ["--verbose"] * (not is_verbose(options))
        options += ["--compile-only"] * (relocatable and not {"-c", "--compile-only"} & set(options))
        with tempfile.TemporaryDirectory() as folder:
            source, output, entries = (Path(folder, each) for each in ("module.ptx", "module.o", "entries"))
            source.write_text(ptx, encoding="utf-8", errors="surrogateescape")
            if only:  # Templates' names can be too long for a command line.
                entries.write_text("".join(f"--entry {each}\n" for each in sorted(only)), encoding="utf-8")
                options += "--options-file", str(entries)
            done = children.run([self.program, *options, "--output-file", str(output), str(source)])
            if done.returncode:
                error = _ERROR.search(done.stderr.decode("utf-8", "replace"))
                line, message = error.groups() if error else (0, f"exit status {done.returncode}")
                raise Refused(name, int(line) if line else None, f"ptxas failed: {message}")
            return Usage(output.read_bytes(), done.stderr.replace(os.fsencode(folder + os.sep), b""))


def is_verbose(options: Collection[str]) -> bool:
    return "-v" in options or "--verbose" in options


def without_report(log: bytes) -> bytes:
    """What ptxas would have printed without --verbose."""
    return _REPORT.sub(b"", log)


@cache
def _version(program: str) -> str:
    release = re.search(r"release ([\d.]+)", children.run([program, "--version"]).stdout.decode("utf-8", "replace"))
    return release[1] if release else ""


def _frames(log: str) -> dict[str, Frame]:
    return {symbol: Frame(int(size), int(stores)) for symbol, size, stores in _FRAME.findall(log)}
