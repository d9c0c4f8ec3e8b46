"""A wrong change raises an alarm, and its nearest lawful neighbour does not."""

import pytest

AMDGPU = """\
target triple = "amdgcn-amd-amdhsa"
target datalayout = "e-p3:32:32-p5:32:32-i64:64-A5-G1"
@tile = internal addrspace(3) global [4 x i32] poison
declare void @llvm.amdgcn.s.barrier() convergent
declare i32 @llvm.amdgcn.readlane.i32(i32, i32) convergent memory(none)
"""
CPU = """\
target triple = "x86_64-unknown-linux-gnu"
@table = private unnamed_addr constant [2 x i32] [i32 5, i32 7]
@callbacks = constant [2 x ptr] [ptr @twice, ptr @negated]
@counter = global i32 0
declare void @consume(ptr)
declare void @opaque()
declare i32 @puts(ptr)
declare ptr @malloc(i64)
declare float @sinf(float)
define internal i32 @twice(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}
define internal i32 @negated(i32 %x) {
  %y = sub i32 0, %x
  ret i32 %y
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
"""


def kernel(body):
    parameters = "ptr addrspace(1) %out, i32 %x"
    return f"{AMDGPU}define amdgpu_kernel void @f({parameters}) {{\n{lines(body)}\nret void\n}}\n"


def function(signature, body):
    return f"{CPU}define {signature} {{\n{lines(body)}\n}}\n"


def lines(body):
    return "\n".join(each.strip() for each in body.split(" | "))


def both(signature, before, after):
    return function(signature, before), function(signature, after)


BARRIER = "call void @llvm.amdgcn.s.barrier()"
READ, WRITE = "%v = load i32, ptr addrspace(3) @tile", "store i32 %x, ptr addrspace(3) @tile"
OUTPUT = "store i32 %v, ptr addrspace(1) %out"
LANE = "%v = call i32 @llvm.amdgcn.readlane.i32"
LOAD_THEN_STORE = "%v = load i32, ptr %p{} | store float 1.0, ptr %q{} | ret i32 %v"
STORE_THEN_LOAD = "store float 1.0, ptr %q{1} | %v = load i32, ptr %p{0} | ret i32 %v"
TAGS = ", !tbaa !3", ", !tbaa !4"
PAIR = "%s = alloca {i8, i32} | store i8 1, ptr %s | %b = getelementptr i8, ptr %s, i64 4 | store i32 %x, ptr %b"
COPY_OUT = f"{PAIR} | call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %s, i64 8, i1 false) | ret void"
STORE_OUT = "store i32 -255, ptr %p | %b = getelementptr i8, ptr %p, i64 4 | store i32 {}, ptr %b | ret void"
TWO = "%s = alloca [2 x i32] | store [2 x i32] [i32 5, i32 7], ptr %s"
INDEXED = "%at = getelementptr inbounds [2 x i32], ptr {}, i64 0, i64 %i | %v = load i32, ptr %at | ret i32 %v"
SELECTED = "%first = icmp eq i64 %i, 0 | %v = select i1 %first, i32 {}, i32 {} | ret i32 %v"
CALLBACK = "%at = getelementptr ptr, ptr @callbacks, i64 %i | %g = load ptr, ptr %at | %v = call i32 %g(i32 {})"
SUM = "%ab = fadd {0} float %a, %b | %v = fadd {0} float %ab, %c | ret float %v"
REGROUPED = "%bc = fadd float %b, %c | %v = fadd float %a, %bc | ret float %v"
WIDENED = "%y = add {} i8 %x, 100 | %v = sext i8 %y to i32 | ret i32 %v"
WIDE = "%y = sext i8 %x to i32 | %v = add i32 %y, 100 | ret i32 %v"
EARLY = "%v = load i32, ptr %p | %w = select i1 %c, i32 %v, i32 0 | ret i32 %w"
LATE = "br i1 %c, label %yes, label %no | yes: | %v = load i32, ptr %p | ret i32 %v | no: | ret i32 0"


def guarded(body, attribute):
    caller = "%s = alloca i32 | store i32 1, ptr %s | %p = getelementptr i32, ptr %s, i64 %i"
    caller += " | %v = call i32 @g(ptr %p, i1 %c) | ret i32 %v"
    callee = f"define internal i32 @g(ptr {attribute} %p, i1 %c) {{\n{lines(body)}\n}}\n"
    return function("i32 @f(i64 %i, i1 %c)", caller) + callee


