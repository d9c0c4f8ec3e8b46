"""A phi or select of addresses becomes a choice between values."""

import pytest

from promote_dl.ir.errors import IRError
from promote_dl.rewriter.plan import Choice

SELECT = """
define i32 @pick(i1 %c) {
  %a = alloca i32
  %b = alloca i32
  store i32 1, ptr %a
  store i32 2, ptr %b
  %p = select i1 %c, ptr %a, ptr %b
  %old = load i32, ptr %p
  %new = add i32 %old, 4
  store i32 %new, ptr %p
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  %tens = mul i32 %x, 10
  %sum = add i32 %tens, %y
  ret i32 %sum
}
define i32 @main() {
  %r = call i32 @pick(i1 CONDITION)
  ret i32 %r
}
"""
BOTH_SLOTS = {
    "slots": {"pick": {"%a": "i32 @0", "%b": "i32 @0"}},
    "choices": {"pick": {"%p": Choice({"%a": [0], "%b": [0]}, False)}},
}

PHI = """
define i32 @pick(i32 %which) {
entry:
  %s = alloca [4 x i8]
  store [4 x i8] c"\\01\\02\\03\\04", ptr %s
  %second = getelementptr i8, ptr %s, i64 1
  %third = getelementptr i8, ptr %s, i64 2
  switch i32 %which, label %join [
    i32 1, label %one
    i32 2, label %two
    i32 3, label %three
  ]
one:
  br label %join
two:
  br label %join
three:
  br label %join
join:
  %p = phi ptr [ %s, %entry ], [ %second, %one ], [ %third, %two ], [ %second, %three ]
  %next = getelementptr i8, ptr %p, i64 1
  %byte = load i8, ptr %next
  %wide = zext i8 %byte to i32
  ret i32 %wide
}
define i32 @main() {
  %r = call i32 @pick(i32 WHICH)
  ret i32 %r
}
"""

PARAMETER = """
define void @set(ptr %pair, i1 %c) {
  %second = getelementptr i8, ptr %pair, i64 4
  %p = select i1 %c, ptr %pair, ptr %second
  store i32 7, ptr %p
  ret void
}
define i32 @main() {
  %pair = alloca [2 x i32]
  store [2 x i32] [i32 1, i32 2], ptr %pair
  call void @set(ptr %pair, i1 false)
  %second = getelementptr i8, ptr %pair, i64 4
  %x = load i32, ptr %pair
  %y = load i32, ptr %second
  %sum = add i32 %x, %y
  ret i32 %sum
}
"""
MEMORY = {"alloca", "load", "store", "getelementptr"}


@pytest.mark.parametrize(("condition", "status"), [("true", 52), ("false", 16)])
def test_only_the_selected_slot_is_read_and_changed(rewrite, condition, status):
    result = rewrite(SELECT.replace("CONDITION", condition), exits=status, **BOTH_SLOTS)
    assert MEMORY.isdisjoint(result.opcodes("pick"))


def test_a_select_of_one_address_stores_whatever_the_condition(rewrite):
    text = SELECT.replace("CONDITION", "true").replace("ptr %a, ptr %b", "ptr %a, ptr %a")
    decisions = BOTH_SLOTS | {"choices": {"pick": {"%p": Choice({"%a": [0]}, False)}}}
    assert "select" not in rewrite(text, exits=52, **decisions).opcodes("pick")


@pytest.mark.parametrize(("which", "status"), [(0, 2), (1, 3), (2, 4), (3, 3)])
def test_a_phi_chooses_among_its_distinct_addresses(rewrite, which, status):
    slots = {"pick": {"%s": "i8 @0; i8 @1; i8 @2; i8 @3"}}
    choices = {"pick": {"%p": Choice({"%s": [0, 1, 2]}, False)}}
    result = rewrite(PHI.replace("WHICH", str(which)), exits=status, slots=slots, choices=choices)
    assert MEMORY.isdisjoint(result.opcodes("pick"))
    assert result.opcodes("pick").count("select") == 2


def test_a_choice_in_a_parameter_is_made_only_in_the_copy(rewrite):
    promote = {"set": {0: "inout i32 @0; inout i32 @4"}}
    result = rewrite(PARAMETER, exits=8, promote=promote, choices={"set": {"%p": Choice({"%pair": [0, 4]}, False)}})
    assert MEMORY.isdisjoint(result.opcodes("set.promoted"))
    assert result.opcodes("set") == ["getelementptr", "select", "store", "ret"]


def test_a_chosen_address_that_is_still_needed_is_refused(rewrite):
    text = SELECT.replace("CONDITION", "true").replace("load i32, ptr %p", "ptrtoint ptr %p to i32")
    with pytest.raises(IRError, match="cannot promote %p in @pick: its address is still needed"):
        rewrite(text, **BOTH_SLOTS)
