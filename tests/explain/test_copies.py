"""A copy is reported like a slot, even where no alloca shows it."""

import pytest

import promote_dl
from promote_dl.cli.main import run

MODULE = """
target triple = "nvptx64-nvidia-cuda"
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @vprintf(ptr, ptr)
declare double @frexp(double, ptr)

define i32 @sample(ptr byval([64 x i32]) align 4 %grid, i64 %i) {
  %at = getelementptr inbounds i32, ptr %grid, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define ptx_kernel void @reads(ptr byval([64 x i32]) align 4 %grid, ptr %table, i64 %i) #0 {
  %copy = alloca [64 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %table, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %copy, i64 %i
  %word = load i32, ptr %at
  %sampled = call i32 @sample(ptr byval([64 x i32]) align 4 %grid, i64 %i)
  ret void
}

define ptx_kernel void @writes(ptr byval([33 x i32]) align 4 %layout, ptr %format, i32 %n) #0 {
  %arguments = alloca i32
  %exponent = alloca i32
  store i32 %n, ptr %layout
  store i32 %n, ptr %arguments
  %printed = call i32 @vprintf(ptr %format, ptr %arguments)
  %shown = call i32 @vprintf(ptr %format, ptr %layout)
  %fraction = call double @frexp(double 8.0, ptr %exponent)
  ret void
}

attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx88" }
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "copies.ll").write_text(MODULE)
    return tmp_path / "copies.ll"


def test_a_byval_argument_has_bytes_and_a_verdict(path):
    verdicts = {(each.function, each.name): (each.copy, each.copy_bytes) for each in promote_dl.analyze(path).arguments}
    assert verdicts == {
        ("sample", "%grid"): ("removed", 256),
        ("reads", "%grid"): ("removed", 256),
        ("reads", "%table"): (None, 0),
        ("writes", "%layout"): ("kept", 132),
        ("writes", "%format"): (None, 0),
    }


def test_the_summary_counts_copies_that_have_no_alloca(path, capfd):
    run(["analyze", str(path)])
    text = " ".join(capfd.readouterr().out.split())
    assert "by-value arguments: 2 of 3 removed, 512 of 644 bytes freed 132 writes %layout copy-written" in text


@pytest.mark.parametrize(
    ("function", "name", "words"),
    [
        ("reads", "%copy", "nothing writes the source meanwhile"),
        ("reads", "%grid", "can read it where the host put it"),
        ("sample", "%grid", "this call passes a pointer to the original"),
        ("writes", "%layout", "store i32 %n, ptr %layout ^ this may write it"),
        ("writes", "%arguments", "help: this is the buffer in which `printf` takes its arguments"),
        ("writes", "%exponent", "help: nothing can be done: the library returns a result"),
    ],
)
def test_why_says_what_became_of_a_copy(path, why, function, name, words):
    assert words in why(promote_dl.analyze(path), function, name)
