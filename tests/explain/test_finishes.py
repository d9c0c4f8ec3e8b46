"""The changes that make the stack cheaper are reported, and give way to a veto."""

import pytest

import promote_dl
from promote_dl.cli.main import run

NVPTX = """
target triple = "nvptx64-nvidia-cuda"
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @external(ptr, ptr)

define ptx_kernel void @clears(ptr %other) {
  %s = alloca [100 x double], align 8
  call void @llvm.memset.p0.i64(ptr align 8 %s, i8 0, i64 800, i1 false)
  call void @external(ptr %s, ptr %other)
  ret void
}

define float @chooses(<4 x float> %v, i32 %i, float %a, float %b, i1 %c) {
  %lane = extractelement <4 x float> %v, i32 %i
  %one = select i1 %c, float %a, float %b
  %sum = fadd float %lane, %one
  ret float %sum
}
"""
AMDGPU = """
target triple = "amdgcn-amd-amdhsa"
define hidden void @heavy() norecurse {
  ret void
}
define amdgpu_kernel void @k() {
  tail call void @heavy()
  ret void
}
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="a.ll"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return save


def test_why_names_each_change_and_its_place(saved, why):
    analysis = promote_dl.analyze(saved(NVPTX), verify=False)
    assert "line 8 call @llvm.memset.p0.i64(%s, 0, 800, false) ^ this moves 16 bytes" in why(analysis, "clears", "s")
    assert "wide accesses" not in why(analysis, "clears", "other")
    chooses = why(analysis, "chooses", proof=True)
    assert "%lane = extractelement <4 x float> %v, i32 %i ^ this selects among the lanes" in chooses
    assert "%one = select i1 %c, float %a, float %b ^ this gets a `freeze`" in chooses


def test_analyze_counts_them_and_explains_a_function_with_no_pointers(saved, capsys):
    run(["analyze", str(saved(AMDGPU)), "--whole-program", "--explain", "--no-verify"])
    printed = " ".join(capsys.readouterr().out.split())
    assert "Made cheaper: 1 call marked notail, 1 function made internal" in printed
    assert "call @heavy() ^ this call becomes `notail`" in printed


def test_a_veto_keeps_the_function_as_it_is(saved):
    rules = saved('veto(S, "mine", S) <= slot(S, _)\n', "own.dl.py")
    text = promote_dl.rewrite(saved(NVPTX), rules=[rules], tune=False, verify=False).text
    assert NVPTX.partition("define float")[0] in text
    assert "freeze" in text


@pytest.mark.parametrize("text", [NVPTX.replace("define float", "define internal float"), AMDGPU])
def test_the_choice_none_gives_the_input_back(saved, text):
    facts = "".join(f'+measured("{kernel}", "none", 0, 8, 8)\n' for kernel in ("clears", "k") if f"@{kernel}(" in text)
    options = {"tune": False, "verify": False, "whole_program": True}
    assert promote_dl.rewrite(saved(text), **options).changed
    assert promote_dl.rewrite(saved(text), rules=[saved(facts, "none.dl.py")], **options).text == text


def test_a_function_that_becomes_internal_is_not_judged_as_an_export(saved, tmp_path):
    options = ["--whole-program", "--relocatable", "--cpu", "gfx90a", "--tune"]
    run(["rewrite", str(saved(AMDGPU)), *options, "-o", str(tmp_path / "b.ll")])
    assert "define internal void @heavy" in (tmp_path / "b.ll").read_text()
