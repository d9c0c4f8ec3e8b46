"""Each input relation of the schema, on a module that is small enough to list its rows by hand.

A number is shown as the name of the value or block that it stands for, or else as its instruction's opcode.
"""

from collections import defaultdict
from functools import cache
from itertools import chain, count

import pytest

from fuzz.cases import all_cases
from promote_dl.driver.evaluator import fact_limits
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.engine.parse import read_rule_file
from promote_dl.explain.entities import NUMBERED_KINDS, ir_name
from promote_dl.facts.lowering import SCHEMAS, Lowering
from promote_dl.ir.reader import read_module

INPUTS = {relation.name: relation for relation in read_rule_file(SCHEMAS[0]).relations}
LIMITS = fact_limits(load_ruleset("").program, {})
FROM_THE_DRIVER = {"budget_option", "out_of_rounds", "whole_program", "strict_arrays", "left_in_memory"}
IN_TEST_ESTIMATES = {"block_frequency", "registers_at_call", "registers_needed", "unlikely_block"}
IN_UNROLLING_CASES = {
    "foldable",
    "folds_with_loop",
    "folds_with_contents",
    "counted_loop",
    "inner_loop",
    "loop_property",
}

HEADERS = """
@table = global ptr @f
declare void @llvm.trap() nounwind memory(inaccessiblemem: write)
define internal fastcc { i32, float } @f(i8 %n, ptr byval(i64) align 4 %p) memory(none) #0 {
  ret { i32, float } zeroinitializer
}
declare dso_local void @g(ptr addrspace(1) captures(none) dereferenceable(12) %q, ...) memory(argmem: read)
attributes #0 = { "target-cpu"="k8" "target-features"="+mmx,-sse" }
!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1}
!0 = !{ptr @f, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
"""

CONTROL_FLOW = """
declare void @g()
define void @f(i1 %c) personality ptr @g {
entry:
  br label %loop
loop:
  %sum = add i32 1, 2
  switch i1 %c, label %loop [ i1 true, label %call ], !llvm.loop !0
call:
  invoke void @g() to label %done unwind label %handler
done:
  ret void
handler:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
"""

POINTERS = """
@fixed = internal constant i16 7, align 2
define ptr @f(ptr %p, i64 %n, i1 %c) {
  %x = alloca i32, i64 3, align 8
  %y = alloca inalloca i8, i64 %n
  %field = getelementptr { i32, i32 }, ptr %p, i64 1, i32 1
  %cast = addrspacecast ptr %field to ptr addrspace(3)
  %element = getelementptr i8, ptr %x, i64 %n
  %chosen = select i1 %c, ptr %field, ptr null
  %loaded = load ptr, ptr @fixed
  %null = icmp eq ptr addrspace(3) null, %cast
  %less = icmp ult ptr %p, %x
  %address = ptrtoint ptr %element to i64
  store ptr @f, ptr %y
  ret ptr %field
}
"""

ACCESSES = """
target datalayout = "e-i64:64-ni:7"
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
define void @f(ptr %p, ptr %q, i64 %n, ptr addrspace(7) %fat) {
  %r = getelementptr i8, ptr %p, i64 16
  %pair = load { i1, <2 x float> }, ptr %r, align 4
  store i32 0, ptr %q, !tbaa !2
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %r, ptr %q, i64 5, i1 false)
  call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 3, i1 false)
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)
  %device = load volatile i8, ptr %p
  %old = atomicrmw add ptr %q, i32 1 release
  fence acquire
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!1, !1, i64 0}
"""

CALLS = """
declare float @pure(float) nounwind willreturn memory(none)
declare void @llvm.lifetime.end.p0(ptr)
declare ptr @g()
define { i8, ptr } @f(i8 %n, ptr %p) {
  %idle = call float @pure(float 1.0)
  call void @llvm.lifetime.end.p0(ptr %p)
  %bundled = call fastcc ptr @g() cold [ "deopt"() ]
  %r = getelementptr i8, ptr %p, i64 -4
  %again = call { i8, ptr } @f(i8 0, ptr %r)
  %back = extractvalue { i8, ptr } %again, 1
  ret { i8, ptr } %again
}
"""

