"""Signatures, calls and the choice of versions."""

import pytest

from promote_dl.ir.errors import IRError
from promote_dl.ir.reader import read_module
from promote_dl.rewriter.apply import apply_plan
from promote_dl.rewriter.plan import FunctionPlan

BUMP = """
define LINKAGE i32 @bump(ptr noundef %p, i32 %by) {
  %old = load i32, ptr %p
  %new = add i32 %old, %by
  store i32 %new, ptr %p
  ret i32 %old
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %r = call i32 @bump(ptr noundef %x, i32 2)
  %v = load i32, ptr %x
  %sum = add i32 %r, %v
  ret i32 %sum
}
"""
INTERNAL = BUMP.replace("LINKAGE", "internal")
PROMOTE_BUMP = {"bump": {0: "inout i32 @0"}}


def test_an_internal_function_is_replaced_and_the_slot_dissolves(rewrite):
    result = rewrite(INTERNAL, exits=12, promote=PROMOTE_BUMP, slots={"main": {"%x": "i32 @0"}})
    assert list(result.module.functions) == ["bump", "main"]
    assert result.header("bump") == "define internal { i32, i32 } @bump(i32 %p.val, i32 %by) {"
    assert result.opcodes("bump") == ["add", "insertvalue", "insertvalue", "ret"]
    assert result.opcodes("main") == ["call", "extractvalue", "extractvalue", "add", "ret"]
    assert [parameter.origin for parameter in result.module.functions["bump"].parameters] == [(0, 0), (1,)]


def test_an_exported_function_stays_beside_its_copy(rewrite):
    text = BUMP.replace("LINKAGE", "hidden")
    result = rewrite(text, exits=12, promote=PROMOTE_BUMP)
    assert text[: text.index("}") + 1] in result.text
    assert result.header("bump.promoted").startswith("define internal { i32, i32 } @bump.promoted(")
    assert result.module.functions["bump.promoted"].origin == "bump"


@pytest.mark.parametrize(
    "reference",
    [
        "@table = global ptr @bump",
        "@other = alias i32 (ptr, i32), ptr @bump",
        "define ptr @get() {\n  ret ptr @bump\n}",
        "define void @old(ptr %p) {\n  %r = call i32 @bump(ptr %p, i32 1)\n  ret void\n}",
    ],
)
def test_an_original_that_is_still_referenced_stays(rewrite, reference):
    result = rewrite(INTERNAL + reference + "\n", promote=PROMOTE_BUMP, only_in={"main"})
    assert {"bump", "bump.promoted"} <= result.module.functions.keys()


def test_a_function_passed_to_its_own_promoted_call_stays(rewrite):
    text = """
define internal void @f(ptr %p, ptr %callback) {
  ret void
}
define void @g(ptr %p) {
  call void @f(ptr %p, ptr @f)
  ret void
}
"""
    assert rewrite(text, promote={"f": {0: ""}}).body("g")[0] == "call void @f.promoted(ptr @f)"


def test_an_empty_plan_returns_the_same_module():
    module = read_module(INTERNAL, "input.ll")
    assert apply_plan(module, {"main": FunctionPlan()}) is module


def test_new_instructions_stand_for_the_call(rewrite):
    main = rewrite(INTERNAL, promote=PROMOTE_BUMP).module.functions["main"]
    made = main.blocks[0].instructions[2:7]
    assert [each.opcode for each in made] == ["load", "call", "extractvalue", "extractvalue", "store"]
    assert {each.origin.text for each in made} == {"%r = call i32 @bump(ptr noundef %x, i32 2)"}


FORWARDING = """
define internal void @down(ptr %p, i32 %n) {
  %v = load i32, ptr %p
  %w = add i32 %v, %n
  store i32 %w, ptr %p
  %done = icmp eq i32 %n, 0
  br i1 %done, label %out, label %more
more:
  %m = sub i32 %n, 1
  call void @up(ptr %p, i32 %m)
  br label %out
out:
  ret void
}
define LINKAGE void @up(ptr %p, i32 %n) {
  tail call void @down(ptr %p, i32 %n)
  ret void
}
define i32 @main() {
  %x = alloca i32
  store i32 0, ptr %x
  call void @up(ptr %x, i32 4)
  %v = load i32, ptr %x
  ret i32 %v
}
"""


