"""Debug information follows the values, and a second copy gets its own."""

import re
import subprocess
from itertools import groupby

import pytest
from support import tool

METADATA = """
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = distinct !DISubprogram(name: "f !5", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !5)
!5 = !{!6}
!6 = !DILocalVariable(name: "x", scope: !7, type: !8)
!7 = distinct !DILexicalBlock(scope: !4, file: !1)
!8 = !DIDerivedType(tag: DW_TAG_typedef, name: "wide", baseType: !9)
!9 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!10 = !DILocation(line: 3, scope: !7)
!11 = distinct !DISubprogram(name: "inlined", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!12 = !DILocation(line: 9, scope: !11, inlinedAt: !10)
!13 = distinct !{!13, !10}
!14 = distinct !DISubprogram(name: "g", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!15 = !DILocation(line: 20, scope: !14)
!16 = distinct !DIAssignID()
"""
CALLED = """
define LINKAGE void @f(ptr %p, ptr %q, i1 %c) !dbg !4 {
entry:
  #dbg_value(ptr %p, !6, !DIExpression(DW_OP_deref), !10)
  br label %loop
loop:
  %v = load i64, ptr %p, !dbg !12
  #dbg_value(!DIArgList(i64 %v, ptr %p), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !10)
  store i64 %v, ptr %q, !dbg !12, !DIAssignID !16
  #dbg_assign(i64 %v, !6, !DIExpression(), !16, ptr %q, !DIExpression(), !10)
  br i1 %c, label %loop, label %out, !llvm.loop !13
out:
  ret void, !dbg !10
}
define void @g(ptr %p) !dbg !14 {
  call void @f(ptr %p, ptr null, i1 false), !dbg !15
  ret void
}
"""
DECLARED = """
define i32 @f(i1 %c, i32 %n) !dbg !4 {
entry:
  %x = alloca i64
  store i32 1, ptr %x
  DECLARE
  br i1 %c, label %then, label %join
then:
  store i32 %n, ptr %x
  br label %join
join:
  %v = load i32, ptr %x
  ret i32 %v
}
"""


def values(result):
    """Those that the variable is given, in order. A repeat counts once, and so does poison that is replaced at once."""
    text = re.sub(r".*dbg.value\((?:metadata )?i1 poison.*\n(?=.*dbg.value)", "", result.text)
    return [value for value, _ in groupby(re.findall(r"dbg.value\((?:metadata )?(.*?), (?:metadata )?!6,", text))]


def test_a_copy_beside_its_original_has_its_own_scopes(rewrite):
    result = rewrite(CALLED.replace("LINKAGE", "") + METADATA, promote={"f": {0: "in i64 @0"}})
    original, copy = (
        set(re.findall(r"!\d+", result.header(name) + str(result.body(name)))) for name in ("f", "f.promoted")
    )
    assert len(copy) == len(original) and copy.isdisjoint(original)
    assert result.text.count('name: "f !5"') == 2
    assert result.text.count('name: "inlined"') == 1
    # LLVM strips debug information that it finds invalid, rather than failing.
    checked = subprocess.run([tool("opt-22"), "-disable-output"], input=result.text, capture_output=True, text=True)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_records_never_name_what_is_gone(rewrite):
    result = rewrite(CALLED.replace("LINKAGE", "internal") + METADATA, promote={"f": {0: "in i64 @0"}})
    assert result.header("f").endswith("!dbg !4 {")
    assert values(result) == ["i64 %p.val", "!DIArgList(i64 %p.val, ptr poison)"]
    assert result.body("g")[0].endswith(", !dbg !15")


@pytest.mark.parametrize(
    ("declare", "declaration"),
    [
        ("#dbg_declare(ptr %x, !6, !DIExpression(), !10)", ""),
        (
            "call void @llvm.dbg.declare(metadata ptr %x, metadata !6, metadata !DIExpression()), !dbg !10",
            "declare void @llvm.dbg.declare(metadata, metadata, metadata)",
        ),
    ],
)
def test_a_declare_becomes_values(rewrite, declare, declaration):
    result = rewrite(DECLARED.replace("DECLARE", declare) + declaration + METADATA, slots={"f": {"%x": "i32 @0"}})
    assert values(result) == ["i32 1", "i32 %n", "i32 %x.0.phi"]
    assert result.text.count("DW_OP_LLVM_fragment, 0, 32") == 3
    assert ("llvm.dbg.value" in result.module.functions) == bool(declaration)