TABLES = """
@inner = constant [2 x i32] [i32 -8, i32 3]
@outer = constant ptr getelementptr (i8, ptr @inner, i64 4)
define void @f() {
  %x = alloca [8 x i32]
  store ptr @outer, ptr %x
  %index = load i32, ptr %x
  %from = getelementptr i8, ptr %x, i64 4
  %element = getelementptr [2 x i32], ptr %from, i64 1, i32 %index
  ret void
}
"""

TAIL_CALLS = """
define i8 @f() {
  %first = tail call i8 @g()
  %last = tail call i8 @g()
  ret i8 %last
}
define i8 @g() {
  %must = musttail call i8 @f()
  ret i8 %must
}
"""

UNADDRESSED_VALUES = """
define void @f(i1 %c, i8 %a, i8 %b, i8 %i, i8 %j) {
  %one = select i1 %c, i8 %a, i8 %b
  %used.again = select i1 %c, i8 %i, i8 %j
  %put = insertelement <2 x i8> poison, i8 %one, i8 %i
  %got = extractelement <2 x i8> %put, i8 %j
  %constant = extractelement <2 x i8> %put, i8 1
  ret void
}
"""

CLONES = "".join(f"define void @{name}() {{\n  ret void\n}}\n" for name in ("f", "f.promoted", "f.promoted.2", "f.2"))

UNKNOWN = "define void @f() {\n  %new = frobnicate i32 1\n  ret void\n}\n"

F = 'memory(none) "target-cpu"="k8" "target-features"="+mmx,-sse"'
G = "memory(argmem: read)"
TRAP = "nounwind memory(inaccessiblemem: write)"
P = "byval(i64) align 4"
Q = "captures(none) dereferenceable(12)"

VARIABLE_POINTERS = """
%struct.path = type { float, [3 x i32] }
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @take(ptr)
define ptr @f(ptr %p, i64 %n, i1 %c) {
entry:
  %s = alloca %struct.path
  %words = alloca [5 x i32]
  %i = and i64 %n, 1
  %element = getelementptr inbounds %struct.path, ptr %s, i64 0, i32 1, i64 %i
  %before = getelementptr i8, ptr %element, i64 -4
  %either = select i1 %c, ptr %before, ptr %p
  %lane = getelementptr <8 x i1>, ptr %p, i64 0, i64 %i
  %below = icmp ult ptr %either, %s
  %length = shl nuw nsw i64 %i, 2
  call void @llvm.memmove.p0.p0.i64(ptr %s, ptr %p, i64 %length, i1 false)
  call void @take(ptr dereferenceable(16) %s)
  ret ptr %before
}
"""

COPIES = """
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.lifetime.end.p0(ptr)
define void @f(ptr %p, ptr addrspace(5) %own, i32 %i) {
  %pair = alloca [2 x i32]
  %table = alloca i32
  %high = getelementptr i8, ptr %pair, i64 4
  %next = getelementptr i8, ptr %p, i64 12
  %first = getelementptr i8, ptr %p, i64 8
  %y = load i32, ptr %next, !noalias.addrspace !0
  %x = load i32, ptr %first
  store i32 %x, ptr %pair
  store i32 %y, ptr %high
  store i16 7, ptr %table
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %pair, i64 8, i1 false), !tbaa.struct !{}
  call void @llvm.lifetime.end.p0(ptr %pair)
  %wraps = getelementptr i32, ptr addrspace(5) %own, i32 %i
  %stays = getelementptr inbounds i32, ptr addrspace(5) %own, i32 %i
  ret void
}
!0 = !{i32 5, i32 6}
"""

NUMBERS = """
define void @f() "sizes"="1,256" {
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{ptr @f, !"maxnreg", i32 32}
"""

