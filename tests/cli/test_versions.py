"""IR from other versions of LLVM, and the rarer forms that opt accepts."""

import json
import subprocess
from pathlib import Path

import pytest
from support import tool

from promote_dl.ir.bitcode import producer_version

SOURCE = """
__attribute__((noinline)) static void set(int *p, int x) { *p = x; }
int f(int x) { int y; set(&y, x); return y; }
"""


def clang(version, *words):
    return subprocess.run([tool(f"clang-{version}"), "-O1", *words], capture_output=True).returncode


@pytest.fixture
def source(module):
    Path("a.c").write_text(SOURCE)


def test_older_bitcode_gets_a_notice_whose_advice_works(cli, source):
    clang(19, "-c", "-emit-llvm", "a.c")
    status, _, err = cli("rewrite", "a.bc", "-o", "b.bc")
    assert status == 0
    assert "bitcode from LLVM 19" in err
    assert "-S -emit-llvm" in err
    assert clang(19, "-c", "b.bc") != 0

    clang(19, "-S", "-emit-llvm", "a.c")
    assert "LLVM 19 cannot read" in cli("rewrite", "a.ll", "-o", "b.bc").err
    assert cli("rewrite", "a.ll", "-o", "b.ll") == (0, "", "")
    assert clang(19, "-c", "b.ll") == 0


def test_bitcode_of_the_bundled_version_gets_none(cli, source):
    clang(22, "-c", "-emit-llvm", "a.c")
    assert cli("rewrite", "a.bc", "-o", "b.bc") == (0, "", "")


@pytest.mark.parametrize("version", [15, 19, 22])
@pytest.mark.parametrize("triple", ["x86_64-linux-gnu", "x86_64-apple-macosx"], ids=["plain", "wrapped"])
def test_bitcode_tells_its_version(source, version, triple):
    clang(version, f"--target={triple}", "-fno-ident", "-c", "-emit-llvm", "a.c")
    bitcode = Path("a.bc").read_bytes()
    assert producer_version(bitcode) == version
    assert {producer_version(bitcode[:length]) for length in range(60)} == {None, version}


