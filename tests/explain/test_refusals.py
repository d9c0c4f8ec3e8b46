import pytest

from promote_dl.explain.page import Page
from promote_dl.explain.summary import Summary

STORE_THEN_LOAD = """\
@total = global i32 0
define internal i32 @bump(ptr %count) {
  store i32 1, ptr %count
  %seen = load i32, ptr @total
  ret i32 %seen
}
define i32 @main() {
  %seen = call i32 @bump(ptr @total)
  ret i32 %seen
}
"""


def chain(length, last="store volatile i32 0, ptr %p"):
    """main passes a slot to f0, which passes it to f1, and so on. Each function takes four lines."""
    bodies = [*(f"call void @f{index + 1}(ptr %p)" for index in range(length - 1)), last]
    functions = [f"define internal void @f{n}(ptr %p) {{\n  {body}\n  ret void\n}}\n" for n, body in enumerate(bodies)]
    return "".join(functions) + "define void @main() {\n  %s = alloca i32\n  call void @f0(ptr %s)\n  ret void\n}\n"


def test_a_diagnostic_has_both_locations_the_caller_and_help(analyzed, why):
    text = why(analyzed(STORE_THEN_LOAD), "bump", "count")
    assert "[read-after-store] line 3 store i32 1, ptr %count ^ this store would move to the caller line 4" in text
    assert "note: the call at line 8 passes a global variable help:" in text


def test_forwarding_is_followed_to_the_root_cause(analyzed, why):
    analysis = analyzed(chain(3))
    (reason,) = analysis.slots[0].reasons
    assert (reason.code, reason.line) == ("forwarded", 15)
    assert (reason.cause.code, reason.cause.function, reason.cause.line) == ("volatile", "f2", 10)
    assert "passed to `f0` as `%p` line 2 which passes it to `f1` as `%p` line 6" in why(analysis, "main", "s")


def test_a_long_chain_fits_a_screen(analyzed):
    analysis = analyzed(chain(1200))
    assert all((each.reasons[0].cause or each.reasons[0]).code == "volatile" for each in analysis.arguments)
    text = str(analysis.why("main"))
    assert "1,192 more calls" in " ".join(text.split())
    assert len(text.splitlines()) <= 24


def test_a_cycle_has_a_root_cause(analyzed):
    analysis = analyzed(chain(3, "call void @f0(ptr %p)\n  store volatile i32 0, ptr %p"))
    roots = [[(reason.cause or reason).code for reason in each.reasons] for each in analysis.arguments]
    assert roots == [["volatile"]] * 3


def test_why_lists_every_root_cause_and_counts_witnesses(analyzed, why):
    stores = "\n".join(["store atomic i32 0, ptr %p monotonic, align 4"] * 9)
    analysis = analyzed(chain(2).replace("call void @f1", f"{stores}\ncall void @f1"))
    assert analysis.arguments[0].reasons[0].lines == tuple(range(2, 11))
    assert "likewise at lines 5, 6, 7, 8 and 2 more" in why(analysis, "f0")
    text = why(analysis, "main")
    assert text.index("[atomic]") < text.index("[volatile]")


def test_a_budget_is_named_with_an_amount_that_suffices(analyzed, why):
    text = chain(1, "store i64 0, ptr %p\n %q = getelementptr i8, ptr %p, i64 8\n store i64 0, ptr %q")
    text = text.replace("alloca i32", "alloca i128")
    assert "`--budget result-registers=2`" in why(analyzed(text, budgets={"result-registers": 1}), "main")
    assert analyzed(text, budgets={"result-registers": 2}).slots[0].decision == "removed"


def test_overlapping_arguments_are_named(analyzed, why):
    analysis = analyzed("""
        define internal i32 @f(ptr %a, ptr %b) {
          store i32 1, ptr %a
          %v = load i32, ptr %b
          ret i32 %v
        }
        define i32 @main() {
          %s = alloca i32
          %v = call i32 @f(ptr %s, ptr %s)
          ret i32 %v
        }""")
    assert "passes it both for `%a` and for `%b`" in why(analysis, "main")


@pytest.mark.parametrize("witness", ["S", "0"])
def test_a_veto_without_wording_shows_its_code(analyzed, why, witness):
    analysis = analyzed(chain(1, "store i32 0, ptr %p"), f'veto(S, "house-rule", {witness}) <= slot(S, _)\n')
    (reason,) = analysis.slots[0].reasons
    assert (reason.code, reason.message, reason.line) == ("house-rule", "house-rule", 6)
    assert "own.dl.py:1" in why(analysis, "main", proof=True)


def test_a_proof_has_rules_by_line_and_facts_as_ir(analyzed, why):
    text = why(analyzed(STORE_THEN_LOAD), "bump", proof=True)
    assert 'proof: blocked(%count, "read-after-store", line 4) promotion.dl.py:' in text
    assert "`store i32 1, ptr %count`" in text
    assert "no frees_slot(%count)" in text


def test_a_long_walk_in_a_proof_is_counted(analyzed, why):
    padding = "  store i32 2, ptr %scratch\n" * 1500
    text = STORE_THEN_LOAD.replace("  %seen = load", f"  %scratch = alloca i32\n{padding}  %seen = load")
    text = text.replace("  ret i32 %seen", "  store volatile i32 0, ptr %scratch\n  ret i32 %seen", 1)
    explanation = analyzed(text).why("bump", "count").text(proof=True)
    assert "more steps of after_write" in explanation
    assert len(explanation.splitlines()) < 500


def test_the_summary_fits_a_screen_and_every_slot_follows_largest_first(analyzed):
    slots = "".join(f"  %s{n} = alloca [{n} x i8]\n  store volatile i8 0, ptr %s{n}\n" for n in range(1, 41))
    page = Page()
    summary = Summary(analyzed(f"define void @f() {{\n{slots}  ret void\n}}\n")._findings, page)
    summary.write()
    summary.write_next_step()
    assert len(page.lines) <= 24
    summary.write_other_slots()
    rows = [line.split() for line in str(page).splitlines() if "volatile" in line and "%s" in line]
    assert [int(row[0]) for row in rows] == list(range(40, 0, -1))


@pytest.mark.parametrize(("of_callee", "of_call"), [('"my-language"', ""), ("", '"my-language"')])
def test_an_unknown_attribute_is_named(analyzed, why, of_callee, of_call):
    text = chain(1, "store i32 0, ptr %p").replace("%p) {", f"%p) {of_callee} {{").replace("%s)", f"%s) {of_call}")
    assert "note: the attribute is my-language" in why(analyzed(text), "main", "s")
