"""examples/cmake, built as its users would, with CUDA from PyPI and HIP from Debian."""

import re
import subprocess
import sysconfig
from pathlib import Path

import pytest
from support import REPOSITORY, tool

DEVICE_LIBRARIES = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/amdgcn/bitcode"


def cuda(project):
    """In a cubin's .nv.info, a kernel's stack size is attribute 0x12: 8 bytes, its symbol's number and the size."""
    toolkit = re.search(rb"TOP=(.*)", subprocess.run([tool("nvcc"), "--dryrun", "a.cu"], capture_output=True).stderr)
    (project / "curand_mtgp32_kernel.h").touch()  # clang's headers include it, and cuRAND is a large download.
    options = [
        f"-DCMAKE_CUDA_COMPILER={tool('clang++-22')}",
        f"-DCUDAToolkit_ROOT={Path(toolkit[1].decode()).resolve()}",
        f"-DCMAKE_CUDA_FLAGS=-Wno-unknown-cuda-version -isystem '{project}'",
    ]
    return options, "spheres.cu.o", rb"\x04\x12\x08\x00....(....)"


def hip(_):
    """A code object's metadata is MessagePack, where a number below 128 is one byte."""
    tool("lld-15"), tool(f"{DEVICE_LIBRARIES}/ockl.bc", is_program=False)
    options = [
        f"-DCMAKE_HIP_COMPILER={tool('clang++-15')}",
        "-DCMAKE_HIP_COMPILER_ROCM_ROOT=/usr",
        f"-DCMAKE_HIP_FLAGS=--rocm-path=/usr --rocm-device-lib-path={DEVICE_LIBRARIES} --hip-version=5.2.0"
        " -mllvm -disable-promote-alloca-to-lds",  # LLVM 15 would move the slots to shared memory.
    ]
    return options, "spheres.hip.o", rb"\.private_segment_fixed_size([\0-\x7f])"


@pytest.mark.parametrize("language", [cuda, hip])
def test_the_launcher_takes_the_kernels_stack_away(language, project, launcher, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(project))  # clang 15 itself leaves folders behind.
    options, name, stack_size = language(project)
    cmake = tool("cmake")

    def stack_bytes(*prefix):
        setting = f"-DCMAKE_{language.__name__.upper()}_COMPILER_LAUNCHER={';'.join(prefix)}"
        source = REPOSITORY / "examples/cmake"
        subprocess.run([cmake, "-S", source, "-B", "build", *options, setting], check=True)
        subprocess.run([cmake, "--build", "build", "--clean-first"], check=True)
        (compiled,) = project.glob(f"build/**/{name}")
        (size,) = re.findall(stack_size, compiled.read_bytes(), re.DOTALL)
        return int.from_bytes(size, "little")

    assert stack_bytes() >= 32
    assert stack_bytes(*launcher, "--strict") == 0
