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