EXPECTED = {
    NUMBERS: {
        "annotation_value": {("f", "maxnreg", 32)},
        "attribute_number": {('"sizes"="1,256"', '"sizes"', 0, 1), ('"sizes"="1,256"', '"sizes"', 1, 256)},
    },
    VARIABLE_POINTERS: {
        "pointer_step": {
            ("%element", "%s", 4, 8, 4),
            ("%either", "%element", -4, -4, 0),
            ("%either", "%p", 0, 0, 0),
            ("%lane", "%p", 0, 0, 0),
        },
        "unknown_step": {("%lane",)},
        "subscript": {("%element", "%s", 4)},
        "inbounds": {("%element",)},
        "forms_address": {("%element", 0), ("%element", -4)},
        "argument_extent": {("call", 0, 16)},
        "scalar_array": {("%words", 5, "i32")},
        "array_member": {("%s", 4, 16)},
        "compares": {("%below", "%either", 0, "unsigned"), ("%below", "%s", 0, "unsigned")},
        "unsized_access": {("call", "%s", 0, "writes"), ("call", "%p", 0, "reads")},
        "unsized_alignment": {("call", "%s", 0, 1), ("call", "%p", 0, 1)},
        "copy_length": {("call", 4, 4)},
        "memmove": {("call",)},
        "returns_pointer": {("f", "%element", -4)},
        "largest_object": {(1 << 24,)},
    },
    COPIES: {
        "piecewise_copy": {("store", "%y", "%pair", 0, "%p", 8, 8)},
        "copied_piece": {("store", "%x", "%pair", "%p", 8), ("store", "%y", "%pair", "%p", 8)},
        "typed_copy": {("call",)},
        "writes_constant": {("store", "%table", 0, 2)},
        "lifetime_marker": {("%wraps", "%pair")},
        "excludes_spaces": {("%y",)},
        "may_wrap_index": {("%wraps",)},
    },
    HEADERS: {
        "function": {("llvm.trap", TRAP), ("f", F), ("g", G)},
        "has_body": {("f",)},
        "linkage": {("llvm.trap", "external"), ("f", "internal"), ("g", "external")},
        "convention": {("llvm.trap", "ccc"), ("f", "fastcc"), ("g", "ccc")},
        "trait": {("llvm.trap", "intrinsic"), ("f", "mentioned-outside"), ("g", "variadic"), ("g", "dso_local")},
        "signature": {
            ("llvm.trap", "ccc void ()"),
            ("f", "fastcc { i32, float } (i8, ptr), 1: byval(8)"),
            ("g", "ccc void (ptr addrspace(1), ...)"),
        },
        "signature_part": {
            ("f", "arguments", 0, "i8"),
            ("f", "arguments", 1, "ptr"),
            ("f", "results", 0, "i32"),
            ("f", "results", 1, "float"),
        },
        "features": {("f", "k8", "+mmx,-sse")},
        "lists_feature": {("+mmx,-sse", "+mmx"), ("+mmx,-sse", "-sse")},
        "annotation": {("nvvm.annotations", "f", "kernel")},
        "module_flag": {("wchar_size", 4)},
        "parameter": {("%p", "f", 1), ("%q", "g", 0)},
        "attributes": {("%p", P), ("%q", Q)},
        "has_attribute": {
            *((TRAP, name) for name in ("nounwind", "memory")),
            *((F, name) for name in ("memory", "target-cpu", "target-features")),
            (G, "memory"),
            *((P, name) for name in ("byval", "align")),
            *((Q, name) for name in ("nocapture", "dereferenceable")),
        },
        "string_attribute": {(F, "target-cpu", "k8"), (F, "target-features", "+mmx,-sse")},
        "extent": {("%p", 8), ("%q", 12)},
        "space": {("%p", 0), ("%q", 1)},
    },
    CONTROL_FLOW: {
        "entry": {("f", "%entry")},
        "block": {
            ("%entry", "f", "br"),
            ("%loop", "f", "switch"),
            ("%call", "f", "invoke"),
            ("%done", "f", "ret"),
            ("%handler", "f", "resume"),
        },
        "instruction": {
            ("br", "%entry", "f"),
            ("switch", "%loop", "f"),
            ("invoke", "%call", "f"),
            ("ret", "%done", "f"),
            ("%caught", "%handler", "f"),
            ("resume", "%handler", "f"),
        },
        "edge": {
            ("%entry", "%loop"),
            ("%loop", "%loop"),
            ("%loop", "%call"),
            ("%call", "%done"),
            ("%call", "%handler"),
        },
        "immediate_dominator": {("%loop", "%entry"), ("%call", "%loop"), ("%done", "%call"), ("%handler", "%call")},
        "frontier": {("%loop", "%loop")},
        "back_edge": {("switch",)},
        "loop_must_progress": {("switch",)},
        "leaves": {("ret", "f", "returns"), ("resume", "f", "unwinds")},
        "personality_routine": {("f", "g")},
        "unwinds_to": {("invoke", "%handler")},
    },
    POINTERS: {
        "slot": {("%x", "f"), ("%y", "f")},
        "slot_trait": {("%y", "inalloca")},
        "global_variable": {("@fixed", "internal")},
        "constant_variable": {("@fixed",)},
        "extent": {("%x", 12), ("@fixed", 2)},
        "alignment": {("%x", 8), ("@fixed", 2)},
        "indexes": {("%element", "%x")},
        "merges": {("%chosen", "%p", 12), ("%chosen", "null", 0)},
        "address_space_cast": {("f", 0, 3)},
        "null_pointer": {("null",)},
        "unknown_pointer": {("%loaded",), ("null",), ("@f",)},
        "tests_null": {("%null", "%p", 12, 3)},
        "escapes": {
            ("%less", "%p", "compared"),
            ("%less", "%x", "compared"),
            ("%address", "%element", "converted"),
            ("store", "@f", "stored"),
        },
        "always_returns": {("f", 0, "%p", 12)},
        "mentions_function": {("store", "f")},
    },
    ACCESSES: {
        "load": {("%pair", "%p", 16, 1, "i1"), ("%pair", "%p", 24, 8, "<2 x float>")},
        "store": {("store", "%q", 0, 4, "i32")},
        "copy": {("call", "%p", 16, "%q", 0, 5)},
        "fill": {("call", "%q", 0, 3)},
        "irregular_access": {
            ("call", "%p", "variable-length"),
            ("%device", "%p", "volatile"),
            ("%old", "%q", "atomic"),
        },
        "ordering": {("%old", "release"), ("fence", "acquire")},
        "access_alignment": {
            ("%pair", "%p", 16, 4),
            ("store", "%q", 0, 4),
            ("call", "%p", 16, 2),
            ("call", "%q", 0, 1),
        },
        "access_type": {("store", '"int" in "root"')},
        "type_parent": {('"int" in "root"', '"root"')},
        "vector": {("<2 x float>", 2, "float")},
        "pointer_type": {(0, "ptr"), (7, "ptr addrspace(7)")},
        "non_integral": {(7,)},
        "largest_offset": {(2**63 - 1,)},
        "integer_type": {(size, f"i{8 * size}") for size in range(1, 65)},
        "type_kind": {
            *((f"i{bits}", "integer", bits) for bits in (1, *range(8, 513, 8))),
            ("float", "float", 32),
            ("<2 x float>", "vector", 64),
            ("ptr", "pointer", 64),
            ("ptr addrspace(7)", "pointer", 64),
        },
    },
    CALLS: {
        "call": {("%idle", "f", ""), ("%bundled", "f", "cold"), ("%again", "f", "")},
        "callee": {
            ("%idle", "pure", "ccc float (float)"),
            ("%bundled", "g", "fastcc ptr ()"),
            ("%again", "f", "ccc { i8, ptr } (i8, ptr)"),
        },
        "operand_bundle": {("%bundled", "deopt")},
        "argument": {("%again", 1, "%p", -4)},
        "result": {("%bundled", "%bundled", 0), ("%back", "%again", 1)},
        "result_escapes": {("%again", "ret")},
        "recursive_call": {("%again",)},
    },
    TABLES: {
        "scaled_index": {("%element", "%x", 4, 8, "%index", 4)},
        "stored_value": {("store", "@outer", 0)},
        "initial_value": {("@outer", 0, 8, "@inner", 4), ("@inner", 0, 4, "0", -8), ("@inner", 4, 4, "0", 3)},
    },
    TAIL_CALLS: {
        "tail_marker": {("%last", "tail"), ("%must", "musttail")},
        "markable_call": {("%first", "tail"), ("%last", "tail")},
    },
    UNADDRESSED_VALUES: {
        "indexes_lane": {("%put", "f", "<2 x i8>"), ("%got", "f", "<2 x i8>")},
        "selects_parameters": {("%one", "f", 1)},
    },
    CLONES: {"clone_of": {("f.promoted", "f"), ("f.promoted.2", "f")}},
    UNKNOWN: {"unknown_instruction": {("%new",)}},
}


