"""Whatever a target leaves unsaid is taken the cautious way."""

import re
from functools import cache

import pytest

from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.ir.reader import read_module

ASSURANCES = """
+plain_convention("spir_func")
+disjoint_spaces(1, 3)
+cast_keeps_object(0, 1)
+thread_private_space(5)
+constant_space(4)
+casts_to_flat(1)
+constant_data_space(0)
+barrier("wait")
+assembly_labels_are_local()
+is_cpu()
+describes_types()
+default_budget("result-registers", 8)
kernel(F) <= function(F, _) & (F == "launched")
in_place_attribute(F, "in-place") <= kernel(F)
"""
SHARED = """
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @show(ptr readonly captures(none)) nosync memory(argmem: read)
declare void @wait()
"""
INDEXED = "%at = getelementptr inbounds i32, ptr %s, i64 %i  %v = load i32, ptr %at"
BUILT = f"""define void @f(ptr noalias %out, i64 %i) {{
  %s = alloca [128 x i32]  {INDEXED}  store i32 %v, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 512, i1 0)  ret void }}"""


def called(body, space=0, convention="", callee="", caller=""):
    parameters = f"ptr addrspace({space}) %p, ptr addrspace(3) %q"
    return (
        f"define internal {convention} void @f({parameters}) {callee} {{ {body}  ret void }}\n"
        f"define void @g({parameters}) {caller} {{ call {convention} void @f({parameters})  ret void }}"
    )


def read_after(hazard, space):
    return called(f"{hazard}  %v = load i32, ptr addrspace({space}) %p", space)


# By relation: a program, and what its rewrite has only if the target gives the assurances.
PROMOTED = r"@f\((?!ptr[^,]* %p\b)"
PROGRAMS = {
    "plain_convention": (called("store i32 0, ptr %p", convention="spir_func"), PROMOTED),
    "disjoint_spaces": (read_after("store i32 0, ptr addrspace(3) %q", 1), PROMOTED),
    "cast_keeps_object": (called("%c = addrspacecast ptr %p to ptr addrspace(1)  store i32 0, ptr %p"), PROMOTED),
    "thread_private_space": (read_after("fence acquire", 5), PROMOTED),
    "constant_space": (read_after("store i32 0, ptr addrspace(3) %q", 4), PROMOTED),
    "barrier": (read_after("call void @wait() nounwind willreturn", 5), PROMOTED),
    "assembly_labels_are_local": (called('%v = load i32, ptr %p  call void asm "again:", ""()'), PROMOTED),
    "casts_to_flat": (
        "define i32 @f(ptr addrspace(1) %p, i64 %i) { %s = alloca [128 x i32]\n"
        f"call void @llvm.memcpy.p0.p1.i64(ptr %s, ptr addrspace(1) %p, i64 512, i1 0)  {INDEXED}  ret i32 %v }}",
        "addrspacecast",
    ),
    "constant_data_space": (
        "define i32 @f(i64 %i) { %s = alloca [128 x i32]\n"
        f"call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 512, i1 0)  {INDEXED}  ret i32 %v }}",
        "@__const",
    ),
    "in_place_attribute": (
        "define void @launched(ptr byval([128 x i32]) %p) { call void @show(ptr %p)  ret void }",
        '"in-place"',
    ),
    "is_cpu": (BUILT, "inbounds i32, ptr %out"),
    "travels_as_integer": (called("%v = load float, ptr %p"), r"@f\(float"),
    "unpassable_type": (called("%v = load i96, ptr %p"), r"@f\(i96"),
    "depends_on_features": (called("%v = load <2 x i32>, ptr %p", callee='"target-features"="+wide"'), r"@f\(<2"),
}
# Leaving these out is covered by the programs of another relation.
COVERED_BY = {"kernel": "is_cpu", "kernel_convention": "is_cpu", "describes_types": "travels_as_integer"}
NO_BEARING_ON_SAFETY = {
    *("architecture", "extends", "budget", "default_budget", "whole_program_budget", "byval_in_registers"),
    *("register_cost", "register_limit", "states_occupancy", "spare_registers", "tail_calls_cost_saves"),
    *("private_pointer_space", "widest_private_access"),
    *("bytewise_copies", "frame_unit", "indexes_in_memory", "selects_parameter_addresses"),
    *("cap_attribute", "register_file", "serialises_reads"),
}


@pytest.fixture(scope="module")
def ruleset(tmp_path_factory):
    @cache
    def of(text):
        path = tmp_path_factory.mktemp("target") / "own.dl.py"
        path.write_text(text)
        return load_ruleset("", path)

    return of


def rewritten(program, ruleset):
    return Pipeline(read_module(SHARED + program), ruleset).run().rounds[-1].module.text()


@pytest.mark.parametrize("relation", PROGRAMS)
def test_only_an_assurance_allows_the_change(ruleset, relation):
    program, change = PROGRAMS[relation]
    assert not re.search(change, rewritten(program, ruleset("")))
    assert re.search(change, rewritten(program, ruleset(ASSURANCES)))


def test_a_kernel_outweighs_the_word_that_this_is_a_cpu(ruleset):
    assert "alloca" in rewritten(BUILT + "\ndefine void @launched() { ret void }", ruleset(ASSURANCES))


def test_an_unusual_argument_may_cost_a_tail_call_its_jump(ruleset):
    module = read_module("define void @f(<2 x i16> %v, i64 %wide, i32 %word) { ret void }")
    silent, assured = (
        Pipeline(module, ruleset(text)).first_round().rounds[0].database().rows("may_pass_in_memory")
        for text in ("", ASSURANCES)
    )
    assert {("<2 x i16>",), ("i64",)} <= silent
    assert ("i32",) not in silent
    assert not assured


def test_every_open_relation_of_a_target_is_accounted_for(ruleset):
    relations = ruleset("").program.relations.values()
    asked = {each.name for each in relations if each.role == "open" and each.path.endswith("target.dl.py")}
    assert asked - NO_BEARING_ON_SAFETY == {*PROGRAMS, *COVERED_BY, "may_pass_in_memory"}
