"""`--whole-program` reaches every command, and `why` suggests it only where it helps."""

import pytest

from promote_dl import analyze

PROGRAM = """\
target triple = "nvptx64-nvidia-cuda"
@g = global i32 0
define i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define internal void @fill(ptr %wide, ptr %huge) {
  store [20 x i32] zeroinitializer, ptr %wide
  store [80 x i32] zeroinitializer, ptr %huge
  ret void
}
define ptx_kernel void @run() {
  %wide = alloca [20 x i32]
  %huge = alloca [80 x i32]
  %v = call i32 @get(ptr @g)
  call void @fill(ptr %wide, ptr %huge)
  ret void
}
"""


@pytest.fixture
def program(tmp_path):
    path = tmp_path / "program.ll"
    path.write_text(PROGRAM)
    return path


def suggested(analysis):
    subjects = (*analysis.arguments, *analysis.slots)
    return [each.name for each in subjects if any("--whole-program" in (why.help or "") for why in each.reasons)]


def test_it_is_suggested_for_what_it_promotes(program):
    assert suggested(analyze(program)) == ["%p", "%wide", "%wide"]
    assert "--whole-program" in str(analyze(program).why("run", "wide"))
    whole = analyze(program, whole_program=True)
    assert [each.decision for each in whole.arguments] == ["in", "out", "kept"]
    assert suggested(whole) == []


def test_it_is_not_suggested_over_the_users_budget_or_for_a_library(program):
    assert suggested(analyze(program, budgets={"result-registers": 8})) == ["%p"]
    program.write_text(PROGRAM.replace("ptx_kernel", ""))
    assert "%p" not in suggested(analyze(program))


def test_a_rule_file_can_name_an_entry_point(program):
    rules = program.with_name("entries.dl.py")
    rules.write_text('+entry_point("get")\n')
    assert analyze(program, whole_program=True, rules=[rules]).arguments[0].reasons[0].code == "exported"


@pytest.mark.parametrize(
    "words",
    [
        ("analyze", "program.ll"),
        ("why", "program.ll", "get"),
        ("rewrite", "program.ll"),
        ("query", "program.ll", "internalized(F)"),
        ("reference", "result-registers"),
    ],
    ids=lambda words: words[0],
)
def test_it_changes_what_each_command_says(cli, program, words):
    plain, whole = cli(*words), cli(*words, "--whole-program")
    assert (plain.status, whole.status) == (0, 0)
    assert plain.out != whole.out
