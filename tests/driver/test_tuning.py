"""`--tune` with the real back ends, and with a stand-in that makes the combination come out worse."""

import json
import re

import pytest
from support import tool

from promote_dl import Error, Tune, analyze, rewrite
from promote_dl.backend.compiler import Compiler
from promote_dl.backend.figures import Build, Figure, KernelFigures
from promote_dl.cli.main import run

WORDS = 28


def module(triple, convention, space):
    """Freeing the slot of @heavy takes more registers than full occupancy allows. That of @light costs nothing."""
    pointer, out = f"ptr addrspace({space})", "ptr addrspace(1) %out"
    loads = "\n".join(f"%v{n} = load volatile i32, {out}" for n in range(WORDS))
    stores = "\n".join(f"store volatile i32 %v{n}, {out}" for n in range(WORDS))
    fields = [f"%a{n} = getelementptr inbounds i32, {pointer} %p, i32 {n}" for n in range(WORDS)]
    updates = "\n".join(
        f"{field}\n%w{n} = load i32, {pointer} %a{n}\nstore volatile i32 %w{n}, {out}\n"
        f"%x{n} = load volatile i32, {out}\nstore i32 %x{n}, {pointer} %a{n}"
        for n, field in enumerate(fields)
    )
    return f"""target triple = "{triple}"
define internal void @step({pointer} %p, {out}) noinline norecurse {{
{loads}
{stores}
{updates}
ret void
}}
define internal void @get({pointer} %p, {out}) noinline norecurse {{
%v = load volatile i32, {out}
store i32 %v, {pointer} %p
ret void
}}
define {convention} void @heavy({out}) {{
%state = alloca [{WORDS} x i32], align 4, addrspace({space})
call void @step({pointer} %state, {out})
call void @step({pointer} %state, {out})
call void @step({pointer} %state, {out})
ret void
}}
define {convention} void @light({out}) {{
%one = alloca i32, align 4, addrspace({space})
call void @get({pointer} %one, {out})
%v = load i32, {pointer} %one
store i32 %v, {out}
ret void
}}
"""


AMDGPU = module("amdgcn-amd-amdhsa", "amdgpu_kernel", 5)
NVPTX = module("nvptx64-nvidia-cuda", "ptx_kernel", 0)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "k.ll").write_text(AMDGPU)
    return tmp_path / "k.ll"


def decisions(analysis):
    return {slot.name: slot.decision for slot in analysis.slots}


@pytest.mark.parametrize("text", [AMDGPU, NVPTX], ids=["amdgpu", "nvptx"])
def test_each_kernel_gets_the_least_stack_that_costs_no_occupancy(path, text, capfd):
    if text is NVPTX:
        tool("ptxas")
    path.write_text(text)
    saved = path.with_name("tuned.dl.py")
    assert run(["measure", str(path), "--whole-program", "--tune", "--save-tuning", str(saved), "--format=json"]) == 0
    kernels = {each["name"]: each for each in json.loads(capfd.readouterr().out)["kernels"]}
    assert kernels["heavy"]["after"] == kernels["heavy"]["before"]
    stack = "scratch_bytes" if text is AMDGPU else "stack_frame_bytes"
    assert kernels["light"]["before"][stack] > kernels["light"]["after"][stack] == 0

    later = analyze(path, whole_program=True, rules=[saved])
    assert decisions(later) == {"%state": "kept", "%one": "removed"}
    why = " ".join(str(later.why("heavy", "state")).split())
    assert re.search(r"`heavy` takes the choice `light`.* `generous` gives 0 bytes of stack, \d+ registers", why)
    assert later.notices == ()


def test_occupancy_can_be_traded_and_the_trade_saved(path):
    steps = []
    stale = path.with_name("stale.dl.py")
    stale.write_text('+measured("heavy", "none", 0, 1, 99)\n+tied_kernel("light")\n+min_occupancy(99)\n')
    traded = rewrite(path, tune=Tune(min_occupancy=4), rules=[stale], progress=steps.append)
    assert decisions(traded) == {"%state": "removed", "%one": "removed"}
    assert any("compiled" in step for step in steps)
    stale.write_text(traded.tuning)
    assert rewrite(path, rules=[stale]).text == traded.text
    assert rewrite(path).tuning is None


@pytest.mark.parametrize(("shared", "lucky"), [(False, "removed"), (True, "kept")])
def test_a_combination_that_comes_out_worse_is_given_up(path, monkeypatch, shared, lucky):
    """@a is worse whenever its slot is gone, and @b is better unless only its own is. @c has only to gain."""
    kernel = """define amdgpu_kernel void @{0}() {{
      %{0} = alloca i32, addrspace(5)
      call void @{1}()
      ret void
    }}
    """
    callees = {"a": "f", "b": "f", "c": "f" if shared else "g"}
    text = "".join(kernel.format(*each) for each in callees.items())
    helpers = "".join(f"define void @{name}() {{\nret void\n}}\n" for name in "fg")
    path.write_text(f'target triple = "amdgcn-amd-amdhsa"\n{helpers}{text}')

    def build(_, text, new_names=None):
        a, b, c = (f"%{name} = alloca" in text for name in "abc")
        stacks = {"a": 4 if a else 8, "b": 4 if b else 8 if a else 0, "c": 4 if c else 0}
        figures = ({Figure.SCRATCH_BYTES: stack, Figure.OCCUPANCY: 8} for stack in stacks.values())
        return Build(list(map(KernelFigures, stacks, figures)), "a stand-in")

    monkeypatch.setattr(Compiler, "build", build)
    result = rewrite(path, tune=True)
    assert decisions(result) == {"%a": "kept", "%b": "kept", "%c": lucky}
    assert "as all kernels that share code with it do" in " ".join(str(result.why("b")).split())
    path.with_name("saved.dl.py").write_text(result.tuning)
    assert rewrite(path, rules=[path.with_name("saved.dl.py")]).text == result.text


def test_a_kernels_name_stays_text_in_the_rule_file(path):
    path.write_text(AMDGPU.replace("@heavy", '@"it\'s \\22é\\22)"'))
    result = rewrite(path, tune=True)
    path.with_name("saved.dl.py").write_text(result.tuning, encoding="utf-8")
    assert decisions(result)["%state"] == "kept"
    assert rewrite(path, rules=[path.with_name("saved.dl.py")]).text == result.text


def test_what_cannot_be_tuned_is_said(path, monkeypatch, tmp_path):
    path.write_text(NVPTX)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Error, match="needs ptxas"):
        analyze(path, tune=True)
    path.write_text('target triple = "x86_64-linux-gnu"\n')
    with pytest.raises(Error, match="only GPU modules can be tuned"):
        analyze(path, tune=True)
    with pytest.raises(ValueError, match="opt_level"):
        Tune(opt_level=4)


@pytest.mark.parametrize(
    "line",
    [
        "rewrite k.ll --min-occupancy 4",
        "why k.ll f --save-tuning t.dl.py",
        "analyze k.ll --cpu gfx90a",
        "analyze k.ll k.ll --tune --save-tuning t.dl.py",
    ],
)
def test_options_that_would_do_nothing_are_refused(line, capfd):
    assert run(line.split()) == 2
    assert "-tun" in capfd.readouterr().err
