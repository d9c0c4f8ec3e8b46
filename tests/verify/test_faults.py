"""The command that plants faults."""

import pytest

import promote_dl
from fuzz.faults import Rewritten, Score, trial
from promote_dl.verify.results import Limits

MODULE = """\
define internal void @step(ptr noalias %state) {
  %at = getelementptr i8, ptr %state, i64 4
  %a = load i32, ptr %state
  %b = load i32, ptr %at
  %sum = add i32 %a, %b
  store i32 %b, ptr %state
  store i32 %sum, ptr %at
  ret void
}

define void @advance(i32 %a, i32 %b, ptr %out) {
  %state = alloca [2 x i32]
  %at = getelementptr i8, ptr %state, i64 4
  store i32 %a, ptr %state
  store i32 %b, ptr %at
  call void @step(ptr %state)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %state, i64 8, i1 false)
  call void @step(ptr %out)
  ret void
}
"""


def test_each_kind_of_fault_is_planted_and_caught(runner, module):
    module.write_text(MODULE)
    kinds = {each.kind.split()[0] for each in Rewritten(promote_dl.rewrite(module, tune=False)).faults()}
    assert kinds == {"zeroed", "swapped", "dropped"}
    assert trial(runner, "a.ll", 100, Limits(inputs=100)) == Score(
        caught=10, missed=0, harmless=0, changing=10, idle=0, unreached=0
    )


def test_only_the_faults_that_change_a_value_are_drawn(runner, module):
    always_zero = "  %zero = sub i32 %a, %a\n  store i32 %zero, ptr %state\n"
    never = "  br i1 false, label %never, label %end\nnever:\n  call void @step(ptr %out)\n  br label %end\nend:\n"
    text = MODULE.replace("  store i32 %a, ptr %state\n", always_zero).replace("  call void @step(ptr %out)\n", never)
    module.write_text(text)
    assert trial(runner, "a.ll", 100, Limits(inputs=100)) == Score(
        caught=3, missed=0, harmless=0, changing=3, idle=2, unreached=5
    )


@pytest.mark.parametrize(("mask", "missed", "harmless"), [("0", 0, 3), ("%rarely", 3, 0)])
def test_a_fault_that_does_not_show_is_missed_unless_llvm_finds_it_harmless(runner, module, mask, missed, harmless):
    masked = "%cube = mul i32 %b, 1540483477\n%low = and i32 %b, %cube\n%rarely = lshr i32 %low, 30\n"
    masked += f"%masked = and i32 %a, {mask}\n%part = and i32 %masked, %b\n%sum = add i32 %part, %b"
    module.write_text(MODULE.replace("%sum = add i32 %a, %b", masked))
    score = trial(runner, "a.ll", 100, Limits(inputs=8))
    assert (score.missed, score.harmless) == (missed, harmless)