@pytest.mark.parametrize(
    ("linkage", "names"),
    [("internal", ["down", "up", "main"]), ("", ["down", "down.promoted", "up", "up.promoted", "main"])],
)
def test_only_copies_forward_their_promoted_parameter(rewrite, linkage, names):
    promote = {"down": {0: "inout i32 @0"}, "up": {0: "inout i32 @0"}}
    result = rewrite(FORWARDING.replace("LINKAGE", linkage), exits=10, promote=promote)
    assert list(result.module.functions) == names
    assert result.opcodes(names[-2]) == ["call", "ret"]
    assert "tail" in result.body(names[-2])[0]


def test_a_copy_of_a_copy_is_numbered(rewrite):
    text = """
define i32 @f(ptr %pp) {
  %p = load ptr, ptr %pp
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @a(ptr %pp) {
  %r = call i32 @f(ptr %pp)
  ret i32 %r
}
define i32 @b(ptr %pp) {
  %r = call i32 @f(ptr %pp)
  ret i32 %r
}
"""
    first = rewrite(text, promote={"f": {0: "in ptr @0"}})
    second = first.again(promote={"f.promoted": {0: "in i32 @0"}}, only_in={"a"})
    assert list(second.module.functions) == ["f", "f.promoted", "f.promoted.2", "a", "b"]
    assert second.module.functions["f.promoted.2"].parameters[0].origin == (0, 0, 0)


def test_a_call_in_unreachable_code_asks_for_no_copy(rewrite):
    text = """
define void @f(ptr %p) {
  ret void
}
define void @g(ptr %p) {
  ret void
dead:
  call void @f(ptr %p)
  ret void
}
"""
    assert rewrite(text, promote={"f": {0: ""}}).text == text


def test_offsets_and_alignments_in_the_caller(rewrite):
    text = """
define internal void @f(ptr %p) {
  %before = getelementptr inbounds i32, ptr %p, i64 -1
  %after = getelementptr inbounds i32, ptr %p, i64 2
  %v = load i32, ptr %before
  store i32 %v, ptr %after
  ret void
}
define void @g(ptr %q) {
  call void @f(ptr %q)
  ret void
}
"""
    result = rewrite(text, promote={"f": {0: "in i32 @-4 align 8; out i32 @8"}}, alignment=16)
    assert result.body("f") == ["ret i32 %p.-4"]
    assert result.body("g") == [
        "%q.at = getelementptr i8, ptr %q, i64 -4",
        "%q.in = load i32, ptr %q.at, align 8",
        "%call.out = call i32 @f(i32 %q.in)",
        "%call.at = getelementptr i8, ptr %q, i64 8",
        "store i32 %call.out, ptr %call.at, align 8",
        "ret void",
    ]


def test_a_returned_pointer_is_recomputed_by_the_caller(rewrite):
    text = """
define internal { ptr, i32 } @next(ptr %p) {
  %second = getelementptr i32, ptr %p, i64 1
  store i32 9, ptr %second
  %a = insertvalue { ptr, i32 } poison, ptr %second, 0
  %b = insertvalue { ptr, i32 } %a, i32 30, 1
  ret { ptr, i32 } %b
}
define internal nonnull ptr @same(ptr returned %p) {
  ret ptr %p
}
define i32 @main() {
  %x = alloca [2 x i32]
  %r = call { ptr, i32 } @next(ptr %x)
  %p = extractvalue { ptr, i32 } %r, 0
  %n = extractvalue { ptr, i32 } %r, 1
  %q = call nonnull ptr @same(ptr returned %p)
  %v = load i32, ptr %q
  %sum = add i32 %v, %n
  ret i32 %sum
}
"""
    result = rewrite(
        text,
        exits=39,
        promote={"next": {0: "out i32 @4"}, "same": {0: ""}},
        returned={("next", 0): {0: 4}, ("same", 0): {0: 0}},
        slots={"main": {"%x": "i32 @4"}},
    )
    assert result.opcodes("next") == ["insertvalue", "insertvalue", "ret"]
    assert result.header("same") == "define internal void @same() {"
    assert result.opcodes("main") == ["call", "extractvalue", "extractvalue", "call", "add", "ret"]


