"""The corpus: whole programs as IR, from sources that ship inside Debian 12 packages.

Each is reduced to what its entry points reach, and optimised with -O2, which has no argpromotion.
"""

from dataclasses import dataclass
from pathlib import Path

from bench.debian import unpack_binary
from bench.process import OPT, PROMOTE_DL, Command, output
from bench.work import Work

CALLS_KEPT, INLINED, OWN_INLINING = "calls kept", "inlined", "its own inlining"

_FRONT_END = ["clang-22", "-O2", "-w", "-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes"]
_FRONT_END += ["-fdebug-compilation-dir=."]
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
_HIP: Command = ["--cuda-device-only", "-nogpuinc", "-ffreestanding", "-std=c++17", "-cuid=0", "-ffast-math"]
_HIP = [*_HIP, "-D__HIP__", "-D__HIP_DEVICE_COMPILE__", "-Ishim", "-include", Path("hip_shim.h")]

# For each language, the flags for each architecture.
_LANGUAGES: dict[str, dict[str, Command]] = {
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


@dataclass(frozen=True)
class Module:
    program: str
    architecture: str
    inlining: str
    path: Path


def build(work: Work, *programs: str) -> list[Module]:
    """Each program's modules, with its calls kept by -fno-inline and with inlining left alone."""
    for header in _HEADERS_IN_SHIM:
        empty = work.root / "shim" / header
        empty.parent.mkdir(parents=True, exist_ok=True)
        empty.touch()
    for name in programs:
        unpack_binary(PROGRAMS[name].package, work.root)
    variants = [
        (name, architecture, inlining)
        for name in programs
        for inlining in ([OWN_INLINING] if PROGRAMS[name].marks_own_inlining else [CALLS_KEPT, INLINED])
        for architecture in _LANGUAGES[PROGRAMS[name].language]
    ]
    return work.map(lambda variant: _compile(work, *variant), variants)


def optimised(work: Work, module: Path) -> Path:
    return work.made(module.name, [OPT, "-S", "-passes=default<O3>"], module)


def rewritten(work: Work, module: Path) -> Path:
    return work.made(module.name, [PROMOTE_DL, "rewrite", "--no-tune", "--whole-program", "-"], module)


def _compile(work: Work, name: str, architecture: str, inlining: str) -> Module:
    program, stem = PROGRAMS[name], f"{name}.{architecture}"
    flags = [*_LANGUAGES[program.language][architecture], *["-fno-inline"] * (inlining == CALLS_KEPT), *program.flags]
    bitcode = work.made(f"{stem}.bc", [*_FRONT_END, *flags, Path(program.source)])

    entry_points, forced = program.entry_points, []
    if program.language == "opencl":
        # clang splits each kernel into a stub and a body. Let the body inline, as it normally does.
        bodies = [symbol for symbol in output(["llvm-nm-22", "-j", bitcode]).split() if symbol.startswith(_KERNEL_BODY)]
        entry_points = tuple(body.removeprefix(_KERNEL_BODY) for body in bodies)
        forced = [f"-force-remove-attribute={body}:noinline" for body in bodies]
    passes = "-passes=forceattrs,internalize,globaldce,default<O2>"
    public = f"-internalize-public-api-list={','.join(entry_points)}"
    path = work.made(f"{stem}.ll", [OPT, "-S", passes, public, *forced], bitcode)
    return Module(name, architecture, inlining, path)
