"""A wrong value is seen where it is compared or stored, even if it changes no result."""

import pytest

HASH = """\
define internal void @mix(ptr %state, i32 %word) {
  %old = load i32, ptr %state
  %sum = add i32 %old, %word
  %new = mul nsw i32 %sum, 1540483477
  store i32 %new, ptr %state
  ret void
}

define i1 @f(i32 %word) {
  %state = alloca i32
  store i32 77, ptr %state
  call void @mix(ptr %state, i32 %word)
  %digest = load i32, ptr %state
  %found = icmp eq i32 %digest, 123456789
  ret i1 %found
}
"""
PROMOTED = """\
define internal i32 @mix(i32 %state.0, i32 %word) {
  %sum = add i32 %state.0, %word
  %new = mul nsw i32 %sum, 1540483477
  ret i32 %new
}

define i1 @f(i32 %word) {
  %state.out = call i32 @mix(i32 77, i32 %word)
  %state.is = icmp eq i32 %word, 123456789
  %found = icmp eq i32 %state.out, 123456789
  ret i1 %found
}
"""
SWITCHED = (
    "%found = icmp eq i32 {}, 123456789\n  ret i1 %found",
    "switch i32 {}, label %no [i32 123456789, label %yes]\nyes:\nret i1 true\nno:\nret i1 false",
)


@pytest.mark.parametrize("is_given", [False, True], ids=["rewrite", "after"])
@pytest.mark.parametrize(
    ("fault", "where"),
    [
        (("i32 77", "i32 0"), "%old, which `mix` uses on line 3"),
        (("ret i32 %new", "ret i32 %sum"), "%digest, which `f` compares on line 14"),
        (("%sum = add", "%sum = xor"), "%digest, which `f` compares on line 14"),
    ],
)
def test_a_wrong_digest_is_seen_though_it_never_meets_its_target(compare, fault, where, is_given):
    before, after = (each.replace(" nsw", "") for each in (HASH, PROMOTED))
    assert compare(before, after, may_round_otherwise=is_given).differences == ()
    (difference,) = compare(before, after, fault, may_round_otherwise=is_given).differences
    assert where in difference.what


def test_an_overflow_in_the_program_hides_no_fault(compare):
    (difference,) = compare(HASH, PROMOTED, ("i32 77", "i32 0"), inputs=1, may_round_otherwise=True).differences
    assert "`mix`" in difference.what


def test_a_switch_is_a_checkpoint(compare):
    before = HASH.replace(*(each.format("%digest") for each in SWITCHED))
    after = PROMOTED.replace(*(each.format("%state.out") for each in SWITCHED))
    (difference,) = compare(before, after, ("ret i32 %new", "ret i32 %sum")).differences
    assert "%digest, which `f` branches on" in difference.what


def test_a_clone_is_compared_with_its_original(compare):
    (difference,) = compare(HASH, PROMOTED, ("@mix", "@mix.promoted"), ("i32 77", "i32 0")).differences
    assert "`mix` uses" in difference.what


@pytest.mark.parametrize("flags", ["contract", "fast"])
def test_a_wrong_float_is_not_taken_for_rounding(compare, flags):
    text = f"""\
define i1 @f(float %x) {{
  %slot = alloca float
  store float 3.0, ptr %slot
  %y = load float, ptr %slot
  %sum = fadd {flags} float %x, %y
  %huge = fcmp oeq float %sum, 0x4270000000000000
  ret i1 %huge
}}"""
    assert compare(text, ("float 3.0", "float 3.0078125"), may_round_otherwise=True).differences


def function(body):
    return "define i1 @f(i32 %a, i32 %b, float %x, float %y, float %z) {\n" + body.replace(" | ", "\n") + "\n}\n"