def test_a_field_that_was_built_in_parts_is_returned_whole(rewrite):
    text = """
%pair = type { ptr, [2 x i8] }
define internal %pair @f(ptr %p) {
  %a = insertvalue %pair { ptr poison, [2 x i8] [i8 1, i8 2] }, ptr %p, 0
  %b = insertvalue %pair %a, i8 40, 1, 0
  ret %pair %b
}
define i8 @sum([2 x i8] %both) {
  %a = extractvalue [2 x i8] %both, 0
  %b = extractvalue [2 x i8] %both, 1
  %sum = add i8 %a, %b
  ret i8 %sum
}
define i32 @main() {
  %r = call %pair @f(ptr null)
  %both = extractvalue %pair %r, 1
  %sum = call i8 @sum([2 x i8] %both)
  %wide = zext i8 %sum to i32
  ret i32 %wide
}
"""
    result = rewrite(text, exits=42, promote={"f": {0: ""}}, returned={("f", 0): {0: 0}})
    assert result.header("f") == "define internal [2 x i8] @f() {"


def test_an_invoke_stores_its_outputs_on_the_normal_edge_only(rewrite):
    text = """
@_ZTIi = external constant ptr
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare i32 @__gxx_personality_v0(...)
define internal i32 @step(ptr %0, i32 %1) {
  %3 = icmp eq i32 %1, 3
  br i1 %3, label %4, label %6
4:
  %5 = call ptr @__cxa_allocate_exception(i64 4)
  call void @__cxa_throw(ptr %5, ptr @_ZTIi, ptr null)
  unreachable
6:
  %7 = load i32, ptr %0
  %8 = add i32 %7, 10
  store i32 %8, ptr %0
  %9 = add i32 %1, 1
  ret i32 %9
}
define i32 @main() personality ptr @__gxx_personality_v0 {
  %1 = alloca i32
  store i32 1, ptr %1
  br label %2
2:
  %3 = phi i32 [ 0, %0 ], [ %4, %2 ]
  %4 = invoke i32 @step(ptr %1, i32 %3) [ "deopt"(i32 %3) ] to label %2 unwind label %5
5:
  %6 = landingpad { ptr, i32 } catch ptr null
  %7 = load i32, ptr %1
  ret i32 %7
}
"""
    promote = {"step": {0: "inout i32 @0"}}
    assert '[ "deopt"(i32 %3) ]' in rewrite(text, promote=promote).text
    text = text.replace('[ "deopt"(i32 %3) ] ', "")
    rewrite(text, exits=31, promote=promote)
    result = rewrite(text, exits=31, promote=promote, slots={"main": {"%1": "i32 @0"}})
    assert "store" not in result.opcodes("main")


def test_a_plan_that_leaves_an_address_in_use_is_an_error(rewrite):
    text = "define ptr @f() {\n  %x = alloca i32\n  ret ptr %x\n}\n"
    with pytest.raises(IRError, match=r"input.ll:1: cannot promote %x in @f"):
        rewrite(text, slots={"f": {"%x": ""}})


def test_the_most_aligned_results_come_first(rewrite):
    text = """
define internal i8 @fill(ptr %half, ptr %word, ptr %byte) {
  store i16 20, ptr %half
  store i32 100, ptr %word
  store i8 3, ptr %byte
  ret i8 1
}
define i32 @main() {
  %half = alloca i16
  %word = alloca i32
  %byte = alloca i8
  %r = call i8 @fill(ptr %half, ptr %word, ptr %byte)
  %h = load i8, ptr %half
  %w = load i8, ptr %word
  %b = load i8, ptr %byte
  %high = sub i8 %w, %h
  %low = sub i8 %b, %r
  %sum = add i8 %high, %low
  %status = zext i8 %sum to i32
  ret i32 %status
}
"""
    result = rewrite(text, exits=82, promote={"fill": {0: "out i16 @0", 1: "out i32 @0", 2: "out i8 @0"}})
    assert result.header("fill") == "define internal { i32, i16, i8, i8 } @fill() {"


def test_a_copy_with_a_c_name_is_disowned_by_its_calls_and_not_by_its_definition(rewrite):
    """On the definition, the mark would turn off the register allocation across calls that AMDGPU relies on."""
    result = rewrite(INTERNAL, exits=12, promote=PROMOTE_BUMP)
    assert [" call " in line for line in result.text.splitlines() if "nobuiltin" in line] == [True]
