"""The build's own back end has the last word, and a kept module tells of that build."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from support import tool

from promote_dl import Error, analyze, rewrite
from promote_dl.backend.compiler import Compiler
from promote_dl.cli.main import run

HIP = "-O3 -x hip --offload-arch=gfx90a --offload-device-only --no-gpu-bundle-output -nogpuinc -nogpulib"
CUDA = "-O3 -w -x cuda --offload-arch=sm_80 --offload-device-only -nocudainc -nocudalib"

# `tight` is at the limit of its registers, so values would only spill. `easy` gains, and `other` is not touched.
KERNELS = """\
#define KERNEL extern "C" __attribute__((global))
#define APART static __attribute__((device, noinline))
struct state { float v[12]; };
APART void step(state *p, float k) {
  _Pragma("unroll") for (int i = 0; i < 12; i++) p->v[i] = p->v[i] * k + p->v[(i + 1) % 12];
}
KERNEL void tight(state *io, float *out, int lane) {
#ifdef __NVPTX__
  lane = __nvvm_read_ptx_sreg_tid_x();
#endif
  float live[26];
  _Pragma("unroll") for (int i = 0; i < 26; i++) live[i] = out[lane + 64 * i];
  state a = io[lane];
  step(&a, live[0]);
  io[lane] = a;
  _Pragma("unroll") for (int i = 0; i < 26; i++) out[lane + 64 * i] = live[i] * a.v[0];
}
APART void two(int x, int *a, int *b) { *a = x + 1; *b = x * x; }
KERNEL void easy(int *p) { int a, b; two(*p, &a, &b); *p = a - b; }
KERNEL void other(float *p, int n) { for (int i = 0; i < n; i++) p[i] = p[i + 1] * p[i + 2] + 1; }
"""
# Once `taps` is a value it is a constant, and LLVM can unroll both loops.
BOUND = """\
APART void defaults(int *taps) { *taps = 40; }
KERNEL void reverse(float *p) {
  int taps;
  defaults(&taps);
  float w[64];
  for (int i = 0; i < taps; i++) w[i] = p[i];
  for (int i = 0; i < taps; i++) p[i] = w[taps - 1 - i];
}
"""


@pytest.fixture(autouse=True)
def source(project):
    Path("k.cu").write_text(KERNELS)


def frames(done):
    """Each kernel's stack and registers, from ptxas's report."""
    found = re.findall(rb"entry function '(\w+)'.*?(\d+) bytes stack.*?Used (\d+) reg", done.stderr, re.DOTALL)
    return {name.decode(): (int(stack), int(registers)) for name, stack, registers in found}


def measured(capfd, *words):
    assert run(["measure", *map(str, words), "--format=json"]) == 0
    return {each["name"]: each for each in json.loads(capfd.readouterr().out)["kernels"]}


def code_of(kernel, assembly):
    code = re.search(rf"^{kernel}:.*?s_endpgm".encode(), assembly, re.DOTALL | re.MULTILINE)[0]
    return re.sub(rb";.*", b"", code)


@pytest.mark.parametrize("compiler", ["clang-19", "clang-22"])
def test_the_builds_own_ptxas_options_decide_and_measure_shows_that_build(compiler, cc, plain, capfd):
    toolkit = Path(tool("ptxas")).resolve().parent.parent
    line = f"{compiler} {CUDA} -Xcuda-ptxas --verbose -Xcuda-ptxas -maxrregcount=32 -c k.cu"
    line += f" --ptxas-path={tool('ptxas')} --cuda-path={toolkit}/none --cuda-feature=+ptx78"
    before, after = frames(plain(line)), frames(cc(line, "--strict --keep ir"))
    assert (after["tight"], after["other"]) == (before["tight"], before["other"])
    assert before["easy"][0] > after["easy"][0] == 0
    (kept,) = Path("ir").iterdir()
    for name, kernel in measured(capfd, kept).items():
        shown = [(kernel[side]["stack_frame_bytes"], kernel[side]["registers"]) for side in ("before", "after")]
        assert shown == [before[name], after[name]]
    assert [each.reasons[0].code for each in analyze(kept).slots if each.decision == "kept"] == ["tuned"]
    assert frames(cc(line, "--strict --no-tune"))["tight"] != before["tight"]


def test_ptxas_reports_only_if_it_was_asked_to(cc):
    tool("ptxas")
    done = cc(f"clang-22 {CUDA} -c k.cu -o k.cubin")
    assert (done.returncode, done.stderr, Path("k.cubin").read_bytes()[:4]) == (0, b"", b"\x7fELF")


def test_a_trials_assembly_is_not_given_to_a_job_that_ends_in_an_object(cc):
    done = cc(f"clang-22 {HIP} -S -Xclang -emit-obj k.cu -o k.o")
    assert (done.returncode, Path("k.o").read_bytes()[:4]) == (0, b"\x7fELF")


@pytest.mark.parametrize(("compiler", "options"), [("clang-15", ""), ("clang-22", "-g")])
def test_the_object_has_the_code_that_the_compiler_makes_of_the_result(compiler, options, cc):
    def text_section(before):
        assert cc(f"{compiler} {HIP} {options} -c a.cu -o a.o", before).stderr == b""
        dump = [tool("llvm-objdump-22"), "-s", "-j.text", "-j.note", "-j.rodata", "a.o"]
        return subprocess.run(dump, capture_output=True, check=True).stdout

    assert text_section("--strict") == text_section("--strict --no-tune") != text_section("--no-rewrite")


def test_llvm_cleans_up_where_that_pays_and_other_kernels_keep_their_code(cc, plain, capfd):
    Path("k.cu").write_text(KERNELS + BOUND)
    line = f"clang-22 {HIP} -S k.cu -o -"
    before, after = plain(line).stdout, cc(line, "--strict --keep ir").stdout
    assert (b"buffer_" in code_of("reverse", before), b"buffer_" in code_of("reverse", after)) == (True, False)
    assert code_of("other", after) == code_of("other", before)
    (kept,) = Path("ir").iterdir()
    stack = measured(capfd, kept)["reverse"]["stack"]
    assert stack["before"]["bytes"] > stack["after"]["bytes"] == 0
    assert "[64 x float]" not in rewrite(kept).text


def test_a_tuning_file_from_a_kept_module_spares_the_next_build_its_trials(cc, monkeypatch):
    line = f"clang-22 {HIP} -g -c k.cu -o k.o"
    assert cc(line, "--strict --keep ir").returncode == 0
    first = Path("k.o").read_bytes()
    Path("tuned.dl.py").write_text(rewrite(*Path("ir").iterdir()).tuning)
    monkeypatch.setattr(Compiler, "build", None)  # A trial would fail the build.
    assert run(["cc", "--strict", "--rules", "tuned.dl.py", *line.split()]) == 0
    assert Path("k.o").read_bytes() == first


@pytest.fixture
def kept(cc):
    Path("veto.dl.py").write_text('veto(S, "mine", S) <= slot(S, "easy")')
    assert cc(f"clang-22 {HIP} -S k.cu", "--strict --keep ir --rules veto.dl.py --budget versions=3").returncode == 0
    (path,) = Path("ir").iterdir()
    return path.absolute()


def test_a_kept_module_tells_of_its_build_from_anywhere_until_it_or_an_option_changes(kept, project, capfd):
    moved = shutil.copytree(project, project.with_name("moved")) / "ir" / kept.name
    Path("veto.dl.py").unlink()
    moved.write_bytes(
        re.sub(rb'"scratch_bytes":\d+', b'"scratch_bytes":4000', moved.read_bytes()).replace(b"\n", b"\r\n")
    )
    assert {reason.code for each in analyze(moved).why("easy").slots for reason in each.reasons} == {"mine"}
    stack = measured(capfd, moved)["easy"]["stack"]["after"]
    assert stack["bytes"] == sum(each["bytes"] for each in stack["frames"]) == 4000
    assert run(["measure", str(moved), "--max-stack", "3999"]) == 3
    assert run(["measure", str(moved), "--max-stack", "3999", "--budget", "versions=4"]) == 0
    moved.write_text(moved.read_text().replace("@other(", "@another("))
    assert run(["measure", str(moved), "--max-stack", "3999"]) == 0
    assert "was edited after its build" in capfd.readouterr().err
    assert "promote-dl build" not in rewrite(moved, tune=False).text
    with pytest.raises(Error, match=r"built with .*veto\.dl\.py, which is not there"):
        analyze(kept)


def test_after_a_fallback_no_kept_module_passes_a_gate_by_a_rewrite(cc, capfd):
    line = f"clang-22 {HIP} --offload-arch=gfx942 -c k.cu"
    assert cc(line, "--no-rewrite --keep ir").returncode == 0
    assert len([*Path("ir").iterdir()]) == 2
    assert b"without the rewrite" in cc(f"{line} -Xclang -mthread-model -Xclang single", "--keep ir").stderr
    (kept,) = Path("ir").iterdir()  # The other processor's is of the earlier build.
    assert run(["measure", str(kept), "--function=easy", "--max-stack=0"]) == 3
    assert "built without the rewrite" in capfd.readouterr().err
    assert rewrite(kept, tune=False).changed


def test_a_record_does_not_outlive_an_edit_of_its_rule_file(tmp_path):
    from promote_dl.driver import kept
    from promote_dl.driver.options import Options

    text, rules, path = 'target triple = "amdgcn-amd-amdhsa"\n', tmp_path / "mine.dl.py", str(tmp_path / "k.ll")
    rules.write_text("+min_occupancy(4)\n")
    text += kept.comments(text, Options(rules=[rules]), kept.Built({}), tmp_path)
    rules.write_bytes(b"+min_occupancy(4)\r\n")
    assert kept.read(text, path, Options()).built
    rules.write_text("+min_occupancy(2)\n")
    found = kept.read(text, path, Options())
    assert (found.built, "a rule file was edited" in found.notices[0]) == (None, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":2', '"version":3', "kept by a newer promote-dl"),
        ('"settings":{', '"settings":[', "damaged"),
        ('"tuning_result"', '"load"', "record of `load` is damaged"),
    ],
)
def test_a_damaged_record_is_refused(old, new, message, tmp_path):
    from promote_dl.driver import kept
    from promote_dl.driver.options import Options

    text = 'target triple = "amdgcn-amd-amdhsa"\n'
    built = kept.Built({"tuning_result": [("k", "none", 0, 1, 8)]})
    (tmp_path / "k.ll").write_text(text + kept.comments(text, Options(), built, tmp_path).replace(old, new))
    with pytest.raises(Error, match=message):
        analyze(tmp_path / "k.ll")


def test_a_record_can_pass_on_no_option_that_names_a_file():
    from promote_dl.backend.settings import Settings

    ptxas = "-m64", "-O3", "--maxrregcount", "32", "-o", "x", "--options-file=y", "-dlcm=ca"
    shaping = Settings(llvm_options=("-info-output-file=x", "-amdgpu-a=1"), ptxas_options=ptxas).shaping_code()
    assert (shaping.llvm_options, shaping.ptxas_options) == (("-amdgpu-a=1",), ("-O3", "--maxrregcount=32", "-dlcm=ca"))


def test_a_module_of_version_1_still_gives_its_options():
    text = "define internal void @f(ptr %p) {\nstore i32 0, ptr %p\nret void\n}\n"
    text += "define void @g() {\n%s = alloca i32\ncall void @f(ptr %s)\nret void\n}\n"
    Path("k.ll").write_text(f"{text}; promote-dl options: --budget result-registers=0 --rules gone.dl.py --tune -O0\n")
    found = analyze("k.ll")
    assert (found.slots[0].decision, "gone.dl.py" in found.notices[0]) == ("kept", True)


def test_the_name_is_the_same_in_every_checkout(cc, project):
    names = []
    for checkout in ("one", "deep/two"):
        (project / checkout / ".git").mkdir(parents=True)
        for name in ("a.c", "a.h"):
            shutil.copy(name, checkout)
        shutil.rmtree("ir", ignore_errors=True)
        assert cc(f"clang-22 -O2 -c {checkout}/a.c -o {checkout}/a.o", "--no-rewrite --keep ir").returncode == 0
        names += [each.name for each in Path("ir").iterdir()]
    assert names[0] == names[1]
