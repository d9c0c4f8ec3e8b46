"""The rewrite at the link, where a callee in another file is first seen."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from support import tool

from promote_dl.cli.main import run
from promote_dl.launcher.halves import output_of_linker

FILES = {
    "callee.cu": "__attribute__((device, noinline)) void two(int x, int *a, int *b) { *a = x + 1; *b = x * x; }\n",
    "kernel.cu": """\
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, struct ihipStream_t *);
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, struct CUstream_st *);
__attribute__((device)) void two(int x, int *a, int *b);
extern "C" __attribute__((global)) void kernel(int *p) { int a, b; two(*p, &a, &b); *p = a - b; }
""",
    "two.c": "__attribute__((noinline)) void two(int x, int *a, int *b) { *a = x + 1; *b = x * x; }\n",
    "off.c": "int is_on(void) { return 0; }\n",
    "main.c": """\
int puts(const char *), is_on(void), from_native(void);
void two(int x, int *a, int *b), unused(void) __asm__("_Z6unusedv");
__attribute__((constructor)) static void start(void) { puts("bitcode"); }
int main(int count, char **words) {
  int a, b;
  if (is_on()) unused();
  two(count + 2, &a, &b);
  return b - a + from_native();
}
""",
    "caller.c": "void two(int x, int *a, int *b);\nint from_native(void) { int a, b; two(4, &a, &b); return a + b; }\n",
    # The optimiser removes the only call of `unused`, but by then that has pulled this file out of its archive.
    "member.c": """\
int puts(const char *);
__attribute__((constructor)) static void start(void) { puts("member"); }
void _Z6unusedv(void) {}
""",
}
AMD = "-fgpu-rdc --offload-arch=gfx90a"
TWO_GPUS = f"{AMD} --offload-arch=gfx1100 --offload-new-driver"


@pytest.fixture(autouse=True)
def files(project):
    tool("ld.lld-22")
    for name, text in FILES.items():
        Path(name).write_text(text)


def succeed(*runs):
    assert [(each.returncode, each.stderr) for each in runs] == [(0, b"")] * len(runs)


def device_code(library):
    """That of the first image."""
    data = Path(library).read_bytes()
    Path("image").write_bytes(data[data.index(b"\x7fELF", 4) :])
    dump = [tool("llvm-readelf-22"), "-x.text", "-x.note", "-x.text.kernel", "image"]
    return subprocess.run(dump, capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    ("compiling", "linking"),
    [
        (f"-x hip {AMD} -nogpuinc -nogpulib", f"{AMD} --hip-link -no-hip-rt"),
        (f"-x hip {TWO_GPUS} -nogpuinc -nogpulib", f"{TWO_GPUS} --hip-link -no-hip-rt"),
        (
            "-x cuda -fgpu-rdc --offload-arch=sm_80 -nocudainc -nocudalib --offload-new-driver -foffload-lto",
            "--offload-link -foffload-lto",
        ),
    ],
)
def test_a_kernel_loses_the_slots_that_it_passes_to_a_library(compiling, linking, plain, cc, capfd):
    tool("ptxas"), tool("nvlink")
    succeed(
        plain(f"clang-22 -w -O3 -fPIC {compiling} -c kernel.cu callee.cu"), plain("llvm-ar-22 rc libtwo.a callee.o")
    )
    line = f"clang-22 -w -O3 {linking} -shared kernel.o libtwo.a -o"
    succeed(plain(f"{line} plain.so"), cc(f"{line} same.so", "--strict --no-rewrite"))
    succeed(cc(f"{line} new.so", "--strict --keep ir"))
    assert device_code("plain.so") == device_code("same.so") != device_code("new.so")
    modules = list(Path("ir").glob("new.so.*.ll"))
    assert len(modules) == compiling.count("--offload-arch")
    for kept in modules:
        assert run(["measure", str(kept), "--format=json"]) == 0
        (kernel,) = json.loads(capfd.readouterr().out)["kernels"]
        assert kernel["stack"]["before"]["bytes"] > kernel["stack"]["after"]["bytes"] == 0


@pytest.fixture
def program(plain):
    succeed(
        plain("clang-22 -O2 -flto -c main.c two.c off.c"),
        plain("clang-22 -O2 -c caller.c member.c"),
        plain("llvm-ar-22 rc libbitcode.a two.o off.o"),
        plain("llvm-ar-22 rc libnative.a member.o"),
    )
    return "clang-22 -O2 -flto -fuse-ld=lld main.o caller.o -L. {} -lnative -o program"


def outcome():
    done = subprocess.run(["./program"], capture_output=True)
    return done.returncode, done.stdout, b"two.promoted" in Path("program").read_bytes()


def test_full_lto_keeps_what_is_exported_and_runs_each_constructor_once(program, cc):
    succeed(cc(program.format("-Wl,--whole-archive -lbitcode -Wl,--no-whole-archive,--dependency-file=program.d")))
    assert outcome() == (26, b"member\nbitcode\n", True)
    named = re.findall(r"[^\s:\\]+", Path("program.d").read_text())
    assert "main.o" in named
    assert all(Path(each).exists() for each in named)


def test_a_link_with_bitcode_for_thin_lto_is_left_alone(program, cc, plain):
    succeed(plain("clang-22 -O2 -flto=thin -c off.c"), cc(program.format("two.o off.o")))
    assert outcome() == (26, b"member\nbitcode\n", False)


def test_a_link_that_would_lose_an_object_is_a_plain_one_and_warns(program, cc, plain):
    succeed(plain("llvm-ar-22 rc libbitcode.a member.o"))
    line = program.format("-Wl,--whole-archive -lbitcode -Wl,--no-whole-archive")
    Path("main.c").write_text(FILES["main.c"].replace("if (is_on()) unused();", ""))
    succeed(plain("clang-22 -O2 -flto -c main.c"))
    done = cc(line, "")
    assert b"libbitcode.a(member.o) would not be linked as it is in a plain link" in done.stderr
    assert outcome() == (26, b"member\nbitcode\n", False)


def test_an_openmp_kernel_from_clang_19_stays_one_for_amdgpu(plain):
    Path("k.ll").write_text(
        'target triple = "amdgcn-amd-amdhsa"\ndefine weak_odr amdgpu_kernel void @k() {\nret void\n}\n'
        '!nvvm.annotations = !{!0}\n!0 = !{ptr @k, !"kernel", i32 1}\n'
    )
    succeed(plain("llvm-as-19 k.ll"), plain("llvm-dis-22 k.bc"))
    assert b"define weak_odr amdgpu_kernel void @k" in output_of_linker(Path("k.ll"))
