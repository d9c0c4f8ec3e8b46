"""One link, cut in two: take the merged module out, and link a new version of it."""

import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from promote_dl.launcher import halves, processes
from promote_dl.launcher.linkers import Linker
from promote_dl.launcher.processes import Done, Failure

_MODULE = "merged-by-promote-dl.bc"


class _Inputs(NamedTuple):
    """What a link has read. A member of an archive is called `libm.a(sin.o)`."""

    bitcode: list[str]
    others: list[str]
    """In order. Only lld tells."""
    needed: list[str]
    """The symbols for which bitcode pulled some of the others out of archives."""


class Link:
    def __init__(self, linker: Linker, folder: Path) -> None:
        self.linker = linker
        self._folder = Path(tempfile.mkdtemp(dir=folder))
        self._inputs = _Inputs([], [], [])
        self._diagnostics = b""

    def merged(self) -> bytes | None:
        """The optimised module as text. None if no input is bitcode, or if some of it is for ThinLTO."""
        if not self.linker.is_supported:
            return None
        module = self._folder / "optimised"
        done = processes.step("merging the IR", self.linker.merging(self.linker.job.words, module), self._folder)
        if not module.exists() or b"[ThinLTO]" in done.stderr or Path(f"{module}.index.bc").exists():
            return None
        self._inputs, self._diagnostics = _inputs(module, done), done.stderr
        text = self._folder / "optimised.ll"
        printing = [self.linker.tool("llvm-dis"), "--preserve-ll-uselistorder", str(module), "-o", str(text)]
        processes.step("reading the merged IR", printing, self._folder)
        return halves.output_of_linker(text)

    def linking(self, text: bytes, folder: Path) -> list[str]:
        """The command that links this version of the module, which is put in `folder` as bitcode."""
        module = folder / _MODULE
        processes.step("writing the bitcode", [self.linker.tool("llvm-as"), "-", "-o", str(module)], folder, text)
        return self.linker.finishing(module, set(self._inputs.bitcode), self._inputs.needed)

    def finish(self, text: bytes) -> Done:
        command = self.linking(text, self._folder)
        self._check_inputs(command)
        done = processes.step("linking the result", command, self._folder)
        self._mend_dependencies()
        said = set(self._diagnostics.splitlines())  # Both halves resolve the symbols, and may warn of that.
        new = (line for line in done.stderr.splitlines(keepends=True) if line.rstrip(b"\n") not in said)
        return subprocess.CompletedProcess(command, 0, done.stdout, self._diagnostics + b"".join(new))

    def _check_inputs(self, command: Sequence[str]) -> None:
        """An object that came or went, or came in another order, could change which constructors run, and when."""
        output = self._folder / "rehearsal"
        found = _inputs(
            output, processes.step("linking the result", self.linker.merging(command, output), self._folder)
        )
        remaining = iter(found.others)
        again = [each for each in found.bitcode if not each.endswith(_MODULE)]
        if different := again or [each for each in self._inputs.others if each not in remaining]:
            raise Failure(f"{different[0]} would not be linked as it is in a plain link")

    def _mend_dependencies(self) -> None:
        """A build system would link again and again, if the result seemed to depend on a file that has gone."""
        job = self.linker.job
        if name := job.value("--dependency-file=") or job.value("--dependency-file"):
            rules = Path(name).read_bytes()
            Path(name).write_bytes(re.sub(rb"\n.*%b(?: \\|:\n)" % re.escape(_MODULE.encode()), b"", rules))


def _inputs(output: Path, merging: Done) -> _Inputs:
    resolutions = _lines(Path(f"{output}.resolution.txt"))
    bitcode = [re.sub(r" at \d+\)$", ")", line) for line in resolutions if not line.startswith("-r=")]
    known = set(bitcode)
    others = [each for each in os.fsdecode(merging.stdout).splitlines() if each not in known and _is_input(each)]
    extractions = (line.split("\t") for line in _lines(Path(f"{output}.extracted.txt")))
    needed = [symbol for user, member, symbol in extractions if user in known and member not in known]
    return _Inputs(bitcode, others, needed)


def _is_input(line: str) -> bool:
    """The user may have asked the linker to print other things."""
    return os.path.isfile(line) or os.path.isfile(line.rpartition("(")[0])


def _lines(path: Path) -> list[str]:
    return os.fsdecode(path.read_bytes()).splitlines() if path.exists() else []
