"""The formats and the gates."""

import io
import json
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt
from support import tool

AMDGPU = 'target triple = "amdgcn-amd-amdhsa"\n'


def module(size=400, name="k", extra="", slot="%table"):
    """`%freed` goes, and an array of `size` bytes stays."""
    return f"""{AMDGPU}
define internal void @get(ptr addrspace(5) %out, i32 %i) noinline {{
  store i32 %i, ptr addrspace(5) %out
  ret void
}}
define amdgpu_kernel void @"{name}"(ptr %f, i32 %i) {{
  {slot} = alloca [{size} x i8], align 4, addrspace(5)
  %freed = alloca i32, align 32, addrspace(5)
  call void @get(ptr addrspace(5) %freed, i32 %i)
  %index = load i32, ptr addrspace(5) %freed
  %at = getelementptr i8, ptr addrspace(5) {slot}, i32 %index
  store volatile i8 1, ptr addrspace(5) %at
  {extra}
  ret void
}}
"""


INDIRECT = "call void %f()"
MANY_REGISTERS = 'call void asm sideeffect "", "~{v120}"()'


def test_the_explanation_has_both_sides(measure):
    rows = [line.split() for line in measure("k.ll", "--explain", k_ll=module()).out.splitlines()]
    assert ["400", "400", "%table:", "[400", "x", "i8]", "1", "variable-index", "line", "8"] in rows
    assert ["4", "-", "%freed:", "i32", "2", "removed", "line", "9"] in rows
    assert rows[-1] == ["Next:", "promote-dl", "why", "k.ll", "k", "%table"]


def test_a_long_name_stays_whole_in_80_columns(measure):
    out = measure("[red].ll", **{"[red]_ll": module(name="[bold]" + "Z" * 100)}).out
    assert all(text in out for text in ("[red].ll", "[bold]", " → 416"))
    assert out.count("Z") == 100
    assert max(map(len, out.splitlines())) <= 80


def test_a_module_without_kernels_says_so(measure):
    assert "no kernels" in measure("k.ll", k_ll=AMDGPU).out


def test_one_files_json_has_its_fields_at_the_top(measure):
    kernel = measure("k.ll", "--format=json", k_ll=module()).kernels["k"]
    assert list(kernel["after"]) == ["scratch_bytes", "vgprs", "spills", "occupancy"]
    assert kernel["before"]["scratch_bytes"] > kernel["after"]["scratch_bytes"] == kernel["stack"]["after"]["bytes"]


def test_a_bad_file_loses_no_other_and_outranks_a_breach(measure):
    words = "bad.ll", "k.ll", "none.ll", "--max-stack=0"
    status, out, err = measure(*words, "--format=json", bad_ll="define", k_ll=module())
    document = json.loads(out)
    assert (status, [each["file"] for each in document["modules"]]) == (1, ["k.ll"])
    assert [(each["gate"], each["kernel"]) for each in document["breaches"]] == [("max-stack", "k")]
    assert [line.split(":")[0] for line in err.splitlines()] == ["bad.ll", "none.ll", "k.ll"]
    assert "passed" not in measure("bad.ll", "--max-stack=0", "--format=markdown").out


def test_function_narrows_the_report_and_the_gates(measure):
    both = module() + "define amdgpu_kernel void @light() { ret void }"
    finished = measure("k.ll", "--function=li*", "--max-stack=0", "--format=json", k_ll=both)
    assert (finished.status, list(finished.kernels)) == (0, ["light"])
    assert measure("k.ll", "--function=typo", "--max-stack=0").status == 1


def test_unbounded_is_called_so_everywhere(measure):
    text = f"{AMDGPU}define amdgpu_kernel void @k(ptr %f) {{ {INDIRECT} ret void }}"
    status, out, err = measure("k.ll", "--max-stack=99999", k_ll=text)
    assert ["k", "unbounded"] in [line.split()[:2] for line in out.splitlines()]
    assert (status, err) == (3, "k.ll: k: the stack is unbounded: `k` calls through a pointer (--max-stack 99999)\n")
    stack = measure("k.ll", "--format=json").kernels["k"]["stack"]["after"]
    assert stack["unbounded"] == [{"cause": "indirect-call", "function": "k"}]


