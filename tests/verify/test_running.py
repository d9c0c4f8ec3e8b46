"""Lowered code computes what the module says, and the counts are those of what it executes."""

import subprocess

import pytest
from support import tool

from promote_dl.ir.errors import IRError
from promote_dl.verify.results import Accesses, Limits, Text
from promote_dl.verify.runner import Runner

SETUP = """\
target datalayout = "e-p5:32:32-i64:64-A5"
%pair = type { i8, ptr addrspace(5), i16 }
@numbers = constant { [2 x i16], float, ptr }
  { [2 x i16] [i16 3, i16 -2], float 1.5, ptr getelementptr (i8, ptr @text, i64 1) }
@text = constant [4 x i8] c"abc\\00"
@cell = global i32 10
declare i64 @strlen(ptr)
declare i32 @strcmp(ptr, ptr)
declare ptr @calloc(i64, i64)
declare ptr @realloc(ptr, i64)
declare float @__nv_rsqrtf(float)
declare i32 @llvm.nvvm.d2i.hi(double)
"""
UPDATE = "%old = atomicrmw {} ptr @cell, i32 {} monotonic | %v = load i32, ptr @cell"
KNOWN_RESULTS = [
    ("i32 8", "%p = getelementptr %pair, ptr null, i32 0, i32 2 | %v = ptrtoint ptr %p to i32"),
    ("i16 -2", "%v = load i16, ptr getelementptr (i16, ptr @numbers, i64 1)"),
    (
        "float 1.5",
        "%all = load { [2 x i16], float, ptr }, ptr @numbers | %v = extractvalue { [2 x i16], float, ptr } %all, 1",
    ),
    ("i64 2", "%p = load ptr, ptr getelementptr (i8, ptr @numbers, i64 8) | %v = call i64 @strlen(ptr %p)"),
    ("i1 true", "%c = call i32 @strcmp(ptr @text, ptr getelementptr (i8, ptr @text, i64 1)) | %v = icmp slt i32 %c, 0"),
    (
        "i32 7",
        "%s = alloca i32, addrspace(5) | %t = alloca ptr addrspace(5), addrspace(5) | store i32 7, ptr addrspace(5) %s"
        " | store ptr addrspace(5) %s, ptr addrspace(5) %t | %p = load ptr addrspace(5), ptr addrspace(5) %t"
        " | %g = addrspacecast ptr addrspace(5) %p to ptr | %v = load i32, ptr %g",
    ),
    (
        "i16 9",
        "%p = call ptr @calloc(i64 2, i64 1) | store i8 9, ptr %p | %q = call ptr @realloc(ptr %p, i64 64)"
        " | %v = load i16, ptr %q",
    ),
    ("float 0.5", "%v = call float @__nv_rsqrtf(float 4.0)"),
    ("i32 1072693248", "%v = call i32 @llvm.nvvm.d2i.hi(double 1.0)"),
    (
        "half 3.0",
        "%x = load float, ptr getelementptr (i8, ptr @numbers, i64 4) | %h = fptrunc float %x to half"
        " | %v = fadd half %h, %h",
    ),
    ("i128 3", "%x = load i32, ptr @cell | %w = zext i32 %x to i128 | %v = udiv i128 35, %w"),
    ("i32 4", "%r = cmpxchg ptr @cell, i32 10, i32 4 seq_cst seq_cst | %v = load i32, ptr @cell"),
    ("i32 10", "%r = cmpxchg ptr @cell, i32 9, i32 4 seq_cst seq_cst | %v = load i32, ptr @cell"),
    ("i32 -3", UPDATE.format("nand", 3)),
    ("i32 0", UPDATE.format("uinc_wrap", 10)),
    ("i32 6", UPDATE.format("udec_wrap", 6)),
    ("i32 9", UPDATE.format("udec_wrap", 10)),
    ("i32 10", UPDATE.format("usub_cond", 11)),
    ("i32 -1", UPDATE.format("min", -1)),
]


@pytest.mark.parametrize(("result", "body"), KNOWN_RESULTS)
def test_a_known_result(compare, result, body):
    type_, code = result.split()[0], body.replace(" | ", "\n")
    text = f"{SETUP}define {type_} @f() {{\n{code}\nret {type_} %v\n}}"
    report = compare(text, (f"ret {type_} %v", f"ret {result}"))
    assert (report.compared, report.differences) == (1, ())
    other = "1" if result == "i32 0" else "zeroinitializer"
    assert compare(text, (f"ret {type_} %v", f"ret {type_} {other}")).differences


