"""Debug information follows the values, and a second copy gets its own."""

import re
import subprocess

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
    assert result.body("f")[0].startswith("#dbg_value(ptr poison,")
    assert "!DIArgList(i64 %p.val, ptr poison)" in result.body("f")[2]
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
    values = re.findall(r"dbg.value\((?:metadata )?i32 (\S+), .*DW_OP_LLVM_fragment, 0, 32", result.text)
    assert values == ["1", "%n", "%x.0.phi"]
    assert ("llvm.dbg.value" in result.module.functions) == bool(declaration)


def test_a_variable_of_unknown_size_is_optimised_out(rewrite):
    text = DECLARED.replace("DECLARE", "#dbg_declare(ptr %x, !6, !DIExpression(), !10)") + METADATA
    result = rewrite(text.replace("size: 64, ", ""), slots={"f": {"%x": "i32 @0"}})
    assert result.body("f")[0] == "#dbg_declare(ptr poison, !6, !DIExpression(), !10)"
