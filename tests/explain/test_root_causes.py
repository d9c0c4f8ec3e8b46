"""The root cause is the blocker that is hardest to remove, however far down it lies."""

import pytest

from promote_dl.driver.ruleset import load_ruleset
from promote_dl.engine.database import Database

CALLEES = """\
@sink = global ptr null
define internal i32 @choose(ptr %p, i1 %c) {
  %either = select i1 %c, ptr %p, ptr @sink
  %v = call i32 @load(ptr %either)
  ret i32 %v
}
define internal i32 @load(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define internal i32 @outer(ptr %p, i64 %i) {
  %v = call i32 @index(ptr %p, i64 %i)
  ret i32 %v
}
define internal i32 @index(ptr %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define internal void @publish(ptr %p) {
  store ptr %p, ptr @sink
  ret void
}
"""
CHOOSE = "call i32 @choose(ptr %s, i1 %c)"
INDEX = "call i32 @outer(ptr %s, i64 %i)"
PUBLISH = "call void @publish(ptr %s)"


def with_slot(elements, *uses):
    body = "\n".join(uses)
    return f"{CALLEES}define void @f(i64 %i, i1 %c) {{\n%s = alloca [{elements} x i32]\n{body}\nret void\n}}\n"


def root_of(analysis):
    reason = analysis.slots[0].reasons[0]
    return (reason.cause or reason).code, (reason.cause or reason).function


@pytest.mark.parametrize("nearer", [CHOOSE, PUBLISH, "store ptr %s, ptr @sink", "store volatile i32 0, ptr %s"])
def test_an_index_into_a_large_array_outranks_what_is_nearer(analyzed, nearer):
    assert root_of(analyzed(with_slot(500, nearer, INDEX))) == ("variable-index", "index")


def test_an_index_that_selects_would_replace_is_not_the_cause(analyzed):
    assert root_of(analyzed(with_slot(3, INDEX, PUBLISH))) == ("stored", "publish")
    assert analyzed(with_slot(3, INDEX)).slots[0].decision == "removed"


def test_an_index_is_found_though_the_analysis_gave_up_before_it(analyzed, why):
    uses = "store ptr %s, ptr @sink", "%at = getelementptr inbounds i32, ptr %s, i64 %i", "store i32 0, ptr %at"
    analysis = analyzed(with_slot(500, *uses))
    assert [each.code for each in analysis.slots[0].reasons] == ["variable-index", "stored"]
    assert 'latent_blocker(%s, "variable-index", line 27)' in why(analysis, "f", proof=True)
    assert root_of(analyzed(with_slot(500, *uses[1:]))) == ("variable-index", "f")


@pytest.mark.parametrize(("mask", "code"), [(15, "stored"), (255, "variable-index")])
def test_an_index_over_a_small_part_is_blamed_only_if_registers_could_not_hold_that(analyzed, mask, code):
    uses = f"%few = and i64 %i, {mask}", "%at = getelementptr inbounds i32, ptr %s, i64 %few", "store i32 0, ptr %at"
    assert root_of(analyzed(with_slot(5000, *uses, PUBLISH)))[0] == code


def test_each_reason_has_one_rank_and_says_what_to_do_or_that_nothing_helps():
    database = Database(load_ruleset("").program, {})
    codes = sorted(row[0] for row in database.rows("reason"))
    assert sorted(code for code, _ in database.rows("reason_rank")) == codes
    advised = [code for code, _ in (*database.rows("advice"), *database.rows("no_remedy"))]
    assert len(advised) == len(set(advised))
    assert set(codes) - set(advised) <= {"forwarded", *(code for (code,) in database.rows("side_issue"))}