NEVER = "%c = icmp eq i32 %v, 123456789 | ret i1 %c"
CALLEE = "define internal i1 @g(i32 %v) {\n" + NEVER.replace(" | ", "\n") + "\n}\n"
REGROUPED = "%s = fadd fast float %x, %{} | %t = fadd fast float %s, %{} | %c = fcmp uno float %t, 0.0 | ret i1 %c"
LAWFUL = {
    "an uninitialised value gets another": (
        function(f"%s = alloca i32 | %v = load i32, ptr %s | {NEVER}"),
        function(f"%s = alloca i32 | store i32 9, ptr %s | %v = load i32, ptr %s | {NEVER}"),
    ),
    "a slot gets another address": [
        function(f"{more}%s = alloca i32 | %v = ptrtoint ptr %s to i32 | %c = icmp eq i32 %v, 1 | ret i1 %c")
        for more in ("%t = alloca i32 | ", "")
    ],
    "a constant is folded into a comparison": (
        function("%v = add i32 %a, 1 | %c = icmp eq i32 %v, 5 | ret i1 %c"),
        function("%c = icmp eq i32 %a, 4 | ret i1 %c"),
    ),
    "the sides of a comparison are swapped": [
        function(f"%c = icmp eq i32 {sides} | ret i1 %c") for sides in ("%a, %b", "%b, %a")
    ],
    "two calls change places": [
        function(f"call i1 @g(i32 %{one}) | call i1 @g(i32 %{other}) | ret i1 true") + CALLEE
        for one, other in ("ab", "ba")
    ],
    "a needless call goes": [
        function(f"{more}%c = call i1 @g(i32 %b) | ret i1 %c") + CALLEE for more in ("%n = call i1 @g(i32 %a) | ", "")
    ],
    "a difference is regrouped": [
        function(f"%k = shl i32 %b, 1 | %s = sub i32 %{one}, %k | %v = add i32 %s, %{other} | {NEVER}")
        for one, other in ("ab", "ba")
    ],
    "a loose sum is regrouped": [function(REGROUPED.format(*terms)) for terms in ("yz", "zy")],
}


@pytest.mark.parametrize("name", LAWFUL)
def test_a_lawful_change_to_a_value_raises_no_alarm(compare, name):
    report = compare(*LAWFUL[name], may_round_otherwise=True)
    assert (report.differences, report.compared > 0) == ((), True)


def test_an_open_value_hides_none_that_follow(compare):
    body = "%s = alloca i32 | %p = ptrtoint ptr %s to i32 | %odd = icmp eq i32 %p, 1 | store i32 {}, ptr %s"
    body += f" | %v = load i32, ptr %s | {NEVER}"
    (difference,) = compare(function(body.format(1)), function("%t = alloca i8 | " + body.format(2))).differences
    assert difference.what.startswith("%v")


def test_the_search_makes_a_target_equal_its_digest(compare):
    """So the fault shows in the result, though the change to the skeleton leaves no checkpoint."""
    body = """%seeded = add i32 %a, 40503 | %low = mul i32 %seeded, 1540483477 | %high = mul i32 %low, %low
      %first = load i32, ptr %p | %at = getelementptr i32, ptr %p, i32 1 | %second = load i32, ptr %at
      %one = icmp eq i32 %low, %first | %other = icmp eq i32 %high, %second | %both = and i1 %one, %other
      br i1 %both, label %yes, label %no | yes: | ret i1 true | no: | ret i1 false"""
    text = function(body).replace("i32 %b", "ptr %p")
    (difference,) = compare(text, ("%high = mul", "%high = add"), inputs=2000).differences
    assert "the result" in difference.what


def test_a_call_to_a_new_function_hides_no_checkpoint(compare):
    noted = PROMOTED.replace("  %sum =", "  call void @note()\n  %sum =") + "define internal void @note() { ret void }"
    assert compare(HASH, noted).differences == ()
    assert compare(HASH, noted, ("i32 77", "i32 0")).differences


