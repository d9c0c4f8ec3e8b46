"""The page for each kind of input, and what the command does with bad ones."""

import hashlib
import os
import re
import shutil
import subprocess
import sys

import pytest
from report.browsing import texts
from selenium.webdriver.support.select import Select
from support import REPOSITORY, tool

from promote_dl.cli.main import run

MARKUP = "</script></code><u id=x>&amp;{{7*7}}'"


def gpu_module(path, name="k", slot="table", size=400, extra=""):
    path.write_text(f"""target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @"{name}"(ptr %f, i32 %i) {{
  %"{slot}" = alloca [{size} x i8], align 4, addrspace(5)
  %at = getelementptr i8, ptr addrspace(5) %"{slot}", i32 %i
  store volatile i8 1, ptr addrspace(5) %at
  {extra}
  ret void
}}
""")
    return path


PTX = """\
.version 8.0
.target sm_80
.address_size 64
.visible .entry k(.param .u64 k_param_0)
{
	.local .align 4 .b8 __local_depot0[64];
	.reg .b64 %SPL, %rd<4>;
	.reg .b32 %r<2>;
	mov.u64 %SPL, __local_depot0;
	ld.param.u64 %rd1, [k_param_0];
	add.u64 %rd2, %SPL, 0;
	add.s64 %rd3, %rd2, %rd1;
	.loc 1 2 3
	st.local.u32 [%rd3], 1;
	.loc 1 3 3
	ld.local.u32 %r1, [%rd2];
	st.global.u32 [%rd1], %r1;
	ret;
}
	.file 1 "k.cu"
"""


def test_names_and_paths_stay_text(report, visit, tmp_path):
    file = gpu_module(tmp_path / '<u id="x">\udcff.ll', name=MARKUP, slot=f"{MARKUP}\\FF\u202e")
    page = visit(report(file.name, MARKUP.replace("/", ""), status=1))
    assert texts(page, "u") == []
    assert page.title == 'Stack report: <u id="x">\\xff.ll'
    assert texts(page, ".kernel > summary code") == [MARKUP]
    assert texts(page, ".part .name")[0].startswith(f'%"{MARKUP}')
    assert "\u202e" not in texts(page, "body")[0]
    page.find_element("id", "search").send_keys(MARKUP)
    assert texts(page, "#status") == ["Found 1 of 1 kernel"]


@pytest.fixture
def example(tmp_path):
    """render.ll is put in the working folder, without its source. This is the text of that."""
    shutil.copy(REPOSITORY / "examples/render.ll", tmp_path)
    return (REPOSITORY / "examples/render.hip").read_text()


def test_source_stays_text_and_is_marked_in_the_right_column(report, visit, example, tmp_path):
    # As many bytes as before come ahead of `pending`, but fewer characters.
    source = example.replace("    Node node = nodes[", "\tNode /*é*/n = nodes[").replace(
        "pending[0] = 0;", f"pending[0] = 0; // {MARKUP}"
    )
    (tmp_path / "render.hip").write_bytes(saved := source.replace("\n", "\r\n").encode("utf-8-sig"))
    module = tmp_path / "render.ll"
    module.write_text(re.sub(r'(?<=checksum: ")\w+', hashlib.md5(saved).hexdigest(), module.read_text()))
    page = visit(report("render.ll"))
    assert texts(page, "u") == []
    assert f"pending[0] = 0; // {MARKUP}" in texts(page, ".source code")
    assert texts(page, ".meant mark")[0] == "pending"


def test_the_ir_stands_in_for_source_that_is_missing(report, visit, example):
    page = visit(report("render.ll"))
    assert texts(page, ".lacking")[0].startswith("render.hip is not quoted: it is neither at its own path")
    assert "alloca [40 x i32]" in texts(page, ".source code")[0]
    assert texts(page, ".part .name")[0] == "pending"


def test_with_no_debug_information_it_quotes_the_ir_and_says_what_to_do(report, visit, tmp_path):
    page = visit(report(gpu_module(tmp_path / "k.ll").name))
    assert texts(page, "figcaption")[0] == "k.ll:3 declared here"
    assert "Compile with -g." in texts(page, ".facts dd")


def test_several_files_make_one_list_with_the_unbounded_first(report, visit, tmp_path):
    small = gpu_module(tmp_path / "small.ll", size=100)
    large = gpu_module(tmp_path / "large.ll", size=900)
    indirect = gpu_module(tmp_path / "indirect.ll", size=4, extra="call void %f()")
    page = visit(report(small, large, indirect, small))
    assert texts(page, ".kernel > summary .name small") == ["indirect.ll", "large.ll", "small.ll"]
    assert texts(page, ".kernel > summary .tag") == ["unbounded"]
    assert texts(page, ".kernel .warning")[0].endswith("k calls through a pointer")
    anchors = page.execute_script("return Array.from(document.querySelectorAll('[id]'), (each) => each.id)")
    assert len(set(anchors)) == len(anchors)


def test_the_bars_of_gpu_and_cpu_modules_have_one_scale(module, report, visit, tmp_path):
    page = visit(report(module, gpu_module(tmp_path / "k.ll"), "-O0"))
    bars = page.find_elements("css selector", "main > .list svg")
    assert len(bars) == 4
    assert len({(each.rect["x"], each.rect["width"]) for each in bars}) == 1


