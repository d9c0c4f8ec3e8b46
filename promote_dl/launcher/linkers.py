"""The linkers that run LTO, and the commands that cut their work in two where the optimiser has finished.

The first half merges and optimises the bitcode, and writes one module. The second links that module in place of the
bitcode, and runs no pass on it.
"""

import os
import re
import shutil
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from promote_dl.backend.settings import Settings
from promote_dl.launcher.jobs import Job, without

if TYPE_CHECKING:
    from promote_dl.backend.ptxas import Ptxas

_OLDEST = 19
"""Before this version, a linker writes the module before it has optimised it."""
_WITH_USE_LISTS = 22
_NO_PASSES = "--lto-newpm-passes=verify"
_LEVEL = re.compile(r"--?(?:plugin-opt=|lto-)O(\d)")
_CODEGEN_LEVEL = re.compile(r"--?lto-CGO(\d)")
# ThinLTO has no merged module, and the others ask for no finished code.
_CANNOT_BE_CUT = re.compile(r"--?(?:plugin-opt=(?:thinlto|emit-)|lto-emit-|thinlto-index-only|lto=thin|dry-run)")


class Linker(ABC):
    def __init__(self, job: Job) -> None:
        self.job = job
        self._level = _last(_LEVEL, job.options, 2)

    @property
    def optimises(self) -> bool:
        return self._level > 0 and self.job.has("-o") and not any(map(_CANNOT_BE_CUT.match, self.job.options))

    @property
    def settings(self) -> Settings:
        """The linker has made internal all that it does not export, and the rest must stay callable."""
        options = [*self.job.values("-mllvm"), *self.job.values("-plugin-opt="), *self.job.values("--plugin-opt=")]
        level = _last(_CODEGEN_LEVEL, self.job.options, self._level)
        llvm_options = tuple(each for each in options if each.startswith("-"))
        return Settings(self.processor or None, relocatable=True, codegen_level=level, llvm_options=llvm_options)

    @cached_property
    def version(self) -> int:
        asking = [*self._program, "--version"]
        printed = subprocess.run(asking, stdin=subprocess.DEVNULL, capture_output=True).stdout
        found = re.search(rb"(\d+)\.\d+", printed)
        return int(found[1]) if found else 0

    @property
    def is_supported(self) -> bool:
        return all(os.access(self.tool(each), os.X_OK) for each in ("llvm-as", "llvm-dis")) and self.version >= _OLDEST

    def tool(self, name: str) -> str:
        """Only the linker's own version of LLVM can write bitcode for it."""
        return str(Path(shutil.which(self.job.words[0]) or self.job.words[0]).resolve().with_name(name))

    def merging(self, words: Sequence[str], output: Path) -> list[str]:
        """Writes the optimised module to `output`, and the names of the bitcode inputs to `output`.resolution.txt."""
        use_lists = ["-mllvm", "-preserve-bc-uselistorder"] * (self.version >= _WITH_USE_LISTS)
        return [*self._redirected(words, output), "--lto-emit-llvm", *self._reporting(output), *use_lists]

    def writing_assembly(self, words: Sequence[str], output: Path) -> list[str]:
        """It writes one file, whose name starts with that of `output`."""
        return [*self._redirected(words, output), "--lto-emit-asm"]

    def finishing(self, module: Path, bitcode: Collection[str], needed: Sequence[str]) -> list[str]:
        """With `module` in place of the `bitcode` inputs. The symbols `needed` pull in the same members of archives."""
        words = self._leaving_out(bitcode, self.job.words[len(self._program) :])
        return [*self._program, str(module), *words, *(word for each in needed for word in ("-u", each)), _NO_PASSES]

    def ptxas(self) -> "Ptxas | None":
        return None

    @property
    def _program(self) -> Sequence[str]:
        return self.job.words[: 3 if self.job.words[1:2] == ("-flavor",) else 1]

    @property
    @abstractmethod
    def processor(self) -> str: ...

    @abstractmethod
    def _redirected(self, words: Sequence[str], output: Path) -> list[str]:
        """It writes only `output`, and generates code in one piece."""

    @abstractmethod
    def _reporting(self, output: Path) -> list[str]: ...

    @abstractmethod
    def _leaving_out(self, bitcode: Collection[str], words: Sequence[str]) -> list[str]: ...