SCATTER = """\
define void @f(i32 %a, i32 %b) {
  %array = alloca [4 x i32]
  %slot = alloca i32
  store i32 %a, ptr %slot
  %v = load i32, ptr %slot
  %i = and i32 %b, 3
  %at = getelementptr i32, ptr %array, i32 %i
  store i32 %v, ptr %at
  ret void
}
"""


def test_a_store_that_both_versions_have_is_a_checkpoint(compare):
    assert compare(SCATTER, ("store i32 %v", "store i32 %a")).differences == ()
    (difference,) = compare(SCATTER, ("store i32 %v", "store i32 %b")).differences
    assert "%v, which `f` stores on line 8" in difference.what


def test_two_stored_values_may_not_change_places(compare):
    both = "store i32 %{}, ptr %at\n  %next = getelementptr i32, ptr %at, i32 1\n  store i32 %{}, ptr %next"
    before, after = (SCATTER.replace("store i32 %v, ptr %at", both.format(*names)) for names in ("ab", "ba"))
    assert compare(before, after).differences


@pytest.mark.parametrize(
    "change",
    [("  store i32 %v, ptr %at\n", ""), ("ptr %1, i32 %i\n  store i32 %v", "ptr %2, i32 %i\n  store i32 %b")],
)
@pytest.mark.parametrize("length", [4, 8])
def test_a_store_that_is_gone_is_not_taken_for_another(compare, change, length):
    text = SCATTER.replace("%array", "%1").replace("  %slot =", f"  %2 = alloca [{length} x i32]\n  %slot =")
    report = compare(text, change)
    assert (report.differences, report.compared) == ((), 200)


TAGS = """
!0 = !{!"root"}
!1 = !{!"one", !0, i64 0}
!2 = !{!"other", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
"""
FIRST, SECOND = "store i32 1, ptr %s, !tbaa !3", "store i32 2, ptr %s, !tbaa !4"
READ_FIRST, READ_SECOND = (f"%v = load i32, ptr %s, !tbaa !{tag}" for tag in "34")


def punning(*accesses):
    later = "%t = alloca i32 | store i32 7, ptr %t | %w = load i32, ptr %t | %d = icmp eq i32 %w, 99"
    return function(" | ".join(["%s = alloca i32", *accesses, "%c = icmp eq i32 %v, 2", later, "ret i1 %c"])) + TAGS


def test_a_load_of_another_type_may_miss_a_store(compare):
    assert compare(punning(SECOND, FIRST, READ_SECOND), punning(SECOND, READ_SECOND, FIRST)).differences == ()


@pytest.mark.parametrize("start", [(FIRST,), (FIRST, "%old = load i32, ptr %s, !tbaa !3")])
def test_a_store_may_give_a_slot_a_new_type(compare, start):
    assert compare(punning(*start, SECOND, READ_SECOND), ("store i32 2", "store i32 3")).differences


def test_a_slot_of_two_types_hides_no_later_fault(compare):
    (difference,) = compare(punning(FIRST, SECOND, READ_FIRST), ("i32 7", "i32 8")).differences
    assert difference.what.startswith("%w")


CUT_OFF = """\
declare void @use(i32)
declare ptr @malloc(i64)
define void @f(i32 %a, i32 %b, ptr %p) {
  %heap = call ptr @malloc(i64 16)
  store ptr %p, ptr %heap
  call void @use(i32 %a)
  call void @use(i32 1)
  br label %again
again:
  %c = icmp eq i32 %b, 0
  br label %again
}
"""


@pytest.mark.parametrize("fault", [("store ptr %p", "store ptr null"), ("@use(i32 %a)", "@use(i32 %b)")])
def test_stores_and_calls_count_in_a_run_that_never_ends(compare, fault):
    assert compare(CUT_OFF, entries=("f",), inputs=5).differences == ()
    assert compare(CUT_OFF, fault, inputs=5).differences


POINTERS = """\
define i1 @f(ptr noalias %p, ptr noalias %q, ptr noalias %r) {
  %slot = alloca i32
  %same = icmp eq ptr %p, %q
  %is_slot = icmp eq ptr %slot, %q
  ret i1 %same
}
"""


