"""How a GPU source is compiled: with its own headers and inlining, at -O3, by clang and by nvcc."""

import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from bench.debian import unpack_binary
from bench.process import Command, output
from bench.work import Work

NVIDIA_PROCESSOR, AMD_PROCESSOR = "sm_80", "gfx90a"
CURAND = "nvidia-curand==10.4.0.35"

_COMMON = ["-O3", "-w"]
# clang 22 lacks this macro and these builtins, which the headers of HIP 5.2 expect.
_OLD_HIP = ["-D__AMDGCN_WAVEFRONT_SIZE=64", "-D__llvm_amdgcn_rcp_f16=__builtin_amdgcn_rcph"]
_OLD_HIP += ["-D__llvm_amdgcn_rcp_2f16(x)=(x)"]


@dataclass(frozen=True)
class Build:
    """The commands end with the source, and lack an action and an output."""

    name: str
    clang: Command
    nvcc: Command | None = None

    def on(self, processor: str) -> "Build":
        """The same CUDA build for another processor."""

        def changed(command: Command) -> Command:
            arch = f"-arch={NVIDIA_PROCESSOR}"
            return [word.replace(arch, f"-arch={processor}") if isinstance(word, str) else word for word in command]

        return replace(self, clang=changed(self.clang), nvcc=self.nvcc and changed(self.nvcc))


def wheels(work: Work, *requirements: str, with_dependencies: bool = False) -> Path:
    """A folder that holds these packages."""
    install = [sys.executable, "-m", "pip", "install", *["--no-deps"] * (not with_dependencies), *requirements]
    return work.kept("wheels", ["pip", *requirements], lambda folder: output([*install, "--target", folder]))


def conda_package(work: Work, requirement: str) -> Path:
    create = ["micromamba", "create", "--yes", "--no-deps", "--channel=conda-forge", requirement, "--prefix"]
    return work.kept("conda", ["micromamba", requirement], lambda folder: output([*create, folder]))


def cuda(work: Work, name: str, source: Path, *flags: str | Path, fast_math: bool = False) -> Build:
    toolkit = re.findall(r"TOP=(.*)", work.printed("toolkit", ["nvcc", "--dryrun", "-c", "curand.cu"])[1])[0]
    # clang's wrapper for CUDA includes one of cuRAND's headers.
    shared = [*_COMMON, "-std=c++17", "-isystem", f"{wheels(work, CURAND)}/nvidia/cu13/include", *flags, source]
    clang = ["clang++-22", "-xcuda", f"--offload-arch={NVIDIA_PROCESSOR}", f"--cuda-path={toolkit}"]
    clang += ["-isystem", f"{toolkit}/include/cccl", *["-ffast-math", "-fno-finite-math-only"] * fast_math]
    nvcc = ["nvcc", "-x=cu", f"-arch={NVIDIA_PROCESSOR}", "--expt-relaxed-constexpr", *["--use_fast_math"] * fast_math]
    return Build(f"{name}.cuda", [*clang, *shared], [*nvcc, *shared])


def hip(work: Work, name: str, source: Path, *flags: str | Path) -> Build:
    unpack_binary("libamdhip64-dev", work.root)
    clang = ["clang++-22", "-xhip", f"--offload-arch={AMD_PROCESSOR}", "--rocm-path=usr", "-isystem", "usr/include"]
    clang += [_device_libraries(work), *_OLD_HIP, "-include", "hip/hip_runtime.h", *_COMMON, "-std=c++17"]
    return Build(f"{name}.hip", [*clang, *flags, source])


def opencl(work: Work, name: str, source: Path) -> Build:
    clang = ["clang-22", "-xcl", "--target=amdgcn-amd-amdhsa", f"-mcpu={AMD_PROCESSOR}", _device_libraries(work)]
    return Build(f"{name}.opencl", [*clang, "-D__OPENCL_VERSION__=120", *_COMMON, source])


def _device_libraries(work: Work) -> str:
    return f"--rocm-device-lib-path={conda_package(work, 'rocm-device-libs=6.4.3')}/lib/amdgcn/bitcode"
