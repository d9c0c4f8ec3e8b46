"""Finished code gives the figures of its compiler, in any container, and no gate passes on what was not read."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from support import tool

from promote_dl.cli.main import run

NVPTX = """\
target triple = "nvptx64-nvidia-cuda"
@tile = internal addrspace(3) global [5760 x i32] poison
define void @leaf(ptr %p, i32 %i) noinline {
  %table = alloca [16 x i32]
  %at = getelementptr i32, ptr %table, i32 %i
  store volatile i32 %i, ptr %at
  store ptr %table, ptr %p
  ret void
}
define void @again(ptr %p, i32 %i) noinline {
  %done = icmp eq i32 %i, 0
  br i1 %done, label %end, label %more
more:
  %less = sub i32 %i, 1
  call void @again(ptr %p, i32 %less)
  store volatile i32 %i, ptr %p
  br label %end
end:
  ret void
}
define ptx_kernel void @tiled(i32 %i) "nvvm.maxntid"="64" {
  %at = getelementptr i32, ptr addrspace(3) @tile, i32 %i
  store volatile i32 %i, ptr addrspace(3) %at
  ret void
}
define ptx_kernel void @calls(ptr %p, i32 %i) {
  call void @leaf(ptr %p, i32 %i)
  ret void
}
define ptx_kernel void @recurs(ptr %p, i32 %i) {
  call void @again(ptr %p, i32 %i)
  ret void
}
define ptx_kernel void @indirect(ptr %p, ptr %f, i32 %i) {
  store ptr @leaf, ptr %p
  call void %f(ptr %p, i32 %i)
  ret void
}
define ptx_kernel void @allocates(ptr %p, i32 %n) {
  %room = alloca i32, i32 %n
  store ptr %room, ptr %p
  ret void
}
"""
HIP = """\
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
extern "C" __attribute__((global)) void NAME(int *p) { volatile int a[SIZE]; a[p[0]] = 1; *p = a[p[1]]; }
"""


def make(program, *words):
    subprocess.run([tool(program), *words], check=True, capture_output=True)


def modules(done):
    document = json.loads(done.out)
    return {
        module["processor"]: {each["name"]: each for each in module["kernels"]}
        for module in document.get("modules", [document])
    }


def causes(kernel):
    return [each["cause"] for each in kernel["stack"]["after"]["unbounded"]]


@pytest.fixture
def ptx(measure):
    Path("k.ll").write_text(NVPTX)
    make("llc-22", "-mcpu=sm_75", "-mattr=+ptx78", "k.ll", "-o", "k.ptx")
    return "k.ptx"


def hip_object(name, size, *flags):
    Path("k.hip").write_text(HIP)
    target = "-x", "hip", "-nogpuinc", "-nogpulib", "--offload-arch=gfx90a:xnack+", "-O1", "-fPIC"
    make("clang-22", *target, f"-DNAME={name}", f"-DSIZE={size}", *flags, "-c", "k.hip", "-o", f"{name}{size}.o")
    return f"{name}{size}.o"


@pytest.mark.parametrize(("processor", "flags"), [("sm_75", []), ("sm_90a", []), ("sm_120", ["-c"])])
def test_a_cubin_gives_what_ptxas_said_and_every_unbounded_stack(measure, ptx, processor, flags):
    tool("nvdisasm")
    make("ptxas", f"-arch={processor}", *flags, ptx, "-o", "k.cubin")
    expected = measure(ptx, "--cpu", processor, *["--relocatable"] * len(flags), "--format=json").kernels
    found = modules(measure("k.cubin", "--format=json"))[processor]
    assert {name: causes(each) for name, each in found.items()} == {
        "tiled": [],
        "calls": [],
        "recurs": ["recursion"],
        "indirect": ["indirect-call"],
        "allocates": ["dynamic-alloca"],
    }
    for name in ("tiled", "calls"):
        assert found[name]["after"].items() < expected[name]["after"].items(), name
    assert found["calls"]["after"]["stack_frame_bytes"] >= 64


def test_fat_binaries_and_what_cannot_be_read_of_them(measure, ptx, monkeypatch):
    tool("cuobjdump")
    for number in (80, 100):
        make("ptxas", f"-arch=sm_{number}", "--entry=calls", ptx, "-o", f"{number}.cubin")
    fatbinary = Path(tool("ptxas")).resolve().with_name("fatbinary")
    make(fatbinary, "--create=k.fatbin", *(f"--image3=kind=elf,sm={each},file={each}.cubin" for each in (100, 80)))
    make(fatbinary, "--create=ptx.fatbin", f"--image3=kind=ptx,sm=75,file={ptx}")
    assert list(modules(measure("k.fatbin", "--format=json"))) == ["sm_80", "sm_100"]
    assert measure("k.fatbin", "--max-stack=999").status == 0
    done = measure("k.fatbin", "--max-stack=8", "--cpu=sm_100")
    assert (done.status, re.findall(r"calls: on (\w+), \d+ bytes of stack are over", done.err)) == (3, ["sm_100"])
    assert "clang++ -x cuda --offload-arch=sm_100" in done.out

    Path("both").write_bytes(Path("k.fatbin").read_bytes() + Path("ptx.fatbin").read_bytes())
    done = measure("both", "--max-stack=999")
    assert (done.status, "calls" in done.out, "only PTX" in done.err) == (1, True, True)

    make("ptxas", "-arch=sm_80", "--entry=recurs", ptx, "-o", "recurs.cubin")
    monkeypatch.setenv("PATH", "")
    assert "cuobjdump is not on PATH" in measure("k.fatbin").err
    done = measure("recurs.cubin", "--max-stack=999")
    assert (done.status, "recurs" in done.out, "nvdisasm is not on PATH" in done.err) == (1, True, True)

    # ptxas 12 marks such a kernel, in its record of the least stack.
    marked = re.sub(
        rb"(\x04\x12\x08\0.{4})\0{4}", lambda each: each[1] + b"\xff" * 4, Path("recurs.cubin").read_bytes(), flags=re.S
    )
    Path("marked.cubin").write_bytes(marked)
    assert causes(measure("marked.cubin", "--format=json").kernels["recurs"]) == ["dynamic-stack"]


@pytest.mark.parametrize(
    "target",
    ["gfx906", "gfx950", "gfx1030 -mattr=+cumode", "gfx1100 -mattr=+wavefrontsize64", "gfx1250"],
)
def test_a_code_object_gives_the_occupancy_that_llvm_does(measure, target):
    shapes = [
        (lds, register, bounds)
        for lds in (5000, 40000)
        for register in ("v1", "v120", "s95")
        for bounds in ('"1,64"', '"1,192"', '"1,1024"', '"1,256" "amdgpu-waves-per-eu"="1,4"')
    ]
    text = 'target triple = "amdgcn-amd-amdhsa"\n' + "".join(
        f"@lds{n} = internal addrspace(3) global [{lds} x i8] poison\n"
        f'define amdgpu_kernel void @k{n}() "amdgpu-flat-work-group-size"={bounds} {{\n'
        f"store volatile i8 0, ptr addrspace(3) @lds{n}\n"
        f'call void asm sideeffect "", "~{{{register}}}"()\nret void\n}}\n'
        for n, (lds, register, bounds) in enumerate(shapes)
    )
    Path("k.ll").write_text(text)
    for kind in ("asm", "obj"):
        make("llc-22", *f"-mcpu={target}".split(), f"-filetype={kind}", "k.ll", "-o", kind)
    found = [each["after"]["occupancy"] for each in measure("obj", "--format=json").kernels.values()]
    expected = map(int, re.findall(r"; Occupancy: (\d+)", Path("asm").read_text()))
    assert dict(zip(shapes, found, strict=True)) == dict(zip(shapes, expected, strict=True))


def test_a_dynamic_stack_in_a_code_object_is_unbounded(measure):
    text = "define amdgpu_kernel void @k(ptr %f) {\ncall void %f()\nret void\n}"
    Path("k.ll").write_text(text)
    make("llc-22", "-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-filetype=obj", "k.ll", "-o", "k.o")
    done = measure("k.o", "--max-stack=99999", "--min-occupancy=1", "--format=json")
    assert (done.status, causes(done.kernels["k"]), "may fall on linking" in done.err) == (3, ["dynamic-stack"], True)


def test_hip_libraries(measure):
    objects = hip_object("f", 100, "--offload-arch=gfx1100"), hip_object("g", 200, "--offload-compress")
    make("ld.lld-22", "-shared", *objects, "-o", "lib.so")
    found = modules(done := measure("lib.so", "--format=json"))
    assert {processor: list(each) for processor, each in found.items()} == {
        "gfx90a:xnack+": ["f", "g"],
        "gfx1100": ["f"],
    }
    assert 800 <= found["gfx90a:xnack+"]["g"]["after"]["scratch_bytes"] < 832

    # Of two kernels of one name, the worse counts.
    make("llvm-ar-22", "rc", "lib.a", *objects, hip_object("f", 150))
    done = measure("lib.a", "--baseline=old.json", old_json=done.out)
    assert (done.status, re.findall(r"f: on (\S+), the stack grew from 4\d\d to 6", done.err)) == (3, ["gfx90a:xnack+"])

    make("llvm-ar-22", "r", "lib.a", hip_object("h", 1, "-fgpu-rdc", "--offload-new-driver"))
    done = measure("lib.a", "--max-stack=9999", "--format=markdown")
    assert (done.status, "still bitcode" in done.out, "passed" in done.out) == (1, True, False)

    assert run(["report", "lib.a", "-o", "page.html"]) == 1
    page = Path("page.html").read_text()
    assert all(each in page for each in ("<small>gfx1100</small>", "A binary has none", "still bitcode"))

    assert "it has code for gfx90a:xnack+, gfx1100, and none for gfx906" in measure("lib.so", "--cpu=gfx906").err
    make("llvm-objcopy-22", "-O", "binary", "-j", ".hip_fatbin", "lib.so", "bundles")
    for name in ("lib.so", "lib.a", "bundles"):
        whole = Path(name).read_bytes()
        for size in (30, len(whole) // 3, len(whole) - 100):
            Path("cut").write_bytes(whole[:size])
            done = measure("cut")
            assert (done.status, done.out, done.err.count("\n")) == (1, "", 1), (name, size)


def test_a_binary_without_gpu_code_is_an_error(measure, module):
    make("llc-22", "-filetype=obj", module, "-o", "a.o")
    done = measure("a.o", "--max-stack=0")
    assert (done.status, "holds no CUDA or AMD GPU code" in done.err) == (1, True)