def test_a_kernel_whose_name_is_not_its_symbol(measure):
    status, _, err = measure("k.ll", "--max-stack=999", k_ll=module(name=r"\01k", extra=INDIRECT))
    assert (status, "unbounded, beyond the 4" in err) == (3, True)
    status, _, err = measure("k.ll", "-O0", k_ll=f"{AMDGPU}define amdgpu_kernel void @0() {{ ret void }}")
    assert (status, "give it a name" in err) == (1, True)


def test_max_stack_allows_its_limit_and_judges_the_chosen_side(measure):
    assert measure("k.ll", "--max-stack=416", k_ll=module())[::2] == (0, "")
    status, _, err = measure("k.ll", "--max-stack=415")
    assert status == 3
    assert "416 bytes of stack are over --max-stack 415; the largest part is `%table" in err
    assert measure("k.ll", "--max-stack=416", "--gate=before").status == 3


def test_min_occupancy(measure):
    assert measure("k.ll", "--min-occupancy=4", k_ll=module(extra=MANY_REGISTERS)).status == 0
    status, _, err = measure("k.ll", "--min-occupancy=5")
    assert (status, err) == (3, "k.ll: k: occupancy 4 is under --min-occupancy 5, with 121 VGPRs\n")


@pytest.mark.parametrize(
    ("triple", "call", "options", "status"),
    [
        ("amdgcn-amd-amdhsa", "@elsewhere", [], 3),
        ("amdgcn-amd-amdhsa", "%f", [], 0),
        ("nvptx64-nvidia-cuda", "@elsewhere", [], 3),
        ("nvptx64-nvidia-cuda", "%f", ["--relocatable"], 3),
        ("nvptx64-nvidia-cuda", "%f", [], 0),
    ],
)
def test_an_occupancy_that_linking_may_lower_does_not_pass(measure, triple, call, options, status):
    convention = "amdgpu_kernel"
    if triple.startswith("nvptx"):
        tool("ptxas")
        convention = "ptx_kernel"
    text = f"""target triple = "{triple}"
declare void @elsewhere()
define {convention} void @k(ptr %f) {{ call void {call}() ret void }}"""
    finished = measure("k.ll", "--min-occupancy=1", *options, k_ll=text)
    assert (finished.status, "may fall on linking" in finished.err) == (status, bool(status))


@pytest.fixture(scope="module")
def saved():
    return []


@pytest.fixture
def baseline(measure, saved, tmp_path):
    saved[:] = saved or [measure("old.ll", "--format=json", old_ll=module()).out]
    (tmp_path / "old.json").write_text(saved[0])
    return saved[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (module(), None),
        (module(300), None),
        (
            module(500, slot="%renamed"),
            "from 416 to 512 bytes; `%renamed: [500 x i8]` (line 8, variable-index) grew from 400",
        ),
        (module(extra=INDIRECT), "was 416 bytes, and is now unbounded: `k` calls through a pointer"),
        (module(extra=MANY_REGISTERS), "occupancy fell from 8 to 4"),
    ],
    ids=["same", "smaller", "larger", "unbounded", "occupancy"],
)
def test_a_baseline_names_what_got_worse(measure, baseline, text, message):
    status, _, err = measure("k.ll", "--baseline=old.json", k_ll=text)
    assert (status, err) == (0, "") if message is None else status == 3 and message in err


