"""Build the corpus from sources that ship inside Debian 12 packages.

Each module is compiled with -fno-inline, reduced to what its entry points reach, and optimised with -O2, which has no
argpromotion. Needs clang-22, llvm-22, libclc-22 and libstdc++-12-dev, and `apt-get update` run once.
"""

import os
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bench.process import OPT, output

_SOURCES = Path(__file__).resolve().with_name("sources")
_FRONT_END = [
    "clang-22",
    "-O2",
    "-w",
    "-c",
    "-emit-llvm",
    "-Xclang",
    "-disable-llvm-passes",
    "-fdebug-compilation-dir=.",
]
_KERNEL_BODY = "__clang_ocl_kern_imp_"
_CYCLES = "usr/share/blender/scripts/addons/cycles/source"
_HEADERS_IN_SHIM = ("hip/hip_fp16.h", "hip/hip_runtime.h", "hip/hip_vector_types.h", "math.h", "cmath", "stdio.h")
# libclc's native_* functions become intrinsics that the NVPTX back end cannot select.
_PRECISE_MATH = [
    f"-Dnative_{name}={name}" for name in ("exp", "exp2", "exp10", "log", "log2", "log10", "powr", "sin", "cos", "tan")
]


def _libclc(library: str) -> list[str]:
    return ["-nogpulib", "-Xclang", "-mlink-builtin-bitcode", "-Xclang", f"/usr/lib/clc/{library}.bc"]


_AMDGCN = _libclc("amdgcn-amd-amdhsa")
_NVPTX = [*_libclc("nvptx64--nvidiacl"), *_PRECISE_MATH]
_OPENCL = ["-x", "cl", "-cl-std=CL1.2", "-fgnu89-inline"]
_HIP = ["--cuda-device-only", "-nogpuinc", "-ffreestanding", "-std=c++17", "-cuid=0", "-ffast-math"]
_HIP += ["-D__HIP__", "-D__HIP_DEVICE_COMPILE__", "-Ishim", "-include", "hip_shim.h"]

# For each language, the flags for each architecture.
_LANGUAGES = {
    "opencl": {
        "amdgcn": [*_OPENCL, "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", *_AMDGCN],
        "nvptx": [*_OPENCL, "--target=nvptx64-nvidia-cuda", "-march=sm_80", *_NVPTX],
    },
    "hip": {
        "amdgcn": ["-x", "hip", "--offload-arch=gfx90a", *_HIP, *_AMDGCN],
        "nvptx": ["-x", "cuda", "--offload-arch=sm_80", *_HIP, *_NVPTX],
    },
    "host": {"x86": ["--target=x86_64-linux-gnu", "-Iusr/include"]},
}


@dataclass(frozen=True)
class _Program:
    package: str
    language: str
    source: str  # in sources/, or in the unpacked package
    flags: tuple[str, ...] = ()
    entry_points: tuple[str, ...] = ("main",)  # of an OpenCL program: all its kernels
    marks_own_inlining: bool = False


PROGRAMS = {
    "cycles": _Program(
        "blender-data",
        "hip",
        f"{_CYCLES}/kernel/device/hip/kernel.cpp",
        (f"-I{_CYCLES}",),
        entry_points=("kernel_gpu_integrator_shade_surface", "kernel_params"),
        marks_own_inlining=True,
    ),
    "darktable": _Program("darktable", "opencl", "usr/share/darktable/kernels/filmic.cl"),
    "mandelbulber": _Program(
        "mandelbulber2-data",
        "opencl",
        "mandelbulber.cl",
        ("-Iusr/share/mandelbulber2/opencl", "-cl-single-precision-constant"),
    ),
    "pyopencl": _Program("python3-pyopencl", "opencl", "pyopencl.cl", ("-Iusr/lib/python3/dist-packages/pyopencl/cl",)),
    "eigen": _Program("libeigen3-dev", "host", "eigen.cpp", ("-std=c++17", "-DNDEBUG", "-Iusr/include/eigen3")),
    "json": _Program("nlohmann-json3-dev", "host", "json.cpp", ("-std=c++17",)),
    "stb": _Program("libstb-dev", "host", "stb.c"),
    "xxhash_g": _Program("libxxhash-dev", "host", "xxhash.c", ("-g",)),
}


def build(folder: Path, names: Sequence[str], *, inline: bool) -> Iterator[Path]:
    """Write NAME.ARCHITECTURE.ll for each named program, and yield each path."""
    folder = folder.resolve()
    # Paths reach the IR, so everything is compiled by a relative name from one folder.
    shutil.copytree(_SOURCES, folder / ".src", dirs_exist_ok=True)
    for header in _HEADERS_IN_SHIM:
        empty = folder / ".src/shim" / header
        empty.parent.mkdir(parents=True, exist_ok=True)
        empty.touch()
    for name in names:
        _unpack(PROGRAMS[name].package, folder)
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        jobs = [
            threads.submit(_compile, PROGRAMS[name], flags, folder / f"{name}.{architecture}.ll", inline)
            for name in names
            for architecture, flags in _LANGUAGES[PROGRAMS[name].language].items()
        ]
        yield from (job.result() for job in jobs)


def _unpack(package: str, folder: Path) -> None:
    downloads = folder / ".deb"
    downloads.mkdir(exist_ok=True)
    if not any(downloads.glob(f"{package}_*.deb")):
        output(["apt-get", "download", package], downloads)
    output(["dpkg", "--extract", max(downloads.glob(f"{package}_*.deb")), folder / ".src"])


def _compile(program: _Program, target_flags: list[str], module: Path, inline: bool) -> Path:
    root, bitcode = module.with_name(".src"), f"{module.stem}.bc"
    inlining = [] if inline or program.marks_own_inlining else ["-fno-inline"]
    output([*_FRONT_END, *target_flags, *inlining, *program.flags, program.source, "-o", bitcode], root)

    entry_points, forced = program.entry_points, []
    if program.language == "opencl":
        # clang splits each kernel into a stub and a body. Let the body inline, as it normally does.
        bodies = [name for name in output(["llvm-nm-22", "-j", bitcode], root).split() if name.startswith(_KERNEL_BODY)]
        entry_points = tuple(body.removeprefix(_KERNEL_BODY) for body in bodies)
        forced = [f"-force-remove-attribute={body}:noinline" for body in bodies]
    passes = "-passes=forceattrs,internalize,globaldce,default<O2>"
    public = f"-internalize-public-api-list={','.join(entry_points)}"
    output([OPT, bitcode, passes, public, *forced, "-S", "-o", module], root)
    return module
