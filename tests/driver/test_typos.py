"""A rule file that states something to no effect gets a warning, and loads."""

from pathlib import Path

import pytest
from support import REPOSITORY

import promote_dl

MISTAKES = {
    '+only_read("lookup", 0)': "no rule reads `only_read`; did you mean `only_reads`?",
    'vetoe(S, "mine", S) <= slot(S, _)': "no rule reads `vetoe`; did you mean `veto`?",
    '+xyzzy("lookup")': "no rule reads `xyzzy`; if it is for queries, declare it with `#:`",
    '+budget("result-register", 8)': "no budget is named `result-register`; did you mean `result-registers`?",
    '+never("lookup", "unwind")': "no effect is named `unwind`; did you mean `unwinds`?",
    'never(F, E) <= barrier(F) & E.in_(("frees", "synchronizes"))': "did you mean `synchronises`?",
    '+never("lookup", "qq")': "no effect is named `qq`; there are diverges, frees, ",
    '+reason("my-own", "unprofitible", "no")': "did you mean `unprofitable`?",
    '+register_cost("half", "floats", 1)': "did you mean `float`?",
    '+advice("my-owm", "none")': "no reason is named `my-owm`; did you mean `my-own`?",
    'indexed(O) <= blocked(O, "variable-indx", _)': "did you mean `variable-index`?",
    '+kernel_convention("spir_kernal")': "did you mean `spir_kernel`?",
    '+only_reads("report", 0)': "no function is named `report` in the IR; did you mean `report_`?",
    '+never("show(int*)", "frees")': "did you mean `_Z4showPi`?",
    '+only_reads("split", 2)': "`split` has no pointer parameter at 2; counted from 0, it has 1",
}
SOUND = """
+only_reads("in_another_module", 3)
+only_reads("_Z4showPf", 0)
+never("lookup", "diverges")
+budget("result-registers", 8)
+kernel_convention("amdgpu_cs")
+listed("entry")
veto(S, "unworded", S) <= slot(S, F) & listed(F)
+advice("unworded", "none")
for_queries(S) <= slot(S, _)
#: notes(Text: symbol)
+notes("declared")
"""


@pytest.fixture
def notices(module):
    declarations = "declare void @report_(ptr)\ndeclare void @_Z4showPi(ptr)\ndeclare spir_kernel void @k()\n"
    module.write_text(module.read_text() + declarations)

    def of(text):
        Path("mine.dl.py").write_text(text)
        return promote_dl.analyze("a.ll", rules=["mine.dl.py"]).notices

    return of


def test_each_mistake_gets_a_warning_with_its_line(notices):
    found = notices("\n".join(MISTAKES))
    for line, (notice, expected) in enumerate(zip(found, MISTAKES.values(), strict=True), 1):
        assert notice.startswith(f"mine.dl.py:{line}: warning: ")
        assert expected in notice
    assert notices("\n".join(MISTAKES)) == found, "a program from the cache has the same warnings"


def test_a_helper_may_have_the_name_of_a_shipped_relation(notices):
    assert notices('subscript(S) <= slot(S, _)\nveto(S, "mine", S) <= subscript(S)') == (
        "mine.dl.py:1: warning: `subscript` is your own relation here, and hides the shipped one, which is not open",
    )
    report = promote_dl.analyze("a.ll", rules=["mine.dl.py"])
    assert report.query('blocked(S, "mine", _)').rows


def test_an_empty_file_gets_one(notices):
    assert notices("") == ("mine.dl.py:1: warning: the file has no facts or rules",)


def test_what_may_be_meant_gets_none(notices):
    assert notices(SOUND) == ()


def test_the_examples_get_none():
    examples = REPOSITORY / "examples"
    rules = [examples / "veto.dl.py", examples / "progress.dl.py"]
    assert promote_dl.analyze(examples / "progress.ll", target=examples / "spirv.dl.py", rules=rules).notices == ()