@pytest.mark.parametrize("name", ["__omp_offloading_fd01_{}_main_l12", "_ZL1kPi.intern.{}"])
def test_a_baseline_from_another_checkout_knows_a_kernel_whose_symbol_tells_of_its_file(measure, name):
    old = measure("k.ll", "--format=json", k_ll=module(name=name.format("2c0a7e"))).out
    status, _, err = measure("k.ll", "--baseline=old.json", old_json=old, k_ll=module(500, name.format("91b3")))
    assert (status, "grew from 400 to 500" in err) == (3, True)


def test_a_baseline_as_a_shell_or_an_earlier_version_saved_it(measure, baseline, tmp_path):
    for encoding in "utf-8-sig", "utf-16":
        (tmp_path / "old.json").write_bytes(baseline.replace("\n", "\r\n").encode(encoding))
        assert "grew from 400 to 500" in measure("k.ll", "--baseline=old.json", k_ll=module(500)).err
    figures = {"scratch_bytes": 416, "vgprs": 2, "spills": 0, "occupancy": 8}
    kernel = {"name": "k", "before": figures, "after": figures}
    earlier = json.dumps({"version": 1, "file": "k.ll", "target": "amdgpu", "processor": "gfx90a", "kernels": [kernel]})
    status, _, err = measure("k.ll", "--baseline=old.json", old_json=earlier)
    assert status == 3
    assert all(text in err for text in ("another version", "from 416 to 512", "the largest now is `%table"))


def test_kernels_of_one_name_are_compared_by_their_files(measure):
    old = measure("a.ll", "b.ll", "--format=json", a_ll=module(400), b_ll=module(800)).out
    status, _, err = measure("./b.ll", "a.ll", "--baseline=old.json", old_json=old, a_ll=module(500))
    assert (status, [line.split(":")[0] for line in err.splitlines()]) == (3, ["a.ll"])


def test_a_kept_module_is_compared_with_its_own_source_whatever_its_hash(measure, tmp_path):
    for name, size in (("a.hip.gfx90a.0123abcd.ll", 800), ("b.hip.gfx90a.4567abcd.ll", 400)):
        (tmp_path / name).write_text(module(size))
    old = measure(*(each.name for each in sorted(tmp_path.glob("*.ll"))), "--format=json").out
    (tmp_path / "b.hip.gfx90a.89abcdef.ll").write_text(module(600))
    status, _, err = measure("b.hip.gfx90a.89abcdef.ll", "--baseline=old.json", old_json=old)
    assert (status, "from 416 to 608" in err) == (3, True)
    status, _, err = measure("c.ll", "--baseline=old.json", c_ll=module(600))
    assert (status, "neither is more like c.ll" in err) == (1, True)


def test_a_baseline_whose_occupancy_heeded_only_registers_is_compared_so(measure):
    tool("ptxas")
    text = 'target triple = "nvptx64-nvidia-cuda"\ndefine ptx_kernel void @k() "nvvm.maxntid"="32" { ret void }'
    old = json.loads(measure("k.ll", "--format=json", k_ll=text).out)
    old["kernels"][0]["after"]["occupancy"] = 64
    assert "fell from 64 to 32" in measure("k.ll", "--baseline=old.json", old_json=json.dumps(old)).err
    del old["options"]
    assert measure("k.ll", "--baseline=old.json", old_json=json.dumps(old)).status == 0


def test_a_file_is_compared_with_itself_and_not_with_its_namesake_in_a_folder(measure, tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/k.ll").write_text(module(800))
    old = measure("sub/k.ll", "k.ll", "--format=json", k_ll=module(400)).out
    status, _, err = measure("k.ll", "--baseline=old.json", old_json=old, k_ll=module(600))
    assert (status, "from 416 to 608" in err) == (3, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (None, "", "is empty"),
        (None, "k.ll (amdgpu, gfx90a)", "old.json:1: the baseline is not JSON"),
        (None, "[1]", "not the JSON of `measure`"),
        (None, '{"version": 1, "modules": [{"file": "k.ll", "slots": []}]}', "lacks the field 'kernels'"),
        ('"version": 1', '"version": 2', "has version 2"),
        ('"scratch_bytes": 416', '"scratch_bytes": "416"', "wrong type"),
        ("gfx90a", "gfx1100", "is for gfx1100, and k.ll for gfx90a"),
        ('"name": "k"', '"name": "other"', "nothing was compared"),
    ],
)
def test_a_baseline_that_cannot_judge_is_an_error(measure, baseline, old, new, message):
    text = baseline.replace(old, new) if old else new
    status, _, err = measure("k.ll", "--baseline=old.json", k_ll=module(), old_json=text)
    assert (status, message in err) == (1, True), err


