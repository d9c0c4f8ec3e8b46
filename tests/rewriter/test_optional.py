"""A pointer that may be null travels with a flag."""

import pytest

OPTIONAL = """
define internal i32 @bump(ptr %p) {
  %test = icmp PREDICATE ptr %p, null
  br i1 %test, TARGETS
present:
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  ret i32 10
absent:
  ret i32 100
}
define internal i32 @forward(ptr %q) {
  %r = call i32 @bump(ptr %q)
  ret i32 %r
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %with = call i32 @CALLEE(ptr %x)
  %without = call i32 @CALLEE(ptr null)
  %v = load i32, ptr %x
  %both = add i32 %with, %without
  %sum = add i32 %both, %v
  ret i32 %sum
}
"""
TARGETS = {"ne": "label %present, label %absent", "eq": "label %absent, label %present"}
SLOT = {"main": {"%x": "i32 @0"}}


def program(callee="bump", predicate="ne"):
    return OPTIONAL.replace("CALLEE", callee).replace("PREDICATE", predicate).replace("TARGETS", TARGETS[predicate])


def flagging(*names):
    return {"promote": {name: {0: "inout i32 @0"} for name in names}, "flagged": [(name, 0) for name in names]}


def flags_passed(result, name):
    instructions = (each for block in result.module.functions[name].blocks for each in block.instructions)
    return [each.operands[-1].value for each in instructions if each.call]


@pytest.mark.parametrize("predicate", TARGETS)
def test_the_flag_answers_the_test_for_null(rewrite, predicate):
    result = rewrite(program(predicate=predicate), exits=116, slots=SLOT, only_in=["main"], **flagging("bump"))
    assert result.header("bump.promoted").endswith("(i32 %p.val, i1 %p.present) {")
    assert "icmp" not in result.opcodes("bump.promoted")
    assert flags_passed(result, "main") == ["true", "false"]


def test_nothing_is_loaded_from_or_stored_to_null(rewrite):
    result = rewrite(program(), exits=116, only_in=["main"], **flagging("bump"))
    assert not [text for text in result.body("main") if "load" in text or "store" in text if "null" in text]
    assert result.opcodes("main").count("store") == 2


def test_a_caller_hands_on_its_own_flag(rewrite):
    result = rewrite(program("forward"), exits=116, slots=SLOT, **flagging("bump", "forward"))
    assert flags_passed(result, "forward") == ["%q.present"]
    assert flags_passed(result, "main") == ["true", "false"]


def test_without_a_flag_the_pointer_counts_as_present(rewrite):
    text = program().replace("(ptr null)", "(ptr %x)")
    result = rewrite(text, exits=27, slots=SLOT, only_in=["main"], promote={"bump": {0: "inout i32 @0"}})
    assert result.body("bump.promoted")[0] == "br i1 true, label %present, label %absent"