KERNEL = """\
target triple = "nvptx64-nvidia-cuda"
declare void @use(ptr)
define ptx_kernel void @k(ptr byval([8 x i32]) align 4 %parameter, ptr %out) {
  %v = load i32, ptr %parameter
  store i32 %v, ptr %out
  ret void
}
"""
ESCAPES = ("  ret void", "  call void @use(ptr %parameter)\n  ret void")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ([], Accesses(0, 0)),
        ([ESCAPES], Accesses(loads=10, stores=20)),
        ([ESCAPES, ("align 4", 'align 4 readonly "nvvm.grid_constant"')], Accesses(0, 0)),
    ],
)
def test_a_kernels_parameter_is_private_only_if_it_has_to_be_copied(compare, changes, expected):
    text = KERNEL
    for change in changes:
        text = text.replace(*change)
    (entry,) = compare(text, inputs=10).entries
    assert (entry.compared, entry.before, entry.after) == (10, expected, expected)


def test_the_inputs_depend_on_the_original_and_the_seed_alone(compare, module):
    text = module.read_text()
    other = "define i32 @other(ptr %p) {\n%v = load i32, ptr %p\nret i32 %v\n}\n"
    padded = ("  ret void", "  store i32 %masked, ptr %low\n  ret void")
    plain, slower = (compare(text, *changes, entries=("entry",)).entries[0] for changes in ([], [padded]))
    among_others = compare(other + text, entries=("other", "entry")).entries[1]
    assert plain == among_others
    assert (plain.before, plain.dropped) == (slower.before, slower.dropped)
    assert slower.after == plain.after + Accesses(stores=plain.compared)
    assert plain != compare(text, entries=("entry",), seed=1).entries[0]


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ('target datalayout = "E"', 'target datalayout = "E"', "only little-endian"),
        ('target triple = "nvptx64"', 'target triple = "amdgcn"', "its target is 'amdgcn'"),
    ],
)
def test_a_module_that_cannot_be_run_is_refused(compare, before, after, message):
    with pytest.raises(IRError, match=message):
        compare(before, after)


def test_the_runner_outlives_its_child():
    invalid, valid = (Text("a.ll", f"define i32 @f() {{\nret i32 {each}\n}}") for each in ("%nowhere", "1"))
    with Runner() as runner:
        with pytest.raises(IRError, match="cannot run this module") as caught:
            runner.compare(invalid, valid, Limits(entries=("f",)))
        assert "Traceback" not in str(caught.value)
        assert runner.compare(valid, valid, Limits(entries=("f",))).compared == 1


def test_a_search_leaves_nothing_behind_for_the_next(compare):
    """Or a difference would not replay, and the search that confirms it would miss it."""
    steps = "".join(
        f"%at{n} = getelementptr i32, ptr %p, i32 {n}\n%v{n} = load i32, ptr %at{n}\n%w{n} = mul i32 %v{n}, %v{n}\n"
        f"%c{n} = icmp eq i32 %w{n}, {n * n * 9}\nbr i1 %c{n}, label %yes{n}, label %no{n}\n"
        f"yes{n}:\nstore i32 0, ptr %s\nbr label %no{n}\nno{n}:\n"
        for n in range(1, 13)
    )
    text = f"define internal void @shared(ptr %p) {{\n%s = alloca i32\n{steps}ret void\n}}\n"
    text += "".join(f"define void @{name}(ptr %p) {{\ncall void @shared(ptr %p)\nret void\n}}\n" for name in "ab")
    assert compare(text, entries=("a", "b")).entries[1] == compare(text, entries=("b",)).entries[0]


VARIADIC = """\
#include <stdarg.h>
struct wide { long a, b, c; };
__attribute__((noinline)) static long mixed(int count, ...) {
  va_list first, second;
  va_start(first, count);
  va_copy(second, first);
  long sum = va_arg(first, int);
  sum = sum * 10 + va_arg(first, double);
  sum = sum * 10 + va_arg(first, struct wide).c;
  sum = sum * 10 + *va_arg(first, char *);
  return sum * 10 + va_arg(second, int);
}
int vprintf(const char *, va_list);
static int logged(const char *format, ...) {
  va_list list;
  va_start(list, format);
  return vprintf(format, list);
}
long f(void) { return RESULT; }
"""


@pytest.fixture(params=["x86_64-linux-gnu", "aarch64-linux-gnu"])
def built(request):
    def build(result):
        command = [tool("clang-22"), "-target", request.param, "-O1", "-S", "-emit-llvm", f"-DRESULT={result}", "-xc"]
        return subprocess.check_output([*command, "-", "-o-"], input=VARIADIC, text=True)

    return build