class Lld(Linker):
    """For ELF: AMD's code objects, and programs for CPUs."""

    @property
    def optimises(self) -> bool:
        """The driver names the processor whenever it expects bitcode."""
        return super().optimises and bool(self.processor or self.job.values("-plugin-opt="))

    @property
    def processor(self) -> str:
        return self.job.value("-plugin-opt=mcpu=")

    def _redirected(self, words: Sequence[str], output: Path) -> list[str]:
        quiet = without(words, (), ("--save-temps", "-save-temps", "-plugin-opt=save-temps"), ("--lto-obj-path",))
        return [*quiet, "-o", str(output), "--lto-partitions=1"]

    def _reporting(self, output: Path) -> list[str]:
        # No module has this name. So none is compiled with ThinLTO, and LLVM says so if there are any.
        no_thin_lto = f"--thinlto-single-module={output}.none"
        extracted = f"--why-extract={output}.extracted.txt", "--no-demangle"
        return ["--save-temps=resolution", "--trace", *extracted, no_thin_lto]

    def _leaving_out(self, bitcode: Collection[str], words: Sequence[str]) -> list[str]:
        """They stay on the command line as libraries, of which nothing is needed any more."""
        archives = {os.path.basename(each.rpartition("(")[0]) for each in bitcode if each.endswith(")")}
        result, is_library = list[str](), False
        for before, word in zip(["", *words], words, strict=False):
            is_library = word == "--start-lib" or (is_library and word != "--end-lib")
            name = word if before == "-l" else word[2:] if word.startswith("-l") else None
            file = os.path.basename(word) if name is None else name[1:] if name[:1] == ":" else f"lib{name}.a"
            if file in archives:
                option = [result.pop()] if before == "-l" else []
                result += "--push-state", "--no-whole-archive", *option, word, "--pop-state"
            else:
                result += ["--start-lib", word, "--end-lib"] if word in bitcode and not is_library else [word]
        return result


class NvlinkWrapper(Linker):
    """clang-nvlink-wrapper runs LTO, ptxas and then nvlink."""

    @property
    def processor(self) -> str:
        return self.job.value("-arch") or self.job.value("--arch")

    def ptxas(self) -> "Ptxas | None":
        """The one that the wrapper runs, with the options that it gives."""
        from promote_dl.backend.ptxas import Ptxas

        level = f"-O{_last(_LEVEL, self.job.options, 3)}"
        options = ("-m64", "-c", *(("-O0", "-g") if self.job.has("-g") else (level,)))
        toolkit, folder = self.job.value("--cuda-path="), self.job.value("--ptxas-path=")
        program = shutil.which("ptxas", path=os.pathsep.join(filter(None, [f"{toolkit}/bin", folder])))
        return Ptxas(program, options) if program else Ptxas.on_path(options)

    @property
    def settings(self) -> Settings:
        assembler = self.ptxas()
        return super().settings._replace(ptxas_options=tuple(assembler.options) if assembler else ())

    def _redirected(self, words: Sequence[str], output: Path) -> list[str]:
        return [*without(words, (), ("--save-temps",)), "-o", str(output), "--plugin-opt=lto-partitions=1"]

    def _reporting(self, output: Path) -> list[str]:
        return ["--save-temps"]

    def _leaving_out(self, bitcode: Collection[str], words: Sequence[str]) -> list[str]:
        return [word for word in words if word not in bitcode]


PROGRAMS: dict[str, type[Linker]] = {"ld.lld": Lld, "clang-nvlink-wrapper": NvlinkWrapper}


def linker_of(job: Job) -> Linker | None:
    """None unless the job is a link that may optimise bitcode."""
    kind = Lld if job.words[1:3] == ("-flavor", "gnu") else PROGRAMS.get(job.program)
    return linker if kind and (linker := kind(job)).optimises else None


def _last(option: re.Pattern[str], words: Sequence[str], default: int) -> int:
    return next((int(found[1]) for found in map(option.fullmatch, reversed(words)) if found), default)
