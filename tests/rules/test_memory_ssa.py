"""Each use has its defining access, and the walk from there stops at the nearest clobber on every path."""

import pytest

import promote_dl

DIAMOND = """\
define internal i32 @f(ptr %p, ptr %q, i1 %c) {
entry:
  %own = alloca i32
  fence acquire
  store i32 1, ptr %q
  store i32 2, ptr %q
  br i1 %c, label %then, label %join
then:
  store i32 3, ptr %q
  store i32 4, ptr %own
  br label %join
join:
  %v = load i32, ptr %p
  store i32 5, ptr %q
  ret i32 %v
}
define i32 @caller(ptr %a, ptr %b, i1 %c) {
  %v = call i32 @f(ptr %a, ptr %b, i1 %c)
  ret i32 %v
}
"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    path = tmp_path_factory.mktemp("memory_ssa") / "diamond.ll"
    path.write_text(DIAMOND)
    analysis = promote_dl.analyze(path)
    return lambda query: {answer.partition(":")[0] for (answer,) in analysis.query(query).rows}


def test_defining_accesses(ask):
    assert ask('defining_access("line 13", State)') == {"%join in f"}
    assert ask('defining_access("line 4", State)') == {"%entry in f"}
    assert ask('previous_state("%join in f", State)') == {"line 6", "line 10"}


def test_only_the_nearest_clobbers_are_blamed(ask):
    assert ask('nearest_clobber("%p in f", _, "writes", Def)') == {"line 6", "line 9"}
    assert ask('blocked("%p in f", "clobbered", Def)') == {"line 6", "line 9"}


def test_a_store_does_not_hide_the_fence_before_it(ask):
    assert ask('blocked("%p in f", "synchronises", Def)') == {"line 4"}