def test_a_producer_that_is_not_all_letters_and_digits_tells_its_version():
    """Such as rustc's LLVM. The record is then written without its abbreviation."""
    fields = [
        (1, 2),
        (13, 8),
        (5, 4),
        (0, 18),
        (9, 32),
        (2, 5),
        (3, 5),
        (3, 9),
        (6, 4),
        (8, 4),
        (3, 5),
        (1, 6),
        (11, 6),
    ]
    fields += [chunk for code in b"LLVM20.1-rs" for chunk in ((code % 32 + 32, 6), (code // 32, 6))]
    bits = "".join(f"{value:0{width}b}" for value, width in reversed(fields))
    assert producer_version(b"BC\xc0\xde" + int(bits, 2).to_bytes(40, "little")) == 20


NEW_FLOATS = ["f0x3F22F983", "+inf", "-inf", "+qnan", "-qnan", "+nan(0x1)", "-snan(0x2A)", "0x1.8p+3", "-0x1.p-3"]


def with_floats(literals):
    products = "".join(f"  %m{index} = fmul float %x, {each}\n" for index, each in enumerate(literals))
    stores = "".join(f"  store float {each}, ptr %s\n" for each in literals)
    table = ", ".join(f"float {each}" for each in literals)
    return (
        f"@table = constant [{len(literals)} x float] [{table}]\n"
        f"define float @f(float %x) {{\n  %s = alloca float\n{products}{stores}"
        "  %v = load float, ptr %s\n  ret float %v\n}\n"
    )


def test_llvm_23_floats_get_a_hint_that_works(cli, module):
    # Triton's modules name only the clang that built libdevice.
    module.write_text(with_floats(NEW_FLOATS) + '!llvm.ident = !{!0}\n!0 = !{!"clang version 3.8.0"}\n')
    assert "newer than the bundled LLVM 22; --no-verify" in cli("rewrite", "a.ll").err
    status, out, _ = cli("rewrite", "a.ll", "--no-verify")
    assert (status, "alloca" in out) == (0, False)
    assert f"ret float {NEW_FLOATS[-1]}" in out
    assert all(f"%x, {each}\n" in out for each in NEW_FLOATS)
    assert "only text" in cli("rewrite", "a.ll", "--no-verify", "-o", "b.bc").err


def test_any_syntax_error_gets_the_hint_unless_the_producer_rules_it_out(cli, module):
    module.write_text("@g = global i8 0, novel\n")
    assert "if this IR is newer than LLVM 22, --no-verify" in cli("analyze", "a.ll").err
    module.write_text('@g = global i8 0, novel ; +inf\n!0 = !{!"clang version 19.1.7"}\n')
    assert "--no-verify" not in cli("analyze", "a.ll").err


@pytest.mark.parametrize("architecture", ["amdgpu", "amdgpu9.0a"])
def test_llvm_23_triples_choose_the_target_and_its_layout(cli, module, architecture):
    slot = "define void @f() {\n  %s = alloca ptr addrspace(5), addrspace(5)\n  ret void\n}\n"
    module.write_text(f'target triple = "{architecture}-amd-amdhsa"\n{slot}')
    (report,) = json.loads(cli("analyze", "a.ll", "--format", "json", "--no-verify").out)["modules"]
    assert (report["target"], report["slots"][0]["bytes"]) == ("amdgpu", 4)
    assert "newer than the bundled LLVM" in cli("measure", "a.ll", "--no-verify").err


@pytest.mark.parametrize("token", [False, True], ids=["LLVM 15 to 17", "LLVM 18 to 21"])
def test_coro_end_with_a_result(cli, module, token):
    declaration = f"declare i1 @llvm.coro.end(ptr, i1{', token' * token})\n"
    call = f"%r = call i1 @llvm.coro.end(ptr null, i1 false{', token none' * token})"
    module.write_text(f"{declaration}define i1 @f() {{\n  {call}\n  ret i1 %r\n}}\n")
    assert cli("rewrite", "a.ll") == (0, module.read_text(), "")
    module.write_text(module.read_text().replace("ret i1 %r", "ret i1 true"))
    assert cli("rewrite", "a.ll", "-o", "b.bc").status == 0
    assert "call void @llvm.coro.end(ptr null, i1 false, token none)" in cli("rewrite", "b.bc").out


@pytest.mark.parametrize("flags", ["", '!llvm.module.flags = !{!1}\n!1 = !{i32 2, !"Debug Info Version", i32 3}\n'])
def test_debug_info_that_opt_drops_gets_a_notice(cli, module, flags):
    subprogram = '!0 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition)\n'
    module.write_text(module.read_text() + "define void @f() !dbg !0 {\n  ret void\n}\n" + subprogram + flags)
    for output in ("b.ll", "b.bc"):
        status, _, err = cli("rewrite", "a.ll", "-o", output)
        assert (status, err.count("\n")) == (0, 1)
        assert "must have a compile unit" in err
    assert "i32 @split(i32 %x)" in Path("b.ll").read_text()
    module.write_text(module.read_text().replace("and i32 %x", "and i32 %masked"))
    assert cli("rewrite", "a.ll").status == 1


@pytest.mark.parametrize("attributes", ["", "nounwind willreturn memory(none)"])
def test_a_pointer_inside_metadata_is_a_use(cli, module, attributes):
    module.write_text(f"""
declare void @llvm.novel(metadata) {attributes}
define internal void @g(ptr %p) {{
  %q = getelementptr i8, ptr %p, i64 1
  call void @llvm.novel(metadata ptr %q)
  ret void
}}
define void @f(i32 %x) {{
  %named = alloca i32
  %passed = alloca i32
  %free = alloca i32
  call void @llvm.novel(metadata ptr %named)
  call void @llvm.novel(metadata i32 %x)
  call void @g(ptr %passed)
  ret void
}}""")
    (report,) = json.loads(cli("analyze", "a.ll", "--format", "json").out)["modules"]
    reasons = [[(each["cause"] or each)["code"] for each in slot["reasons"]] for slot in report["slots"]]
    assert reasons == [["used-as-value"], ["used-as-value"], []]


def test_an_address_space_that_the_layout_names(cli, module):
    text = module.read_text().replace("ptr %", 'ptr addrspace("my.stack") %')
    text = text.replace("alloca i32", 'alloca i32, addrspace("my.stack")').replace("x i32]", "x i32], addrspace(5)")
    module.write_text('target datalayout = "A5-p5(my.stack):32:32"\n' + text)
    assert "i32 @split(i32 %x)" in cli("rewrite", "a.ll").out
