"""`verify` is a check on the rules: it notices when one that safety needs is switched off."""

import re

import pytest
from support import REPOSITORY

from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.ir.reader import read_module
from promote_dl.verify.lowering import library

HEADER = """\
target triple = "amdgcn-amd-amdhsa"
target datalayout = "e-p3:32:32-p5:32:32-i64:64-A5-G1"
"""

BARRIER = """\
@tile = internal addrspace(3) global [64 x i32] poison
declare void @llvm.amdgcn.s.barrier() convergent nounwind willreturn nocallback

define internal i32 @after_the_others(ptr addrspace(3) dereferenceable(4) %cell) convergent {
  call void @llvm.amdgcn.s.barrier()
  %value = load i32, ptr addrspace(3) %cell
  ret i32 %value
}

define amdgpu_kernel void @exchange(ptr addrspace(1) %out) {
  %value = call i32 @after_the_others(ptr addrspace(3) @tile)
  store i32 %value, ptr addrspace(1) %out
  ret void
}
"""

ALIASING = """\
define internal i32 @overwrite_and_read(ptr addrspace(1) %source, ptr addrspace(1) %target, i32 %i) {
  %at = getelementptr i32, ptr addrspace(1) %target, i32 %i
  store i32 99, ptr addrspace(1) %at
  %value = load i32, ptr addrspace(1) %source
  ret i32 %value
}

define amdgpu_kernel void @shift(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) noalias %out, i32 %i) {
  %value = call i32 @overwrite_and_read(ptr addrspace(1) %a, ptr addrspace(1) %b, i32 %i)
  store i32 %value, ptr addrspace(1) %out
  ret void
}
"""


def rewritten(text, without=None):
    module = read_module(text)
    ruleset = load_ruleset(module.triple, None, ())
    for rule in ruleset.program.rules_for(without) if without else ():
        ruleset = ruleset._replace(program=ruleset.program.without(rule))
    return Pipeline(module, ruleset).run().rounds[-1].module.text()


@pytest.mark.parametrize(
    ("kernel", "relation"), [(BARRIER, "may_share"), (ALIASING, "may_alias")], ids=["barrier", "alias"]
)
def test_switching_off_a_safety_rule_raises_an_alarm(compare, kernel, relation):
    text = HEADER + kernel
    lawful = compare(text, rewritten(text))
    assert (lawful.differences, lawful.compared > 0) == ((), True)
    (difference,) = compare(text, rewritten(text, without=relation)).differences
    assert "behind %out" in difference.what


def test_every_function_that_the_rules_know_by_name_is_known_here():
    """An unknown one may write all that it can reach, so a rewrite that knew better would raise an alarm."""
    source = (REPOSITORY / "rules/analysis/promises/library.dl.py").read_text()
    names = set(re.findall(r'"(\w+)"', source)) - {"writes", "diverges", "nobuiltin", "ptr"}
    maths = library.HOST_MATHS | library.HOST_MATHS_OF_TWO
    known = library.ONLY_READ | library.ONLY_TOUCH_ARGUMENTS | library.EMULATED | maths | {f"{each}f" for each in maths}
    assert "strlen" in names
    assert {each for each in names - known if not each.startswith("_gfortran_")} == set()
