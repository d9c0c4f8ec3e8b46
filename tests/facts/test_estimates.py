"""The frequencies and register counts that the profit rules weigh."""

import pytest

from promote_dl import analyze

HEAD = 'target triple = "nvptx64-nvidia-cuda"\n!0 = !{!"branch_weights", i32 31, i32 1}\n'


@pytest.fixture
def ask(tmp_path):
    def ask(text, query):
        (tmp_path / "a.ll").write_text(HEAD + text)
        return dict(analyze(tmp_path / "a.ll").query(query).rows)

    return ask


def test_loops_multiply_and_branches_divide(ask):
    text = """
    define void @f(ptr %p, i1 %c) {
    entry:
      br label %outer
    outer:
      br i1 %c, label %inner, label %after
    inner:
      br i1 %c, label %inner, label %latch, !prof !0
    latch:
      br label %outer
    after:
      br i1 %c, label %half, label %end
    half:
      br i1 %c, label %never, label %end
    never:
      unreachable
    end:
      ret void
    }"""
    found = {block.split()[0]: times / 64 for block, times in ask(text, "block_frequency(B, Times)").items()}
    assert found == {"%entry": 1, "%outer": 8, "%inner": 256, "%latch": 8, "%after": 1, "%half": 0.5, "%end": 1}


def test_a_loop_with_two_entries_or_no_exit_has_a_frequency(ask):
    text = """
    define void @f(ptr %p, i1 %c) {
    entry:
      br i1 %c, label %a, label %b
    a:
      br label %b
    b:
      br label %a
    }"""
    assert len(ask(text, "block_frequency(B, Times)")) == 3


def test_registers_add_up_along_calls(ask):
    text = """
    define internal void @leaf(ptr %p, i1 %c) {
      br i1 %c, label %read, label %done
    read:
      %v = load [9 x i32], ptr %p
      br label %done
    done:
      ret void
    }
    define ptx_kernel void @k(<4 x float> %kept, double %dead, i1 %c) {
    entry:
      %s = alloca [9 x i32]
      br label %loop
    loop:
      %i = phi i64 [ 0, %entry ], [ %next, %loop ]
      %next = add i64 %i, 1
      call void @leaf(ptr %s, i1 %c)
      br i1 %c, label %loop, label %done
    done:
      store volatile <4 x float> %kept, ptr null
      ret void
    }"""
    assert ask(text, "registers_at_call(_, Live, Callee)") == {4 + 2: 2}
    assert ask(text, "registers_needed(F, N)") == {"leaf": 2, "k": 8}


@pytest.mark.parametrize(
    ("test", "unlikely"),
    [
        ("fcmp ult float %size, 1.056150e+05", {"%no"}),
        ("fcmp oge float %size, 0x41E0000000000000", {"%yes"}),
        ("fcmp ult float %size, 1.000000e+00", set()),
        ("fcmp ult float %x, 1.056150e+05", set()),
        ("fcmp uno float %x, 0.0", {"%yes"}),
        ("or i1 %usual, %c", {"%no"}),
        ("and i1 %usual, %c", set()),
        ("select i1 %c, i1 true, i1 %usual", {"%no"}),
        ("select i1 %c, i1 %infinite, i1 false", {"%yes"}),
        ("xor i1 %usual, true", {"%yes"}),
    ],
)
def test_huge_magnitudes_and_nans_are_unlikely(ask, test, unlikely):
    text = f"""
    define void @f(ptr %p, float %x, i1 %c) {{
      %size = call float @llvm.fabs.f32(float %x)
      %usual = fcmp olt float %size, 1.0e+06
      %infinite = fcmp oeq float %size, 0x7FF0000000000000
      %test = {test}
      br i1 %test, label %yes, label %no
    yes:
      br label %long
    no:
      br label %long
    long:
      br i1 %c, label %long, label %end, !prof !1
    end:
      ret void
    }}
    declare float @llvm.fabs.f32(float)
    !1 = !{{!"branch_weights", i32 100000, i32 1}}"""
    assert {block.split()[0] for block in ask(text, "unlikely_block(B) & block(B, F, _)")} == unlikely
