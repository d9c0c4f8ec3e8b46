"""The one way from IR to machine code and its figures: a code generator of LLVM's, and for NVPTX then ptxas."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from promote_dl.backend import nvptx, occupancy, ptxas
from promote_dl.backend.figures import Build
from promote_dl.backend.ptx import Ptx
from promote_dl.backend.ptxas import Ptxas
from promote_dl.backend.settings import PTX_VERSION, Settings
from promote_dl.ir import codegen, versions
from promote_dl.ir.errors import IRError

_TARGETS = {"amdgcn": "amdgpu", "nvptx": "nvptx", "nvptx64": "nvptx"}
_CPUS = {"x86_64": "x86_64", "i386": "x86", "i686": "x86", "aarch64": "aarch64", "arm64": "aarch64"}
_DEFAULT_PROCESSORS = {"amdgpu": "gfx90a", "nvptx": "sm_80", "x86_64": "x86-64"}

NewNames = Mapping[str, codegen.NewNames]


class Generator(Protocol):
    """LLVM's part of the way. The launcher uses the build's own compiler, and the other commands the bundled LLVM."""

    @property
    def name(self) -> str: ...

    @property
    def can_optimise(self) -> bool:
        """What `optimise` returns is IR that the build can use."""

    def compile(self, text: str, new_names: NewNames | None) -> codegen.Compiled: ...

    def optimise(self, text: str, new_names: NewNames | None) -> str:
        """Run the optimiser's passes once more."""


class Bundled:
    name = f"LLVM {versions.BUNDLED_VERSION}"

    def __init__(self, text: str, file: str, target: str, processor: str, settings: Settings) -> None:
        """For versions of the module `text`."""
        if origin := versions.newer_origin(text):
            raise IRError(file, None, f"{origin}, so it cannot be measured")
        self._file, self._contracts = file, settings.contracts
        self._is_retargeted = processor != _own_processor(text, target)
        # The PTX version belongs to the whole module, but front ends record it on each function.
        stated = PTX_VERSION.findall(" ".join(settings.llvm_options)) or re.findall(r'[",]\+ptx(\d+)', text)
        ptx_versions = [] if self._is_retargeted else sorted(map(int, stated))
        features = f"+ptx{ptx_versions[-1]}" if ptx_versions else ""
        is_own = versions.named_producer(text) == versions.BUNDLED_VERSION
        known = settings.llvm_options if is_own else ()  # Another version's may be unknown.
        llvm_options = tuple(each for each in known if not PTX_VERSION.fullmatch(each))
        self._options = codegen.Options(processor, features, settings.codegen_level, settings.opt_level, llvm_options)
        self.can_optimise = is_own and not settings.opt_level and not self._is_retargeted

    def compile(self, text: str, new_names: NewNames | None) -> codegen.Compiled:
        if self._is_retargeted:  # A function's own attributes would outrank the choice.
            text = re.sub(r'"target-(cpu|features)"="[^"]*"', r'"original-\1"', text)
        if self._contracts:
            text = codegen.contracted(versions.adapted(text)).decode()
        return codegen.compile_module(text, self._file, self._options, new_names)

    def optimise(self, text: str, new_names: NewNames | None) -> str:
        return codegen.optimise_module(text, self._file, self._options._replace(passes=self._options.level), new_names)


@dataclass(frozen=True)
class Compiler:
    """Compiles versions of one module."""

    file: str
    target: str
    processor: str
    settings: Settings
    generator: Generator
    ptxas: Ptxas | None
    address_taken: Collection[str] = field(default=(), kw_only=True)
    """The functions that may be called through a pointer."""

    @classmethod
    def of(cls, text: str, name: str, settings: Settings) -> "Compiler":
        """With the bundled LLVM, and the ptxas on PATH."""
        target = target_of(text, name)
        processor = settings.processor or _own_processor(text, target)
        generator = Bundled(text, name, target, processor, settings)
        return cls(name, target, processor, settings, generator, Ptxas.on_path(settings.ptxas_options))

    @property
    def name(self) -> str:
        """Its programs, with their versions."""
        assemblers = [self.ptxas.name] if self.ptxas and self.target == "nvptx" else []
        return " and ".join([self.generator.name, *assemblers])

    @property
    def is_gpu(self) -> bool:
        return self.target in _TARGETS.values()

    @property
    def lacking(self) -> str | None:
        """Why a build gives no final stack and no occupancy."""
        return ptxas.MISSING if self.target == "nvptx" and not self.ptxas else None

    @property
    def leaves_kernels_out(self) -> bool:
        """`only` saves work. ptxas compiles each kernel of a whole program by itself."""
        return self.target == "nvptx" and not self.settings.relocatable

    def cap_for(self, waves: int, build: Build) -> int:
        """The bound that holds a kernel of this build to an occupancy: waves on AMDGPU, and registers on NVPTX.

        It is 0 for relocatable PTX, since nvlink refuses a kernel whose callee has more registers than its bound.
        """
        if self.target != "nvptx":
            return waves
        return 0 if build.is_relocatable else occupancy.most_registers_for(waves)

    def build(self, text: str, new_names: NewNames | None = None, only: Collection[str] = ()) -> Build:
        """With `new_names`, the build keeps what an account of its frames needs. With `only`, it may lack others."""
        compiled = self.generator.compile(text, new_names)
        return replace(self._figures(compiled, text, only), compiled=compiled)

    def _figures(self, compiled: codegen.Compiled, text: str, only: Collection[str]) -> Build:
        llvm, relocatable = self.generator.name, self.settings.relocatable
        if not self.is_gpu:
            from promote_dl.backend import cpu

            return Build(cpu.functions(compiled.remarks), llvm)
        if self.target == "amdgpu":
            from promote_dl.backend import amdgpu  # Its reader of YAML takes a while to import.

            simd = occupancy.Simd.of(self.processor, wave64="+wavefrontsize64" in text)
            return amdgpu.build(compiled.assembly, self.file, llvm, simd, relocatable, self.address_taken)
        try:
            ptx = Ptx(compiled.assembly)
            build = nvptx.build(ptx, self.file, self.processor, self.ptxas, relocatable, only, self.address_taken)
        except ptxas.Refused as error:
            raise ptxas.Refused(self.file, None, error.message) from None
        return replace(build, back_end=self.name)


def target_of(text: str, name: str) -> str:
    triple = re.search(r'^[ \t]*target\s+triple\s*=\s*"([^"]+)"', text.removeprefix("\ufeff"), re.MULTILINE)
    if not triple:
        raise IRError(name, None, "the module has no target triple, so no back end can measure it")
    architecture = versions.architecture(triple[1])
    if not (target := _TARGETS.get(architecture) or _CPUS.get(architecture)):
        message = f"only modules for AMDGPU, NVPTX, x86 and AArch64 can be measured, and this one is for {triple[1]}"
        raise IRError(name, None, message)
    return target


def _own_processor(text: str, target: str) -> str:
    named = Counter[str](re.findall(r'"target-cpu"="([^"]+)"', text))
    return named.most_common(1)[0][0] if named else _DEFAULT_PROCESSORS.get(target, "generic")