WRONG = {
    "a load crosses a barrier": (
        (kernel(f"{BARRIER} | {READ} | {OUTPUT}"), kernel(f"{READ} | {BARRIER} | {OUTPUT}")),
        "byte 0 behind %out, after barrier",
    ),
    "a store crosses a barrier": ((kernel(f"{WRITE} | {BARRIER}"), kernel(f"{BARRIER} | {WRITE}")), "byte 0 of @tile"),
    "a barrier is lost": ((kernel(BARRIER), kernel("")), "external call number 1"),
    "another lane is read": (
        (kernel(f"{LANE}(i32 %x, i32 0) | {OUTPUT}"), kernel(f"{LANE}(i32 %x, i32 1) | {OUTPUT}")),
        "behind %out",
    ),
    "an atomic changes": (
        [kernel(f"%v = atomicrmw {each} ptr addrspace(1) %out, i32 %x monotonic") for each in ("umax", "max")],
        "behind %out",
    ),
    "a private null is taken for zero": (
        (
            kernel(
                "%p = addrspacecast ptr null to ptr addrspace(5) | store ptr addrspace(5) %p, ptr addrspace(1) %out"
            ),
            kernel("store ptr addrspace(5) null, ptr addrspace(1) %out"),
        ),
        "behind %out",
    ),
    "parameters alias": (
        both("i32 @f(ptr %p, ptr %q)", LOAD_THEN_STORE.format("", ""), STORE_THEN_LOAD.format("", "")),
        "the result",
    ),
    "a field beside padding is wrong": (
        both("void @f(ptr %p, i32 %x)", COPY_OUT, STORE_OUT.format(2)),
        "byte 4 behind %p",
    ),
    "selects are swapped": (
        both("i32 @f(i64 %i)", f"{TWO} | {INDEXED.format('%s')}", SELECTED.format(7, 5)),
        "the result",
    ),
    "a constant changes": (
        (text := function("i32 @f(i64 %i)", INDEXED.format("@table")), text.replace("i32 7", "i32 8")),
        "the result",
    ),
    "a callback gets another argument": (
        both("i32 @f(i64 %i)", CALLBACK.format(1) + " | ret i32 %v", CALLBACK.format(2) + " | ret i32 %v"),
        "the result",
    ),
    "an external sees other bytes": (
        [
            function("void @f()", f"%s = alloca i32 | store i32 {n}, ptr %s | call void @consume(ptr %s) | ret void")
            for n in (1, 2)
        ],
        "argument 0 of external call number 1",
    ),
    "what an external wrote is lost": (
        both(
            "i32 @f()",
            (text := "%s = alloca i32 | store i32 9, ptr %s | call void @consume(ptr %s)")
            + " | %v = load i32, ptr %s | ret i32 %v",
            text + " | ret i32 9",
        ),
        "the result",
    ),
    "a store crosses an unknown call": (
        both(
            "void @f()",
            "store i32 1, ptr @counter | call void @opaque() | ret void",
            "call void @opaque() | store i32 1, ptr @counter | ret void",
        ),
        "byte 0 of @counter",
    ),
    "the heap differs": (
        [function("ptr @f()", f"%p = call ptr @malloc(i64 4) | store i32 {n}, ptr %p | ret ptr %p") for n in (1, 2)],
        "allocation number 1",
    ),
    "memory behind a loaded pointer differs": (
        [function("void @f(ptr %p)", f"%q = load ptr, ptr %p | store i8 {n}, ptr %q | ret void") for n in (1, 2)],
        "byte 0 behind the pointer in byte 0 behind %p",
    ),
    "a callee writes the caller's byval": (
        (
            function("void @f(ptr byval(i32) %p)", "store i32 77, ptr %p | ret void"),
            function("void @f(ptr %p)", "store i32 77, ptr %p | ret void"),
        ),
        "behind %p",
    ),
    "a load is speculated out of its slot": ((guarded(LATE, ""), guarded(EARLY, "")), "how the run ends"),
    "the rewrite loops": (both("void @f()", "ret void", "br label %l | l: | br label %l"), "how the run ends"),
    "an access claims too much alignment": (
        [
            function("void @f()", f"%s = alloca i64, align 4 | store i64 0, ptr %s, align {n} | ret void")
            for n in (4, 8)
        ],
        "an access to a slot",
    ),
    "an exact sum is regrouped": (
        both("float @f(float %a, float %b, float %c)", SUM.format(""), REGROUPED),
        "the result",
    ),
    "a loose sum loses a term": (
        both("float @f(float %a, float %b, float %c)", SUM.format("fast"), "%v = fadd float %a, %b | ret float %v"),
        "the result",
    ),
    "a sum that may wrap is widened": (both("i32 @f(i8 %x)", WIDENED.format(""), WIDE), "the result"),
    "one value in four billion differs": (
        both("i1 @f(i32 %x)", "%c = icmp eq i32 %x, 123456789 | ret i1 %c", "ret i1 false"),
        "the result",
    ),
}

