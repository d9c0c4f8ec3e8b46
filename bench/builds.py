"""GPU programs as their users build them: with their own headers and inlining, at -O3."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from bench.debian import unpack_binary
from bench.process import Command, output
from bench.work import Work

NVIDIA_PROCESSOR = "sm_80"

_WHEELS = ("warp-lang==1.20.1", "nvidia-curand==10.4.0.35")
_WARP_EXAMPLES = ("core.dem", "optim.diffray", "core.mesh", "core.mesh_intersect", "core.raymarch", "core.sph")
_ROCM_PACKAGES = ("libamdhip64-dev", "librocrand-dev", "rocm-device-libs")
_HIP = ["-x", "hip", "--offload-arch=gfx90a", "--rocm-path=usr", "-isystem", "usr/include", "-mcode-object-version=5"]
_HIP += ["--rocm-device-lib-path=usr/lib/x86_64-linux-gnu/amdgcn/bitcode"]
# clang 22 lacks this macro and these builtins, which the headers of HIP 5.2 expect.
_HIP += ["-D__AMDGCN_WAVEFRONT_SIZE=64", "-D__llvm_amdgcn_rcp_f16=__builtin_amdgcn_rcph"]
_HIP += ["-D__llvm_amdgcn_rcp_2f16(x)=(x)"]


@dataclass(frozen=True)
class Build:
    """The commands lack an action and an output."""

    name: str
    clang: Command
    nvcc: Command | None = None

    @property
    def architecture(self) -> str:
        return "nvptx" if self.nvcc else "amdgcn"


def for_nvidia(work: Work) -> list[Build]:
    install = ["-m", "pip", "install", *_WHEELS, "--target"]
    wheels = work.kept("wheels", ["pip", *_WHEELS], lambda folder: output([sys.executable, *install, folder]))
    flags = ["-O3", "-w", "-std=c++17", "-DNDEBUG", "-DWP_ENABLE_CUDA=1"]
    flags += [f"-I{wheels}/warp/native", "-isystem", f"{wheels}/nvidia/cu13/include"]
    toolkit = re.findall(r"TOP=(.*)", work.printed("toolkit", ["nvcc", "--dryrun", "-c", "curand.cu"])[1])[0]
    clang = ["clang++-22", f"--cuda-path={toolkit}", "-isystem", f"{toolkit}/include/cccl"]
    clang += [f"--offload-arch={NVIDIA_PROCESSOR}", *flags]
    nvcc = ["nvcc", f"-arch={NVIDIA_PROCESSOR}", *flags]

    sources = {"curand": Path("curand.cu")}
    for group, example in (each.split(".") for each in _WARP_EXAMPLES):
        generator: Command = ["env", f"PYTHONPATH={wheels}", sys.executable, Path("warp_source.py"), group, example]
        sources[f"warp_{example}"] = work.made(f"warp_{example}.cu", generator)
    return [Build(name, [*clang, source], [*nvcc, source]) for name, source in sources.items()]


def for_amd(work: Work) -> list[Build]:
    for package in _ROCM_PACKAGES:
        unpack_binary(package, work.root)
    return [Build("rocrand", ["clang++-22", "-O3", "-w", *_HIP, Path("rocrand.hip")])]


def device_ir(work: Work, build: Build) -> Path:
    """What the launcher would rewrite."""
    command = [*build.clang, "--offload-device-only", "-S", "-emit-llvm", "-cuid=0"]
    return work.made(f"{build.name}.{build.architecture}.ll", command)