def test_files_that_have_lost_all_their_kernels_do_not_pass(measure, baseline):
    status, out, err = measure("k.ll", "--baseline=old.json", "--format=markdown", k_ll=AMDGPU)
    assert (status, "passed" in out, "nothing was compared" in err) == (1, False, True)
    assert measure("k.ll", "--baseline=none.json", none_json=measure("k.ll", "--format=json").out).status == 0


def test_in_markdown_a_name_stays_text(measure):
    name = "a|b ` *c* <img> @d [e](f)"
    status, out, _ = measure("k.ll", "--format=markdown", "--explain", "--max-stack=8", k_ll=module(name=name))
    page = MarkdownIt("commonmark").enable("table").render(out)
    assert (status, out.splitlines()[0]) == (3, "### Stack gate: failed")
    assert not any(tag in page for tag in ("<img", "<em", "<a "))
    assert f"<td><code>{name.replace('<', '&lt;').replace('>', '&gt;')}</code></td>" in page
    assert page.count("<table>") == 2


def test_a_reader_that_stops_early_hides_no_breach(tmp_path):
    (tmp_path / "k.ll").write_text(module())
    command = [sys.executable, "-m", "promote_dl", "measure", str(tmp_path / "k.ll"), "--max-stack=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"over --max-stack 0" in process.stderr.read()
    assert process.returncode == 3


def test_in_markdown_a_name_in_a_sentence_stays_one_code_span(measure):
    name = "a` www.example.org `b"
    out = measure("k.ll", "--format=markdown", "--max-stack=8", k_ll=module(name=name, extra=INDIRECT)).out
    assert f"<code>{name}</code> calls through a pointer" in MarkdownIt("commonmark").render(out)


def test_source_is_quoted_for_a_module_on_a_pipe(measure, monkeypatch, tmp_path):
    (tmp_path / "k.c").write_text("int pick(int i) { volatile int table[99]; table[i] = 1; return table[7]; }\n")
    with subprocess.Popen(
        [tool("clang-22"), "-O1", "-g", "-S", "-emit-llvm", "k.c", "-o", "-"], stdout=subprocess.PIPE
    ) as clang:
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(clang.stdout))
        assert "table[i] = 1" in measure("-", "--explain").out


def test_an_indexed_vector_and_an_alloca_of_run_time_size_have_their_lines(measure, tmp_path):
    (tmp_path / "k.hip").write_text(
        "typedef float Wide __attribute__((ext_vector_type(64)));\n"
        "__attribute__((global)) void lane(Wide *p, float *out, int i) { *out = (p[0] * p[1])[i]; }\n"
        "__attribute__((global)) void grows(int *p, int n) {\n"
        "  volatile int room[n];\n"
        "  *p = room[p[1]];\n"
        "}\n"
    )
    flags = "-x hip --offload-arch=gfx90a --offload-device-only -nogpuinc -nogpulib -O2 -g -S -emit-llvm k.hip -o k.ll"
    subprocess.run([tool("clang-22"), "-w", *flags.split()], check=True)
    text = " ".join(measure("k.ll", "--explain", "--no-tune").out.split())
    assert "temporary for an indexed vector k.hip:2" in text
    assert "reserved for an alloca of run-time size k.hip:4" in text
    assert "k.hip:4 volatile int room[n]; help: give the array a constant size" in text
