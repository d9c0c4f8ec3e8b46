"""The command that plants faults."""

import promote_dl
from fuzz.faults import Rewritten, trial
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
    kinds = {each.kind.split()[0] for each in Rewritten(promote_dl.rewrite(module)).faults()}
    assert kinds == {"zeroed", "swapped", "dropped"}
    assert trial(runner, "a.ll", 100, Limits(inputs=100)) == (10, 10, 10)


def test_a_fault_that_nothing_can_see_counts_as_missed(runner, module):
    module.write_text(MODULE.replace("i64 8, i1", "i64 4, i1").replace("  call void @step(ptr %out)\n", ""))
    caught, drawn, _ = trial(runner, "a.ll", 100, Limits(inputs=100))
    assert 0 < caught < drawn