@cache
def lowered(text):
    module = read_module(text)
    lowering = Lowering(module, LIMITS, list)
    return joined(lowering.facts(module)), lowering.catalogue.entities


def joined(facts):
    return defaultdict(list, {relation: list(chain(*pieces)) for relation, pieces in facts.items()})


def named_rows(text, relation):
    facts, entities = lowered(text)

    def named(kind, value):
        return ir_name(entities[value]) or entities[value].opcode if kind in NUMBERED_KINDS else value

    return {tuple(map(named, INPUTS[relation].kinds, row)) for row in facts[relation]}


@pytest.mark.parametrize(
    ("text", "relation"), [pytest.param(text, name, id=name) for text, rows in EXPECTED.items() for name in rows]
)
def test_rows(text, relation):
    assert named_rows(text, relation) == EXPECTED[text][relation]


def test_memory_attributes_allow_what_they_name_and_their_absence_allows_all():
    rows = named_rows(HEADERS, "allows")
    assert {row for row in rows if row[0] in (F, G, TRAP)} == {
        (G, "argmem", "reads"),
        (TRAP, "inaccessiblemem", "writes"),
    }
    everything = {("", where, mode) for where in ("argmem", "other") for mode in ("reads", "writes")}
    assert everything <= named_rows(CONTROL_FLOW, "allows")