def test_variable_arguments_count_where_they_leave_the_module(compare, built):
    assert compare(built("logged(0, 7)"), entries=("f",)).differences == ()
    assert compare(built("logged(0, 7)"), built("logged(0, 8)")).differences


def test_variable_arguments_arrive(compare, built):
    before = built(r'mixed(4, 1, 2.0, (struct wide){0, 0, 3}, "\4")')
    report = compare(before, built(12341))
    assert (report.compared, report.differences) == (1, ())
    assert compare(before, built(12342)).differences


ASSEMBLY = """\
define i32 @f(i32 %x) {
  %slot = alloca i32
  store i32 5, ptr %slot
  call void asm sideeffect "# a comment", ""()
  %id = call i32 asm sideeffect "cpuid", "={ax},0"(i32 7)
  call void asm sideeffect "clflush ($0)", "r,~{memory}"(ptr %slot)
  ret i32 %id
}
"""


@pytest.mark.parametrize(
    "change",
    [
        ("i32 7", "i32 8"),
        ("i32 5", "i32 6"),
        ("ret i32 %id", "ret i32 0"),
        ('sideeffect "# a comment"', '"# a comment"'),
    ],
)
def test_assembly_with_effects_is_an_external_call(compare, change):
    report = compare(ASSEMBLY, entries=("f",))
    assert (report.compared, report.differences) == (200, ())
    assert compare(ASSEMBLY, change).differences


PURE_ASSEMBLY = """\
define i32 @f(ptr noalias %p, ptr noalias %q) {
  %slot = alloca i32
  store i32 256, ptr %slot
  %a = call i32 asm "ld.global.nc.u32 $0, [$1];", "=r,l"(ptr %p) memory(none)
  %b = call i32 asm "movl $1, $0", "=r,*m"(ptr elementtype(i32) %slot) memory(read)
  %sum = add i32 %a, %b
  ret i32 %sum
}
"""


@pytest.mark.parametrize("change", [("(ptr %p)", "(ptr %q)"), ("i32 256", "i32 512")])
def test_the_result_of_assembly_depends_on_its_pointers(compare, change):
    assert compare(PURE_ASSEMBLY, change).differences


@pytest.mark.parametrize("operand", ["ptr %slot", "i64 %address"])
def test_a_pure_call_gives_both_versions_one_answer_for_a_slot(compare, operand):
    text = f"""\
define i64 @f() {{
  %slot = alloca i32
  %address = ptrtoint ptr %slot to i64
  %local = call i64 asm "cvta.to.local.u64 $0, $1;", "=l,l"({operand}) memory(none)
  ret i64 %local
}}"""
    for seed in range(5):
        report = compare(text, ("  %slot =", "  %more = alloca i64\n  %slot ="), seed=seed)
        assert (report.differences, report.compared) == ((), 200)


def test_a_late_argument_of_an_external_call_counts(compare):
    call = f"call void (...) @log({'i32 0, ' * 32}i32 3)"
    text = f"declare void @log(...)\ndefine void @f() {{\n  {call}\n  call void (...) @log(i32 0)\n  ret void\n}}"
    (difference,) = compare(text, ("i32 3", "i32 5")).differences
    assert difference.what == "argument 32 of external call number 1"


def test_an_external_call_may_get_another_slot_but_not_null(compare):
    text = (
        "declare void @use(ptr)\ndefine void @f() { %a = alloca i8  %b = alloca i8  call void @use(ptr %a)  ret void }"
    )
    assert compare(text, ("(ptr %a)", "(ptr %b)")).differences == ()
    assert compare(text, ("(ptr %a)", "(ptr null)")).differences


def test_a_number_that_looks_like_a_slots_address_stays_a_number(compare):
    text = """\
declare i32 @scramble(i32) memory(none)
define i32 @f() { %slot = alloca [4096 x i8]  %v = call i32 @scramble(i32 u0x80080010)  ret i32 %v }"""
    assert compare(text, ("%slot =", "%more = alloca i8  %slot =")).differences == ()


@pytest.mark.parametrize(("result", "differs"), [("%heap", True), ("null", False)])
def test_an_allocation_counts_only_if_something_can_reach_it(compare, result, differs):
    text = f"""\
declare ptr @malloc(i64)
define ptr @f() {{ %heap = call ptr @malloc(i64 4)  store i32 1, ptr %heap  ret ptr {result} }}"""
    assert bool(compare(text, ("store i32 1, ptr %heap", "")).differences) == differs