def test_slots_that_share_bytes_fit_in_the_bar_and_the_totals(report, visit, tmp_path):
    def scope(slot):
        return f"""
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %{slot})
  %at.{slot} = getelementptr i8, ptr addrspace(5) %{slot}, i32 %i
  store volatile i8 1, ptr addrspace(5) %at.{slot}
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %{slot})"""

    slots = "".join(f"%{name} = alloca [400 x i8], align 4, addrspace(5)\n" for name in "ab")
    page = visit(report(gpu_module(tmp_path / "k.ll", extra=slots + scope("a") + scope("b"))))
    assert texts(page, ".causes button")[-1] == "overlap -400 B"
    last = page.find_elements("css selector", "rect")[-1]
    assert sum(float(last.get_dom_attribute(each)[:-1]) for each in ("x", "width")) == pytest.approx(100, abs=0.01)


def test_a_cpu_module_has_functions_and_no_occupancy(module, report, visit):
    page = visit(report(module, "-O0"))
    assert texts(page, ".kernel > summary code")[0] == "entry"
    assert texts(page, ".totals dt")[1] == "Functions with a stack"
    assert "Lowest occupancy" not in [each.text for each in Select(page.find_element("id", "order")).options]
    causes = dict(zip(texts(page, ".part .name"), texts(page, ".part .cause"), strict=True))
    assert (causes["%table: [8 x i32]"], causes["%low: i32"]) == ("variable-index", "freed")


@pytest.mark.parametrize("has_ptxas", [True, False])
def test_ptx_has_its_lines_and_the_command_that_tells_more(report, visit, tmp_path, monkeypatch, has_ptxas):
    if has_ptxas:
        tool("ptxas")
    else:
        monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "k.cu").write_text("int a[16];\n  a[i] = 1;\n  *out = a[0];\n")
    (tmp_path / "k.ptx").write_text(PTX)
    page = visit(report("k.ptx"))
    assert texts(page, ".bar b") == ["64 B"]
    assert sorted(zip(texts(page, "figcaption"), texts(page, ".meant code"), strict=True)) == [
        ("k.cu:2:3 1 store", "a[i] = 1;"),
        ("k.cu:3:3 1 load", "*out = a[0];"),
    ]
    assert "clang++ -x cuda --offload-arch=sm_80" in texts(page, ".facts")[0]
    assert ("ptxas is not on PATH" in texts(page, ".masthead")[0]) != has_ptxas


def test_a_module_with_no_kernel_says_so(report, visit, tmp_path):
    (tmp_path / "k.ll").write_text('target triple = "amdgcn-amd-amdhsa"\n')
    assert texts(visit(report("k.ll")), ".nothing") == ["There are no kernels to measure."]


def test_the_shared_options_count(report, visit, example):
    options = ["--budget=array-elements=0", "--budget=argument-registers=0", "--no-tune"]
    page = visit(report("render.ll", "--cpu=gfx1100", *options))
    assert "gfx1100" in texts(page, ".masthead")[0]
    assert texts(page, ".masthead code") == options
    assert "over-budget" in texts(page, ".cause")


def test_a_bad_file_is_named_and_loses_no_other(report, visit, tmp_path, capfd):
    (tmp_path / "bad.ll").write_text("define void @f( {\n")
    page = visit(report("bad.ll", gpu_module(tmp_path / "k.ll"), status=1))
    message = capfd.readouterr().err
    assert message.startswith("bad.ll:")
    assert texts(page, "header .warning") == [f"Left out. {' '.join(message.split())}"]
    assert texts(page, ".kernel > summary code") == ["k"]


def test_with_no_good_file_the_old_page_stays(report, tmp_path):
    (tmp_path / "report.html").write_text("old")
    assert report("absent.ll", status=1).read_text() == "old"


def test_the_page_never_replaces_an_input(report, tmp_path, capfd):
    text = gpu_module(tmp_path / "k.ll").read_text()
    (tmp_path / "report.html").symlink_to("k.ll")
    assert report("k.ll", status=2).read_text() == text
    assert "would replace the input k.ll" in capfd.readouterr().err


def test_an_output_that_cannot_be_written(module, capfd):
    assert run(["report", "a.ll", "-o", "absent/report.html"]) == 1
    assert capfd.readouterr().err == "absent/report.html: cannot write: No such file or directory\n"


def test_a_pipe_gets_the_same_page_every_time(module):
    def page(seed):
        command = [sys.executable, "-m", "promote_dl", "report", "-", "-o", "-"]
        environment = {**os.environ, "PYTHONHASHSEED": str(seed)}
        return subprocess.run(
            command, env=environment, input=module.read_bytes(), capture_output=True, check=True
        ).stdout

    first = page(1)
    assert first.startswith(b"<!DOCTYPE html>")
    assert first == page(2)


def test_other_commands_start_without_the_pages_libraries(module):
    script = "import sys; from promote_dl.cli.main import run; run(['analyze', 'a.ll']); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "promote_dl.cli.analyze" in modules
    assert not {"jinja2", "pygments"} & set(modules)