LAWFUL = {
    "a private load crosses a barrier": [
        kernel(f"%s = alloca i32, addrspace(5) | store i32 %x, ptr addrspace(5) %s | {order} | {OUTPUT}")
        for load in ["%v = load i32, ptr addrspace(5) %s"]
        for order in (f"{BARRIER} | {load}", f"{load} | {BARRIER}")
    ],
    "noalias parameters": both(
        "i32 @f(ptr noalias %p, ptr %q)", LOAD_THEN_STORE.format("", ""), STORE_THEN_LOAD.format("", "")
    ),
    "parameters of other types": both(
        "i32 @f(ptr %p, ptr %q)", LOAD_THEN_STORE.format(*TAGS), STORE_THEN_LOAD.format(*TAGS)
    ),
    "padding differs": both("void @f(ptr %p, i32 %x)", COPY_OUT, STORE_OUT.format("%x")),
    "an indexed slot becomes selects": both("i32 @f(i64 %i)", f"{TWO} | {INDEXED.format('%s')}", SELECTED.format(5, 7)),
    "a slot becomes a constant": both("i32 @f(i64 %i)", f"{TWO} | {INDEXED.format('%s')}", INDEXED.format("@table")),
    "a slot is split around its array": both(
        "i32 @f(i64 %i)",
        "%s = alloca [4 x i32] | store [4 x i32] [i32 5, i32 7, i32 1, i32 2], ptr %s | " + INDEXED.format("%s"),
        f"{TWO.replace('%s', '%s.rest')} | {INDEXED.format('%s.rest')}",
    ),
    "an external gets a constant for a slot": both(
        "void @f()", f"{TWO} | call i32 @puts(ptr %s) | ret void", "call i32 @puts(ptr @table) | ret void"
    ),
    "a slot's address escapes": both(
        "void @f(ptr %p)",
        "%other = alloca i64 | %s = alloca i32 | store ptr %s, ptr %p | ret void",
        "%s = alloca i32, align 16 | store ptr %s, ptr %p | ret void",
    ),
    "an alignment is spelled out that was too high already": both(
        "void @f()",
        "%s = alloca [3 x i32], align 8 | %p = getelementptr i8, ptr %s, i64 2 | store i32 0, ptr %p | ret void",
        "%s = alloca [3 x i32], align 8 | %p = getelementptr i8, ptr %s, i64 2 | store i32 0, ptr %p, align 4"
        " | ret void",
    ),
    "a function's address is stored": both(
        "void @f(ptr %p)",
        "store ptr @negated, ptr %p | store ptr @twice, ptr %p | ret void",
        "store ptr @twice, ptr %p | ret void",
    ),
    "a parameter is read in place": (
        function("i32 @f(ptr byval(i32) %p)", "%v = load i32, ptr %p | ret i32 %v"),
        function("i32 @f(ptr addrspace(4) byref(i32) %p)", "%v = load i32, ptr addrspace(4) %p | ret i32 %v"),
    ),
    "a copy of a pointer is skipped": both(
        "i32 @f(ptr %p)",
        "%s = alloca ptr | call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 8, i1 false) | %q = load ptr, ptr %s"
        " | %v = load i32, ptr %q | ret i32 %v",
        "%q = load ptr, ptr %p | %v = load i32, ptr %q | ret i32 %v",
    ),
    "a dereferenceable load is speculated": [guarded(each, "dereferenceable(4)") for each in (LATE, EARLY)],
    "a loose sum is regrouped": both("float @f(float %a, float %b, float %c)", SUM.format("reassoc"), REGROUPED),
    "a sum that cannot wrap is widened": both("i32 @f(i8 %x)", WIDENED.format("nsw"), WIDE),
    "poison gets a value": both("<2 x i32> @f()", "ret <2 x i32> <i32 1, i32 poison>", "ret <2 x i32> <i32 1, i32 2>"),
    "a NaN has other bits": both(
        "float @f()", "%v = fdiv float 0.0, 0.0 | ret float %v", "ret float 0x7FF8100000000000"
    ),
    "a library call becomes an intrinsic": [
        function("float @f(float %x)", f"%v = call float @{name}(float %x) | ret float %v")
        for name in ("sinf", "llvm.sin.f32")
    ],
}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_change_is_found(compare, name):
    texts, where = WRONG[name]
    (difference,) = compare(*texts, inputs=2000, may_round_otherwise=True).differences
    assert difference.entry == "f"
    assert where in difference.what


