"""Files in and out, and LLVM's verdicts."""

import codecs
import io
import os
import sys

import pytest

from promote_dl.ir import source
from promote_dl.ir.codegen import Options, compile_module
from promote_dl.ir.errors import IRError
from promote_dl.ir.llvm import Verification, to_bitcode, verify
from promote_dl.ir.output import save
from promote_dl.ir.source import load

SMALL = "define i8 @f() {\n  ret i8 0\n}\n"
DEBUG_INFO = """
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1, spFlags: DISPFlagDefinition)
"""
USED_TOO_SOON = "define void @f() {\n  %a = add i8 %b, 1\n  %b = add i8 1, 1\n  ret void\n}\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.ll"


def test_line_ends_and_stray_bytes_survive(path):
    data = b'; caf\xe9 *\r\n@s = constant [2 x i8] c"\xff*"\r\n'
    path.write_bytes(codecs.BOM_UTF8 + data)
    loaded = load(path)
    verify(loaded.text, loaded.name)
    save(path, loaded.text)
    assert (path.read_bytes(), loaded.notices) == (data, ())


def test_bitcode_out_and_in(path):
    save(path, SMALL, bitcode=True)
    loaded = load(path)
    assert SMALL in loaded.text


def test_truncated_bitcode(path):
    path.write_bytes(to_bitcode(SMALL, "a.ll")[:200])
    with pytest.raises(IRError, match="damaged or truncated"):
        load(path)


def test_standard_streams(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SMALL.encode())))
    assert load("-") == ("<stdin>", SMALL, ())
    save("-", SMALL)
    save(os.devnull, SMALL)
    assert capsys.readouterr().out == SMALL


def test_typed_pointers_are_upgraded(path):
    path.write_text("declare void @f(i8**)")
    loaded = load(path)
    assert "@f(ptr)" in loaded.text
    assert "typed pointers" in loaded.notices[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (SMALL.encode("utf-16"), "UTF-16"),
        (SMALL.replace("\n", "\r").encode(), "carriage return"),
        (b"\x02\x01\x00\x00", "binary"),
        (b"#include <stdio.h>\nint *p;", "expected LLVM IR"),
        (b"/* A comment. */\nfloat twice(float *x) { return 2 * *x; }", "expected LLVM IR"),
        (SMALL.encode() * 3 + b"\0", "a NUL character"),
        (b"\x1b[1m" + SMALL.encode(), "colour codes"),
        (b"\xa0" + SMALL.encode(), "not UTF-8"),
        (b"Dear reader", "expected LLVM IR"),
    ],
)
def test_bad_files(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(IRError, match=rf"a\.ll:\d+: .*{cause}.*$"):
        load(path)


def test_unreadable_paths(path, monkeypatch):
    with pytest.raises(IRError, match="No such file"):
        load(path)
    with pytest.raises(IRError, match="folder"):
        load(path.parent)
    path.write_text(SMALL)
    monkeypatch.setattr(source, "MAX_INPUT_BYTES", 10)
    with pytest.raises(IRError, match="larger than the limit"):
        load(path)


def test_saving_keeps_the_mode_and_the_link(path):
    path.write_text("old")
    path.chmod(0o640)
    link = path.with_name("link.ll")
    link.symlink_to(path)
    save(link, SMALL)
    assert (path.read_text(), path.stat().st_mode & 0o777, link.is_symlink()) == (SMALL, 0o640, True)
    assert set(path.parent.iterdir()) == {path, link}


def test_a_failed_save_leaves_the_old_file(path):
    path.write_text("old")
    with pytest.raises(IRError):
        save(path, USED_TOO_SOON, bitcode=True)
    for unwritable in (path / "below.ll", path.parent):
        with pytest.raises(IRError, match="cannot write"):
            save(unwritable, SMALL)
    assert path.read_text() == "old"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("\n@g = global i8 %x", "2: "),
        (USED_TOO_SOON, "3: Instruction does not dominate"),
        (USED_TOO_SOON + DEBUG_INFO, "3: Instruction does not dominate"),
        ("\n" + SMALL.replace("{", "!dbg !2 {") + DEBUG_INFO, "2: function !dbg attachment must be a subprogram"),
        ('\n@"é" = global\xa0i8 0 ; é', r"2: .*U\+00A0 NO-BREAK SPACE"),
        ('!0 = !{!"clang version 99.0.0"}\n@g = novel i8 0', "2: .*LLVM 99, which is newer.*--no-verify"),
    ],
    ids=["syntax", "verifier", "verifier with debug info", "broken debug info", "stray character", "newer"],
)
def test_llvm_faults_are_located(text, error):
    with pytest.raises(IRError, match=f"^a.ll:{error}"):
        verify(text, "a.ll")


def test_verifications_run_side_by_side():
    good, bad, unwanted = (Verification(text, "a.ll") for text in (SMALL + DEBUG_INFO, USED_TOO_SOON, USED_TOO_SOON))
    unwanted.cancel()
    good.wait()
    with pytest.raises(IRError):
        bad.wait()
    good.cancel()
    bad.cancel()


def test_one_verification_checks_further_texts_each_by_itself():
    verification = Verification("%T = type { i8 }\n" + SMALL, "first.ll")
    try:
        verification.check("%T = type { i32 }\n@g = global %T { i32 1 }\n", "second.ll")
        with pytest.raises(IRError, match=r"^third\.ll:"):
            verification.check(USED_TOO_SOON, "third.ll")
    finally:
        verification.cancel()


def test_the_back_end_takes_an_inrange_index_from_before_llvm_19():
    text = """
target triple = "nvptx64-nvidia-cuda"
@vtable = constant { [3 x ptr] } zeroinitializer
define void @construct(ptr %this) {
  store ptr getelementptr inbounds ({ [3 x ptr] }, ptr @vtable, i32 0, inrange i32 0, i32 2), ptr %this
  ret void
}
"""
    assert "vtable" in compile_module(text, "old.ll", Options("sm_70")).assembly
