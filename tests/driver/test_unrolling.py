"""LLVM unrolls the loops that the rules choose, and the back end judges the result."""

import json
import re

import pytest

from promote_dl import Tune, analyze, rewrite
from promote_dl.backend.compiler import Bundled, Compiler
from promote_dl.backend.figures import Build, Cost, KernelFigures
from promote_dl.cli.main import run


def kernel(name, length, value, index, loop="!1"):
    """It fills an array in one loop, and reads it in another. Eight more registers are live meanwhile."""
    return f"""
define amdgpu_kernel void @{name}(ptr addrspace(1) %p) "target-cpu"="gfx90a" {{
entry:
  %s = alloca [{length} x i32], addrspace(5)
  %others = load volatile <8 x i32>, ptr addrspace(1) %p
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %i.next, %fill ]
  %value = {value}
  %to = getelementptr inbounds i32, ptr addrspace(5) %s, i32 %i
  store i32 %value, ptr addrspace(5) %to
  %i.next = add i32 %i, 1
  %i.done = icmp eq i32 %i.next, {length}
  br i1 %i.done, label %read, label %fill, !llvm.loop {loop}
read:
  %j = phi i32 [ {length - 1}, %fill ], [ %j.next, %read ]
  %index = {index}
  %from = getelementptr inbounds i32, ptr addrspace(5) %s, i32 %index
  %v = load i32, ptr addrspace(5) %from
  store volatile i32 %v, ptr addrspace(1) %p
  %j.next = add i32 %j, -1
  %j.done = icmp eq i32 %j, 0
  br i1 %j.done, label %exit, label %read
exit:
  store volatile <8 x i32> %others, ptr addrspace(1) %p
  ret void
}}"""


DATA, COUNTER = "load volatile i32, ptr addrspace(1) %p", "add i32 %j, 0"
SMALL, LARGE = kernel("small", 36, DATA, COUNTER), kernel("large", 60, DATA, COUNTER)
TABLE = kernel("table", 40, "mul i32 %i, %i", DATA)
PRAGMA = kernel("pragma", 36, DATA, COUNTER, loop="!2")


@pytest.fixture
def write(tmp_path):
    def write(*kernels, version=22):
        (path := tmp_path / "k.ll").write_text(f"""target triple = "amdgcn-amd-amdhsa"
{"".join(kernels)}
!llvm.ident = !{{!0}}
!0 = !{{!"clang version {version}.1.0"}}
!1 = distinct !{{!1, !{{!"llvm.loop.mustprogress"}}}}
!2 = distinct !{{!2, !{{!"llvm.loop.unroll.disable"}}}}
""")
        return path

    return write


def why(analysis, function):
    return " ".join(str(analysis.why(function, "s")).split())


def test_each_kernel_is_judged_alone_and_a_saved_tuning_gives_the_same(write, capfd):
    path = write(SMALL, LARGE, TABLE, PRAGMA)
    result = rewrite(path)
    decisions = {slot.function: slot.decision for slot in result.slots}
    assert decisions == {"small": "removed", "large": "kept", "table": "removed", "pragma": "kept"}
    assert re.findall(r"alloca \[(\d+)", result.text) == ["60", "36"]
    assert "optnone" not in result.text and "llvm.loop.unroll.full" not in result.text
    assert re.search(r"is removed: with its loops unrolled, every use .* LLVM unrolls this loop", why(result, "small"))
    assert "it holds only constants" in why(result, "table")
    assert "unrolling 2 loops would free it, but a pragma" in why(result, "pragma")
    assert re.search(r"declined that for `large`.* less occupancy.*`--min-occupancy 7` would", why(result, "large"))

    (saved := path.with_name("saved.dl.py")).write_text(result.tuning)
    assert rewrite(path, rules=[saved], tune=False).text == result.text
    assert run(["measure", str(path), "--format=json", f"--rules={saved}"]) == 0
    stacks = {each["name"]: each["stack"] for each in json.loads(capfd.readouterr().out)["kernels"]}
    assert [stacks[name]["after"]["bytes"] for name in ("small", "table")] == [0, 0]
    assert all(stacks[name]["after"] == stacks[name]["before"] for name in ("large", "pragma"))


def test_a_trade_of_occupancy_can_be_granted(write):
    path = write(kernel("huge", 80, DATA, COUNTER))
    assert "all 64 registers that `huge` has at occupancy 8" in why(rewrite(path), "huge")
    assert "alloca" not in rewrite(path, tune=Tune(min_occupancy=5)).text


def test_llvm_is_not_asked_past_the_budget_or_for_another_versions_ir(write, monkeypatch):
    monkeypatch.delattr(Bundled, "optimise")
    monkeypatch.delattr(Bundled, "compile")
    over = rewrite(write(SMALL), budgets={"unrolled-instructions": 10})
    needed = re.search(r"unrolled-instructions is 10, .* `--budget unrolled-instructions=(\d+)`", why(over, "small"))
    assert "only tuning" in why(analyze(write(SMALL), budgets={"unrolled-instructions": int(needed[1])}), "small")
    assert not over.changed and not rewrite(write(SMALL, version=19)).changed


def test_an_array_that_llvm_keeps_is_not_called_removed(write, monkeypatch):
    saved = (path := write(SMALL)).with_name("saved.dl.py")
    saved.write_text(rewrite(path).tuning)
    monkeypatch.setattr(Bundled, "optimise", lambda self, text, new_names: text)
    result = rewrite(path, rules=[saved])
    assert (result.changed, result.slots[0].decision) == (False, "kept")
    assert "out of date" in result.notices[0] and "but LLVM kept it" in why(result, "small")


def test_a_kernel_that_already_spills_is_not_tried(write, monkeypatch):
    spilling = Build([KernelFigures("small", {}, cost=Cost(200, 64, 8, 8, 40, 12, 90))], "a stand-in")
    monkeypatch.setattr(Compiler, "build", lambda *arguments, **more: spilling)
    monkeypatch.delattr(Bundled, "optimise")
    assert "`small` already spills" in why(rewrite(write(SMALL)), "small")