@pytest.mark.parametrize("name", LAWFUL)
def test_a_lawful_change_raises_no_alarm(compare, name):
    report = compare(*LAWFUL[name], inputs=2000, may_round_otherwise=True)
    assert report.differences == ()
    assert report.compared > 0


def test_the_rewrite_itself_may_not_round_otherwise(compare):
    assert compare(*LAWFUL["a loose sum is regrouped"]).differences


def test_an_internal_function_is_no_entry_even_if_it_keeps_its_type(compare):
    """Here its parameter has come to point into a smaller slot."""
    callee = (
        "define internal i32 @g(ptr %p) {\n%at = getelementptr i8, ptr %p, i64 4\n%v = load i32, ptr %at\nret i32 %v\n}"
    )
    before = function("i32 @f()", f"{TWO} | %v = call i32 @g(ptr %s) | ret i32 %v") + callee
    smaller = "%s = alloca i32\nstore i32 7, ptr %s"
    report = compare(before, (lines(TWO), smaller), ("ptr %p, i64 4", "ptr %p, i64 0"))
    assert [each.name for each in report.entries] == ["f"]
    assert (report.compared, report.differences) == (1, ())


@pytest.mark.parametrize(
    ("reason", "body"),
    [
        ("unsupported", "%v = va_arg ptr @counter, i32 | ret void"),
        ("threw", "call void @__cxa_throw(ptr null, ptr null, ptr null) | unreachable"),
        ("trapped", "%z = load i32, ptr @counter | %v = udiv i32 1, %z | ret void"),
        ("trapped", "store i32 1, ptr @table | ret void"),
        ("left-object", "store i32 1, ptr inttoptr (i64 140737488355328 to ptr) | ret void"),
        ("too-long", "br label %l | l: | br label %l"),
        ("too-large", "call void @f() | ret void"),
        ("too-large", "%s = alloca i8, i64 -1 | ret void"),
    ],
)
def test_what_cannot_be_run_is_counted(compare, reason, body):
    before, after = (text + "declare void @__cxa_throw(ptr, ptr, ptr)" for text in both("void @f()", body, "ret void"))
    report = compare(before, after)
    assert (report.differences, report.compared, list(report.entries[0].dropped)) == ((), 0, [reason])


def test_an_entry_has_no_variable_arguments_to_read(compare):
    body = "%v = alloca [32 x i8] | call void @llvm.va_start.p0(ptr %v) | ret void"
    assert list(compare(*both("void @f(...)", body, "ret void")).entries[0].dropped) == ["unsupported"]


def test_no_external_function_is_really_called(compare, tmp_path):
    path = str(tmp_path / "made").encode()
    text = f'@path = constant [{len(path) + 1} x i8] c"{path.decode()}\\00"\ndeclare i32 @mkdir(ptr, i32)\n'
    text += "define i32 @f() {\n%v = call i32 @mkdir(ptr @path, i32 448)\nret i32 %v\n}"
    assert compare(text, entries=("f",)).compared > 0
    assert not (tmp_path / "made").exists()


def test_a_kernel_that_the_other_version_lacks_is_named(compare):
    report = compare(kernel(""), ("@f(", "@g("))
    assert (report.unmatched, report.entries) == (("f",), ())


@pytest.mark.parametrize("last", range(1, 7))
def test_a_signalling_nan_keeps_its_bits_among_many_results(compare, last):
    floats = f"{{ {', '.join(['float'] * (last + 1))} }}"
    callee = f"define internal {floats} @g(float %v) {{\n%r = insertvalue {floats} zeroinitializer, float %v, {last}\n"
    callee += f"ret {floats} %r\n}}\n"
    start = "%low = and i32 %x, 255 | %bits = or i32 %low, 2139095041 | %nan = bitcast i32 %bits to float"
    returned = f"%r = call {floats} @g(float %nan) | %v = extractvalue {floats} %r, {last}"
    returned += " | %back = bitcast float %v to i32"
    before = kernel(f"{start} | store i32 %bits, ptr addrspace(1) %out")
    report = compare(before, kernel(f"{start} | {returned} | store i32 %back, ptr addrspace(1) %out") + callee)
    assert report.compared
    assert not report.differences
