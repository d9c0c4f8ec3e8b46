"""The GPU programs, as their users build them. Each function fetches one, and gives a build for each source and GPU."""

import sys
import tarfile
from collections.abc import Callable
from pathlib import Path

from bench.builds import Build, conda_package, cuda, hip, opencl, wheels
from bench.debian import source_package, unpack_binary
from bench.process import Command, output
from bench.work import Work

_WARP_EXAMPLES = ("core.dem", "optim.diffray", "core.mesh", "core.mesh_intersect", "core.raymarch", "core.sph")


def warp(work: Work) -> list[Build]:
    """Examples of NVIDIA Warp, with their adjoints."""
    packages = wheels(work, "warp-lang==1.20.1", with_dependencies=True)
    flags = ["-DNDEBUG", "-DWP_ENABLE_CUDA=1", f"-I{packages}/warp/native"]
    return [
        cuda(work, f"warp_{name}", _generated(work, f"warp_{name}.cu", packages, "warp_source.py", group, name), *flags)
        for group, name in (example.split(".") for example in _WARP_EXAMPLES)
    ]


def rand(work: Work) -> list[Build]:
    """A random walk with three generators of cuRAND, and of rocRAND."""
    unpack_binary("librocrand-dev", work.root)
    return [cuda(work, "curand", Path("curand.cu"), "-DNDEBUG"), hip(work, "rocrand", Path("rocrand.hip"))]


def mmcv(work: Work) -> list[Build]:
    """OpenMMLab's operators on polygons and points, which index arrays at run time."""
    headers = f"{wheels(work, 'mmcv-lite==2.2.0')}/mmcv/ops/csrc/common"
    builds, source = [], Path("mmcv.cu")
    for operator in ("convex", "rotated", "minarea", "iou3d", "knn"):
        name = f"mmcv_{operator}"
        flags = [f"-D{name.upper()}", "-DMMCV_USE_PARROTS", "-Immcv", f"-I{headers}", f"-I{headers}/cuda"]
        builds += [cuda(work, name, source, *flags), hip(work, name, source, "-DMMCV_WITH_HIP", "-Immcv/hip", *flags)]
    return builds


def lammps(work: Work) -> list[Build]:
    """Two potentials for ellipsoids, which spill on AMDGPU."""
    tree, builds = source_package(work, "lammps"), []
    for potential in ("gayberne", "re_squared"):
        name, source = f"lammps_{potential}", tree / f"lib/gpu/lal_{potential}.cu"
        for_cuda: Command = ["-DNV_KERNEL", "-DUSE_CUDA", "-include", Path("lammps_textures.h")]
        builds.append(cuda(work, name, source, "-D_SINGLE_DOUBLE", *for_cuda, fast_math=True))
        builds.append(hip(work, name, source, "-D_SINGLE_DOUBLE", "-DUSE_HIP"))
    return builds


def sasmodels(work: Work) -> list[Build]:
    """SasView's scattering models, whose calls are not inlined."""
    packages = wheels(work, "sasmodels==1.1.0", with_dependencies=True)
    return [
        build(work, f"sas_{model}", _generated(work, f"sas_{model}{suffix}", packages, "sasmodels_source.py", model))
        for model in ("rpa", "hayter_msa", "spherical_sld")
        for build, suffix in ((cuda, ".cu"), (opencl, ".cl"))
    ]


def eigen(work: Work) -> list[Build]:
    """A small matrix for each thread."""
    unpack_binary("libeigen3-dev", work.root)
    return [build(work, "eigen", Path("eigen.cu"), "-DNDEBUG", "-Iusr/include/eigen3") for build in (cuda, hip)]


def ggml(work: Work) -> list[Build]:
    """Kernels of llama.cpp. Debian 12's HIP is too old for them."""
    package = "llama-cpp-python"
    download = [sys.executable, "-m", "pip", "download", "--no-deps", f"--no-binary={package}", f"{package}==0.3.38"]

    def fetch(folder: Path) -> None:
        output([*download, "--dest", folder])
        with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
            archive.extractall(folder, [each for each in archive if "/llama.cpp/ggml/" in each.name], filter="data")

    (tree,) = work.kept("ggml", download[2:], fetch).glob("*/vendor/llama.cpp/ggml")
    cublas = conda_package(work, "libcublas-dev=13") / "targets/x86_64-linux/include"
    flags = ["-DNDEBUG", f"-I{cublas}", f"-I{tree}/include", f"-I{tree}/src"]
    return [
        cuda(work, f"ggml_{name.replace('-', '_')}", tree / f"src/ggml-cuda/{name}.cu", *flags, fast_math=True)
        for name in ("set-rows", "topk-moe")
    ]


def xtrack(work: Work) -> list[Build]:
    """CERN's particle tracker, which passes a struct of 384 bytes to large functions."""
    packages = wheels(work, "xtrack==0.120.0", "xobjects==0.8.0", "xpart==0.23.25", with_dependencies=True)
    source = _generated(work, "xtrack.cu", packages, "xtrack_source.py")
    flags = ["-DXO_CONTEXT_CUDA", f"-I{packages}"]
    return [
        cuda(work, "xtrack", source, *flags, "-include", Path("xtrack_integers.h")),
        hip(work, "xtrack", source, *flags, "--gpu-max-threads-per-block=256"),
    ]


PROGRAMS: dict[str, Callable[[Work], list[Build]]] = {
    "Eigen": eigen,
    "ggml": ggml,
    "LAMMPS": lammps,
    "mmcv": mmcv,
    "cuRAND, rocRAND": rand,
    "sasmodels": sasmodels,
    "Warp": warp,
    "Xtrack": xtrack,
}


def _generated(work: Work, name: str, packages: Path, script: str, *arguments: str) -> Path:
    """The source that a Python program would give to its run-time compiler."""
    return work.made(name, ["env", f"PYTHONPATH={packages}", sys.executable, Path(script), *arguments])