def test_compared_pointers_must_agree_unless_they_point_to_a_slot(compare):
    assert compare(POINTERS, ("  %slot =", "  %more = alloca i64\n  %slot =")).differences == ()
    (difference,) = compare(POINTERS, ("ptr %p, %q", "ptr %r, %q")).differences
    assert "a hash of %p and %q, which `f` compares" in difference.what


def test_compared_pointers_may_both_move(compare):
    moved = "%a = getelementptr i8, ptr %p, i64 4\n  %b = getelementptr i8, ptr %q, i64 4\n  %same = icmp eq ptr %b, %a"
    assert compare(POINTERS, ("%same = icmp eq ptr %p, %q", moved)).differences == ()


def test_a_volatile_store_counts_though_it_is_overwritten(compare):
    text = "define void @f(ptr %p) {\n  store volatile i32 3, ptr %p\n  store volatile i32 0, ptr %p\n  ret void\n}"
    assert compare(text, ("i32 3", "i32 5")).differences


ABORTS = """\
@kept = global ptr null
declare void @END(i32)
declare void @enrol(ptr)
declare ptr @malloc(i64)
define void @f(ptr %shared, ptr noalias %own, i32 %v) {
  %heap = call ptr @malloc(i64 4)
  store i32 1, ptr %shared
  store i32 1, ptr %own
  store i32 1, ptr %heap
  %captured = call ptr @malloc(i64 4)
  store ptr %captured, ptr @kept
  store i32 1, ptr %captured
  %lent = call ptr @malloc(i64 4)
  call void @enrol(ptr %lent)
  store i32 1, ptr %lent
  call void @END(i32 %v)
  unreachable
}
"""


@pytest.mark.parametrize("callee", ["fatal", "exit"])
@pytest.mark.parametrize(
    ("pointer", "differs"), [("%shared", True), ("%captured", True), ("%lent", True), ("%own", False), ("%heap", False)]
)
def test_the_call_that_ends_a_run_sees_only_what_it_can_reach(compare, callee, pointer, differs):
    report = compare(ABORTS.replace("END", callee), (f"  store i32 1, ptr {pointer}\n", ""))
    assert bool(report.differences) == differs


@pytest.mark.parametrize(("attribute", "differs"), [("", True), ("noalias", False)])
def test_a_store_through_noalias_may_wait_past_the_call_that_ends_a_run(compare, attribute, differs):
    text = f"""\
@kept = global ptr null
declare void @abort()
declare ptr @malloc(i64)
define internal void @set(ptr {attribute} %p) {{ store i32 1, ptr %p  call void @abort()  unreachable }}
define void @f() {{ %h = call ptr @malloc(i64 4)  store ptr %h, ptr @kept  call void @set(ptr %h)  ret void }}"""
    assert bool(compare(text, ("store i32 1, ptr %p", "")).differences) == differs


LAST_CALL = """\
declare void @say(i32)
declare void @fatal()
declare void @__cxa_rethrow()
define void @f(i32 %a) {
  %b = mul i32 %a, 3
  call void @say(i32 7)
  br label %end
end:
  END
}
"""


@pytest.mark.parametrize(
    "end", ["br label %end", "call void @fatal()  unreachable", "call void @__cxa_rethrow()  ret void"]
)
@pytest.mark.parametrize("optimised", [(), [("mul i32 %a, 3", "shl i32 %a, 1")]])
@pytest.mark.parametrize("fault", [("i32 7", "i32 8"), ("  call void @say(i32 7)\n", "")])
def test_the_last_call_before_a_run_is_cut_off_counts(compare, end, optimised, fault):
    text = LAST_CALL.replace("END", end)
    assert compare(text, *optimised, entries=("f",), inputs=5).differences == ()
    assert compare(text, *optimised, fault, inputs=5).differences


