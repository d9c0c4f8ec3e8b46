"""No change to a module passes unseen: it is run, or named as one that could not be."""

import pytest

MODULE = """\
target datalayout = "e-i64:64"
%pair = type { i8, i64 }
%outer = type { %pair, i8 }
@numbers = internal constant %pair { i8 1, i64 2 }
@words = internal constant [2 x i32] [i32 5, i32 7]
@word = internal alias i32, getelementptr (i32, ptr @words, i64 0)
@chosen = internal alias i32 (), ptr @one
@exported = alias i32 (), ptr @three
@table = constant [1 x ptr] [ptr @four]
@setting = global i32 6
define internal i32 @one() { ret i32 1 }
define internal i32 @two() { ret i32 2 }
define internal i32 @three() { ret i32 3 }
define internal i32 @four() { ret i32 4 }
define internal i32 @unused() { ret i32 8 }
define i32 @through_alias() { %v = call i32 @chosen()  ret i32 %v }
define i32 @inside_variable() { %v = load i32, ptr @word  ret i32 %v }
define ptr @next(ptr %p) { %q = getelementptr %outer, ptr %p, i64 1  ret ptr %q }
define i8 @byte() { %v = load i8, ptr getelementptr (i8, ptr @numbers, i64 8)  ret i8 %v }
define i32 @assembly() { %v = call i32 asm "a; b #1", "=r"()  ret i32 %v }
define zeroext i8 @marked(ptr byval(i64) %p) #0 { %v = load i8, ptr %p, !range !0  ret i8 %v }
define void @effects(ptr %p) { %v = va_arg ptr %p, i8  store i8 1, ptr %p  ret void }
attributes #0 = { nounwind }
!0 = !{i8 0, i8 2}
"""


@pytest.mark.parametrize(
    ("changes", "entries"),
    [
        ([("type { %pair, i8 }", "type { %pair, i8, i64 }")], {"next"}),
        ([("type { i8, i64 }", "type <{ i8, i64 }>"), ("{ i8 1, i64 2 }", "<{ i8 1, i64 2 }>")], {"next", "byte"}),
        ([("i64:64", "i64:32")], {"next", "byte"}),
        ([("ptr @one", "ptr @two")], {"through_alias"}),
        ([("ptr @three", "ptr @two")], {"exported"}),
        ([("ret i32 3", "ret i32 0")], {"exported"}),
        ([("ret i32 4", "ret i32 0")], {"four"}),
        ([("@words, i64 0", "@words, i64 1")], {"inside_variable"}),
        ([("a; b", "a; c")], {"assembly"}),
        ([("b #1", "b #2")], {"assembly"}),
    ],
)
def test_a_change_outside_the_instructions_is_found(compare, changes, entries):
    assert {each.entry for each in compare(MODULE, *changes).differences} == entries


@pytest.mark.parametrize("change", [("{ nounwind }", "{ cold }"), ("i8 0, i8 2", "i8 0, i8 3")])
def test_other_attributes_or_metadata_make_a_function_run(compare, change):
    assert compare(MODULE, change).changed_functions == {"marked": True}


def test_other_numbers_for_attributes_and_metadata_are_no_change(compare):
    report = compare(MODULE, ("#0", "#4"), ("!0", "!9"))
    assert (report.entries, report.unmatched, report.not_compared) == ((), (), ())


@pytest.mark.parametrize(
    ("change", "name"),
    [
        (("@byte()", "@other()"), "byte"),
        (("define i8 @byte", "define internal i8 @byte"), "byte"),
        (("@byte()", "@byte(i32 %x)"), "byte"),
        (("define i8 @byte", "define fastcc i8 @byte"), "byte"),
        (("zeroext", "signext"), "marked"),
        (("byval(i64)", "byval(i32)"), "marked"),
        (("@exported =", "@renamed ="), "exported"),
        (("global i32 6", "global i32 7"), "setting"),
        (("global i32 6", "global i64 6"), "setting"),
        (("@setting =", "@renamed ="), "setting"),
    ],
)
def test_a_change_to_what_is_exported_is_named(compare, change, name):
    assert compare(MODULE, change).unmatched == (name,)


def test_a_whole_program_may_lose_a_function_but_no_kernel(compare):
    text = "define ptx_kernel void @k() { ret void }\ndefine void @f() { ret void }"
    assert compare(text, ("void @f", "void @g"), is_whole_program=True).unmatched == ()
    assert compare(text, ("ptx_kernel ", ""), is_whole_program=True).unmatched == ("k",)


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ([("store i8 1", "store i8 2"), ("{ nounwind }", "{ cold }")], "effects"),
        ([("ret i32 8", "ret i32 9")], "unused"),
        ([("%pair = type", 'module asm "nop"\n%pair = type')], "module asm"),
    ],
)
def test_a_change_that_no_input_ran_is_named(compare, changes, name):
    assert compare(MODULE, *changes).not_compared == (name,)


def test_a_chosen_entry_must_run_a_change_that_it_leads_to(compare):
    text = """\
define internal i32 @cold() { ret i32 1 }
define void @f() { br i1 false, label %1, label %3  1: call i32 @cold()  br label %3  3: ret void }
define void @g() { ret void }"""
    found = {name: compare(text, ("i32 1", "i32 2"), entries=(name,)).not_compared for name in "fg"}
    assert found == {"f": ("cold",), "g": ()}
