"""The rows that the rules derive grow in step with the function. What is too large is one object's refusal."""

import pytest

from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.ir.reader import read_module

HEADER = """
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @show(ptr readonly captures(none)) nounwind willreturn nosync memory(argmem: read)
define internal ptr @either(ptr %a, ptr %b, i1 %c) {
  %p = select i1 %c, ptr %a, ptr %b
  ret ptr %p
}
"""


def memcpy(to, source):
    return f"call void @llvm.memcpy.p0.p0.i64(ptr align 4 {to}, ptr align 4 {source}, i64 512, i1 false)"


def slots(count):
    return [f"%s{n} = alloca [128 x i32], align 4" for n in range(count)]


def chain(link):
    def lines(count):
        links = [f"%p{n} = " + link.format(f"%s{n}", f"%p{n - 1}" if n else "%s0") for n in range(count)]
        return [*slots(count), *links, f"store i32 0, ptr %p{count - 1}"]

    return lines


SHAPES = {
    "selects": chain("select i1 %c, ptr {}, ptr {}"),
    "calls": chain("call ptr @either(ptr {}, ptr {}, i1 %c)"),
    "copies-in": lambda count: [*slots(1), *[memcpy("%s0", "%p"), "call void @show(ptr %s0)"] * count],
    "copies-out": lambda count: [*slots(1), *[memcpy("%p", "%s0")] * count],
    "long-lived-copies": lambda count: [
        *slots(count),
        *(memcpy(f"%s{n}", "%p") for n in range(count)),
        *(f"call void @show(ptr %s{n})" for n in range(count)),
    ],
}


def first_round(lines):
    body = "\n".join(["%small = alloca i32", *lines])
    module = read_module(f"{HEADER}define void @f(ptr noalias %p, i1 %c) {{\n{body}\nret void\n}}")
    pipeline = Pipeline(module, load_ruleset("", "x86_64"), budgets={"walk-steps": 1000})
    return pipeline.first_round().rounds[0].database()


def largest_relation(database):
    return max(len(database.rows(name)) for name in load_ruleset("", "x86_64").program.relations)


@pytest.mark.parametrize("shape", SHAPES)
def test_twice_the_function_takes_twice_the_rows(shape):
    small, large = (first_round(SHAPES[shape](count)) for count in (128, 256))
    assert largest_relation(large) < 2.2 * largest_relation(small)
    assert len(large.rows("freed")) >= 1


def test_a_pointer_with_too_many_origins_keeps_its_slots_and_says_why():
    database = first_round(SHAPES["selects"](65))
    reasons = {slot for slot, reason, _ in database.rows("unanalysable") if reason == "merged-pointer"}
    assert len(reasons) == 65