def test_a_branch_on_an_address_excuses_no_crash_on_the_same_path(compare):
    text = """\
define i8 @f(ptr %p) {
  %slot = alloca i8
  %address = ptrtoint ptr %slot to i64
  %low = and i64 %address, 3
  %at = getelementptr i8, ptr %p, i64 %low
  %first = getelementptr i8, ptr %p, i64 1
  %v = load i8, ptr %p
  %is_first = icmp eq ptr %at, %first
  br i1 %is_first, label %one, label %other
one:
  br label %other
other:
  ret i8 %v
}"""
    assert compare(text, entries=("f",)).differences == ()
    (difference,) = compare(text, ("load i8, ptr %p", "load i8, ptr null")).differences
    assert difference.what == "how the run ends"


@pytest.mark.parametrize(
    "fault", [[("i32 %b, 1", "i32 %a, 1")], [("i32 %b, 1", "i32 %a, 1"), ("i32 %a, 0", "i32 %b, 0")]]
)
def test_the_members_of_a_phi_of_structs_count_though_no_result_shows_them(compare, fault):
    text = """\
define i32 @f(i32 %a, i32 %b) {
entry:
  %first = insertvalue { i32, i32 } poison, i32 %a, 0
  %both = insertvalue { i32, i32 } %first, i32 %b, 1
  br label %merge
merge:
  %pair = phi { i32, i32 } [ %both, %entry ]
  %second = extractvalue { i32, i32 } %pair, 1
  %other = extractvalue { i32, i32 } %pair, 0
  %sum = add i32 %second, %other
  %hidden = mul i32 %sum, 0
  ret i32 %hidden
}"""
    (difference,) = compare(text, *fault).differences
    assert difference.what.startswith("%second")


def test_a_wrong_value_counts_though_it_leads_to_another_number_of_allocations(compare):
    text = """\
declare ptr @malloc(i64)
define internal void @grow(i32 %count) {
  %is_empty = icmp eq i32 %count, 0
  br i1 %is_empty, label %done, label %more
more:
  %heap = call ptr @malloc(i64 4)
  br label %done
done:
  ret void
}
define void @f() { call void @grow(i32 1)  ret void }"""
    (difference,) = compare(text, ("(i32 1)", "(i32 0)")).differences
    assert difference.what.startswith("%count")


def test_a_call_that_will_return_may_go_if_unreachable_follows_it(compare):
    text = """\
declare void @wait() willreturn
define void @f(i1 %c) {
  br i1 %c, label %never, label %end
never:
  call void @wait()
  unreachable
end:
  ret void
}"""
    after = "define void @f(i1 %c) { ret void }"
    assert compare(text, after).differences == ()
    assert compare(text.replace(" willreturn", ""), after).differences


def test_a_wrong_input_counts_though_a_mask_hides_it(compare):
    text = """\
define internal i32 @is_odd(i32 %flags) { %bit = and i32 %flags, 1  ret i32 %bit }
define i32 @f() { %v = call i32 @is_odd(i32 6)  ret i32 %v }"""
    (difference,) = compare(text, ("i32 6", "i32 0")).differences
    assert "%flags, which `is_odd` uses" in difference.what


@pytest.mark.parametrize(
    "change",
    [("%a, %b", "%b, %a"), ("i32 %a, i32 %sum", "i32 0, i32 %sum"), ("<1 x i32> %v, i32", "<1 x i32> poison, i32")],
)
def test_an_optimiser_may_swap_operands_and_replace_what_is_not_used(compare, change):
    text = """\
define <1 x i32> @f(i32 %a, i32 %b, <1 x i32> %v) {
  %twice = shl i32 %a, 1
  %sum = add i32 %a, %b
  %is_zero = icmp eq i32 %a, 0
  %chosen = select i1 %is_zero, i32 %a, i32 %sum
  %full = insertelement <1 x i32> %v, i32 %chosen, i32 0
  ret <1 x i32> %full
}"""
    assert compare(text, change).differences == ()