def test_a_variable_of_unknown_size_is_optimised_out(rewrite):
    text = DECLARED.replace("DECLARE", "#dbg_declare(ptr %x, !6, !DIExpression(), !10)") + METADATA
    result = rewrite(text.replace("size: 64, ", ""), slots={"f": {"%x": "i32 @0"}})
    assert result.body("f")[0] == "#dbg_value(i1 poison, !6, !DIExpression(), !10)"


def in_f(*lines):
    return "\n".join(["define i64 @f(i64 %n, ptr %other) !dbg !4 {", "%x = alloca i64", *lines, "}", METADATA])


def assign(value, expression="", address=""):
    return f"#dbg_assign({value}, !6, !DIExpression({expression}), !16, ptr %x, !DIExpression({address}), !10)"


RETURN = "%v = load i64, ptr %x\nret i64 %v"
WHOLE = {"f": {"%x": "i64 @0"}}


def test_an_assignment_shows_where_the_source_has_it_and_not_where_its_store_has_sunk(rewrite):
    text = in_f(assign("i64 1"), assign("i64 2"), "store i64 1, ptr %x, !DIAssignID !16", RETURN)
    assert values(rewrite(text, slots=WHOLE)) == ["i64 1", "i64 2"]


def test_a_store_that_no_record_tracks_shows_too(rewrite):
    text = in_f(assign("i64 1"), "store i64 %n, ptr %x", RETURN)
    assert values(rewrite(text, slots=WHOLE)) == ["i64 1", "i64 %n"]


def test_a_copy_gives_the_value_that_its_record_lacks(rewrite):
    copy = "call void @llvm.memcpy.p0.p0.i64(ptr %x, ptr %other, i64 8, i1 false), !DIAssignID !16"
    text = in_f(copy, assign("i1 poison"), RETURN) + "declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)"
    assert values(rewrite(text, slots=WHOLE)) == ["i64 %x.in"]


def test_a_write_that_cannot_be_described_ends_the_old_value(rewrite):
    upper_half = assign("i32 1", "DW_OP_LLVM_fragment, 32, 32", "DW_OP_plus_uconst, 4")
    result = rewrite(in_f(upper_half, "store i64 %n, ptr %x", RETURN), slots=WHOLE)
    assert values(result) == ["i32 1", "i1 poison"]
    assert result.text.count("DW_OP_LLVM_fragment, 32, 32") == 2


def test_an_assignment_at_an_address_that_is_not_understood_gives_no_value(rewrite):
    text = in_f(assign("i64 1", address="DW_OP_constu, 0, DW_OP_minus"), "store i64 %n, ptr %x", RETURN)
    assert values(rewrite(text, slots=WHOLE)) == ["i1 poison"]


def test_a_variable_that_has_moved_does_not_follow_its_old_slot(rewrite):
    first, second = (f"#dbg_value(ptr {at}, !6, !DIExpression(DW_OP_deref), !10)" for at in ("%x", "%other"))
    text = in_f(first, second, "store i64 %n, ptr %x", RETURN)
    assert values(rewrite(text, slots=WHOLE)) == ["ptr poison", "ptr %other"]


def test_the_assign_intrinsic_becomes_the_value_intrinsic(rewrite):
    operands = ", metadata ".join(["i64 1", "!6", "!DIExpression()", "!16", "ptr %x", "!DIExpression()"])
    text = in_f(f"call void @llvm.dbg.assign(metadata {operands}), !dbg !10", "store i64 %n, ptr %x", RETURN)
    result = rewrite(text + f"declare void @llvm.dbg.assign({', '.join(6 * ['metadata'])})", slots=WHOLE)
    assert values(result) == ["i64 1", "i64 %n"]
    assert len(result.module.functions["llvm.dbg.value"].parameters) == 3


def test_only_a_changed_signature_is_marked_nocall(rewrite):
    module = rewrite(CALLED.replace("LINKAGE", "") + METADATA, promote={"f": {0: "in i64 @0"}}).module

    def convention(name):
        subprogram = module.metadata.node(module.functions[name].metadata["dbg"])
        return module.metadata.node(subprogram.fields["type"]).fields.get("cc")

    assert [convention(name) for name in ("f", "f.promoted", "g")] == [None, "DW_CC_nocall", None]
