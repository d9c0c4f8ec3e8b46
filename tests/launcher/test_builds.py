"""What the launcher builds: with the rewrite off a plain build's bytes, and with it on, promoted code that works."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from support import REPOSITORY, tool

from promote_dl.launcher.halves import back_half
from promote_dl.launcher.listing import list_jobs

# By default the unit's identifier is a hash of the command line, which the launcher's -### is a part of.
CUDA = "-O3 -x cuda -nocudainc -nocudalib -Wno-unknown-cuda-version -cuid=0 --offload-arch=sm_80"
HIP = "-O3 -x hip -nogpuinc -nogpulib -cuid=0 --offload-arch=gfx90a"
OPENMP = "-O2 -fopenmp --offload-arch=gfx90a -nogpulib"


@pytest.mark.parametrize(
    "line",
    [
        "clang-22 -O2 -g -gsplit-dwarf -grecord-command-line -frecord-command-line -MD -c a.c",
        "clang-22 -O2 -fsanitize=address,undefined -fprofile-generate --coverage -c a.c",
        "clang-22 -O2 -fstack-usage -fsave-optimization-record --serialize-diagnostics a.dia -Wextra -c a.c",
        "clang++-22 -O3 -g -ffast-math -c a.cpp",
        "clang-22 -O2 -ffp-contract=fast -mfma -D__attribute__(x)= -x c++ -c a.cu",
        "clang++-19 -O2 -g -c a.cpp",
        "clang++-15 -Os -g -c a.cpp",
        "flang-22 -O2 -g -c a.f90",
        f"clang-22 {CUDA} --offload-arch=sm_90 -MD -c a.cu",
        f"clang-22 {CUDA} -fgpu-rdc -ffp-contract=on -c a.cu",
        f"clang-22 {HIP} --offload-arch=gfx1100 -c a.cu",
        "clang-22 --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -x cl -c a.cl",
        f"clang-22 {OPENMP} -c a.c",
    ],
)
def test_without_the_rewrite_every_file_is_a_plain_builds(line, plain, cc, project):
    if "cuda" in line:
        tool("ptxas"), tool("fatbinary")
    (project / "a.cl").write_text("kernel void k(global float *p, int n) { for (int i = 0; i < n; i++) p[i] *= n; }")
    sources = set(project.iterdir())

    def made(done):
        files = {path.name: path.read_bytes() for path in set(project.iterdir()) - sources if path.is_file()}
        for name in files:
            (project / name).unlink()
        return done.returncode, done.stdout, done.stderr, files

    expected = made(plain(line))
    assert expected[0] == 0, expected[2]
    assert made(cc(line, "--strict --no-rewrite --host --keep ir")) == expected
    assert list(project.glob("ir/*.ll"))


@pytest.mark.parametrize("line", ["clang-22 -O2 -g", "clang-19 -O2 -g", "clang-15 -O2 -g", "clang-22 -O2 -flto=thin"])
def test_a_program_is_compiled_and_linked_in_one_step(line, cc):
    tool("ld.lld-22")
    assert cc(f"{line} a.c -o a {'-fuse-ld=lld' * ('lto' in line)}").stderr == b""
    assert subprocess.run(["./a"]).returncode == 0
    assert b"i32 @split" in cc(f"{line} a.c -S -emit-llvm -o -").stdout


@pytest.mark.parametrize("kind", ["-flto=thin -fwhole-program-vtables", "-flto -fsanitize=address"])
def test_bitcode_for_lto_keeps_its_summary(kind, plain, cc):
    def bitcode(done):
        assert (done.returncode, done.stderr) == (0, b"")
        blocks = re.findall(rb"<(\w*SUMMARY_BLOCK)", plain("llvm-bcanalyzer-22 -dump a.o").stdout)
        return blocks, re.findall(rb"^(?:define|  |@).*", plain("llvm-dis-22 a.o -o -").stdout, re.MULTILINE)

    line = f"clang++-22 -O2 {kind} -c a.cpp"
    blocks, code = bitcode(plain(line))
    assert blocks
    assert bitcode(cc(line, "--strict --no-rewrite")) == (blocks, code)


@pytest.mark.parametrize(
    ("kind", "summary"), [("-flto=thin", b"<GLOBALVAL_SUMMARY_BLOCK"), ("-g -flto", b"<FULL_LTO_GLOBALVAL_SUMMARY")]
)
def test_lto_stays_what_it_was_with_a_vtable_and_a_clone(kind, summary, plain, cc):
    Path("shape.cpp").write_text(
        "struct Shape { virtual int area(int x); };\n"
        "__attribute__((noinline)) void twice(int x, int *out) { *out = 2 * x; }\n"
        "int Shape::area(int x) { int found; twice(x, &found); return found; }\n"
        "int main(int count, char **) { return Shape().area(count) - 2; }\n"
    )
    assert cc(f"clang++-22 -O2 {kind} -c shape.cpp").stderr == b""
    dump = plain("llvm-bcanalyzer-22 -dump shape.o").stdout
    assert summary in dump
    assert b".promoted" in dump
    assert plain(f"clang++-22 {kind} -fuse-ld=lld shape.o -o shape").stderr == b""
    assert subprocess.run(["./shape"]).returncode == 0


def test_flang_writes_bitcode(cc, plain):
    assert cc("flang-22 -O2 -flto -c a.f90").returncode == 0
    assert b"@multiply_(" in plain("llvm-dis-22 a.o -o -").stdout


def test_a_profile_counts_each_call_once(cc, plain):
    assert cc("clang-22 -O2 -fprofile-instr-generate -fsanitize=undefined a.c -o a").returncode == 0
    subprocess.run(["./a"], check=True)
    counts = plain("llvm-profdata-22 show --all-functions default.profraw").stdout
    assert re.findall(rb"Function count: (\d+)", counts) == [b"1", b"1"]


def signatures(text):
    return re.findall(r"define .*? (\w+) @_Z4both\w+([.\w]*)\(", text.decode())


def test_host_code_is_rewritten_only_on_request(cc):
    line = f"clang-22 {HIP} --offload-host-only -S -emit-llvm a.cu -o -"
    assert signatures(cc(line).stdout) == [("void", "")]
    assert signatures(cc(line, "--strict --host").stdout) == [("void", ""), ("float", ".promoted")]


@pytest.mark.parametrize(
    ("options", "is_whole"),
    [("-c", True), ("-S", False), ("-c -fgpu-rdc", False), ("-c -Xcuda-ptxas -c", False), ("-S -emit-llvm", False)],
)
def test_only_device_code_that_is_linked_with_no_other_is_a_whole_program(options, is_whole, cc, project):
    tool("ptxas")
    assert cc(f"clang-22 {CUDA} --offload-device-only {options} a.cu -o out", "--strict --keep ir").returncode == 0
    (kept,) = project.glob("ir/a.cu.sm_80.*.ll")
    assert kept.read_text().endswith("; promote-dl options: --whole-program\n") == is_whole
    assert (b"promoted" in Path("out").read_bytes()) != is_whole


def test_relocatable_hip_code_is_linked_in_the_same_step(cc):
    assert cc(f"clang-22 {HIP} -fgpu-rdc -no-hip-rt -fPIC -shared a.cu -o a.so").stderr == b""
    sizes = re.findall(rb"\.private_segment_fixed_size(.)", Path("a.so").read_bytes(), re.DOTALL)
    assert sizes == [b"\0", b"\0"]  # MessagePack's 0, for each kernel.


def test_openmp_device_code_is_rewritten(cc):
    Path("target.c").write_text(
        "__attribute__((noinline)) static void halve(int x, int *half) { *half = x / 2; }\n"
        "void f(int *p) {\n#pragma omp target map(p[:1])\n{ int half; halve(*p, &half); *p = half; }\n}\n"
    )
    text = cc(f"clang-22 {OPENMP} --offload-device-only -S -emit-llvm target.c -o -").stdout
    assert re.search(rb"define .*i32 @halve\(", text)


def test_kept_modules_have_names_of_their_own_and_can_be_explained(cc, project, launcher):
    (project / "other").mkdir()
    (project / "other/a.c").write_text((REPOSITORY / "examples/sincos.c").read_text())
    for line in ("a.c -o 1.o", "a.c -o 1.o", "a.c -o 2.o", "other/a.c -o 1.o"):
        assert cc(f"clang-22 -O2 -g -c {line}", "--no-rewrite --keep deep/ir").returncode == 0
    kept = list(project.glob("deep/ir/a.c.*.ll"))
    assert len(kept) == 3
    assert b"split  low" in subprocess.run([*launcher[:-1], "analyze", *kept], capture_output=True).stdout


def test_a_response_file_may_hold_more_than_a_command_line_can(cc):
    Path("options").write_text("-O2 a.c\n" + "".join(f"'-DM{n}=\"{'x ' * 70_000}\"'\n" for n in range(2)))
    assert b"i32 @split" in cc("clang-22 @options -S -emit-llvm -o -").stdout


def test_the_source_may_be_standard_input(cc):
    assert b"i32 @split" in cc("clang-22 -O2 -S -emit-llvm -x c - -o -", input=Path("a.c").read_bytes()).stdout


def test_the_entry_for_a_compilation_database_is_written(cc):
    assert b"i32 @split" in cc("clang-22 -O2 -MJ entry.json -S -emit-llvm a.c -o -").stdout
    assert "-###" not in json.loads(Path("entry.json").read_text().rstrip(",\n"))["arguments"]


@pytest.mark.parametrize("compiler", ["clang-15", "clang-19", "clang-22"])
def test_the_compiler_verifies_what_was_rewritten(compiler, project):
    (job,) = list_jobs([tool(compiler), "-O2", "-c", "a.c"], project).jobs
    invalid = b"define i32 @f() {\n  %a = add i32 %b, 1\n  %b = add i32 0, 1\n  ret i32 %a\n}\n"
    done = subprocess.run(back_half(job, project / "remarks", verify=True), input=invalid, capture_output=True)
    assert done.returncode
    assert b"does not dominate all uses" in done.stderr