def test_every_input_is_tested():
    assert {name for rows in EXPECTED.values() for name in rows} | {
        "allows"
    } == INPUTS.keys() - FROM_THE_DRIVER - IN_TEST_ESTIMATES - IN_UNROLLING_CASES


def test_a_block_is_numbered_without_gaps():
    facts, _ = lowered(CONTROL_FLOW)
    for block, _, terminator in facts["block"]:
        numbers = sorted(number for number, owner, _ in facts["instruction"] if owner == block)
        assert numbers == list(range(block + 1, terminator + 1))


def test_every_row_fits_its_declaration():
    shapes = set()
    for text in [*EXPECTED, *(case.text for case in all_cases())]:
        facts, _ = lowered(text)
        shapes |= {(name, tuple(map(type, row))) for name, rows in facts.items() for row in rows}
    numeric = (*NUMBERED_KINDS, "number")
    declared = {(name, tuple(int if kind in numeric else str for kind in each.kinds)) for name, each in INPUTS.items()}
    assert shapes <= declared


def test_a_later_round_has_the_rows_of_its_own_functions_alone():
    """They span several batches, and the odd ones have relations that the first lacks."""
    bodies = ("ret void", "store i8 0, ptr %p\nret void")
    module = read_module("".join(f"define void @f{n}(ptr %p) {{\n{bodies[n % 2]}\n}}\n" for n in range(200)))
    lowering = Lowering(module, LIMITS, list)
    before = joined(lowering.facts(module))
    kept = [n for n in range(200) if n % 7 < 4 and not 60 < n < 130]
    after = joined(lowering.facts(module.replace({f"f{n}": [] for n in range(200) if n not in kept})))
    assert after["has_body"] == [(f"f{n}",) for n in kept]
    assert [lowering.catalogue.owners[row[0]].name for row in after["store"]] == [f"f{n}" for n in kept if n % 2]
    assert joined(lowering.facts(module)) == before


def test_an_interrupted_lowering_loses_no_function():
    module = read_module("".join(f"define void @f{n}() {{\nret void\n}}\n" for n in range(100)))
    packs = count()

    def pack(rows):
        if next(packs) == 20:  # In the second batch.
            raise KeyboardInterrupt
        return rows

    lowering = Lowering(module, LIMITS, pack)
    with pytest.raises(KeyboardInterrupt):
        lowering.facts(module)
    assert joined(lowering.facts(module))["has_body"] == [(f"f{n}",) for n in range(100)]


def test_an_extent_may_be_hexadecimal():
    assert named_rows("define void @f(ptr dereferenceable(u0x10) %p) {\nret void\n}\n", "extent") == {("%p", 16)}
