"""pyDatalog itself, and machine code, derive the same rows from the shipped rules as the evaluator in Python does."""

from fuzz.engines import SAMPLE, candidates, differences_in_machine_code, filled_in, identity, relations_of
from fuzz.expectations import Trial
from promote_dl.driver.ruleset import shipped_rules, shipped_targets
from promote_dl.engine.database import Database
from promote_dl.engine.program import load_program

NAMES = SAMPLE.read_text().split()
MAIN_TARGETS = "amdgpu", "nvptx", "x86_64"


def differences_in_pydatalog(expected, relations):
    """pyDatalog is slow. So it derives only the strata of these relations, from the rows of those below."""
    program = expected.program
    own = {each for relation in relations for each in program.stratum(relation).relations}
    reference = Database(program, {}, "pydatalog")
    reference._store.tables.update({each: expected.table(each) for each in program.relations if each not in own})
    reference._store.given = expected._store.given
    return [each for each in own if reference.rows(each) != expected.rows(each)]


def test_pydatalog_agrees_on_every_relation_in_a_case_where_that_has_rows():
    compared = set()
    for name in NAMES:
        expected = relations_of(candidates()[name])
        filled = filled_in(expected)
        assert differences_in_pydatalog(expected, [filled[each] for each in filled.keys() - compared]) == [], name
        compared |= filled.keys()
    program = load_program([*shipped_rules(), *shipped_targets().values()])
    derived = {identity(program.relations[rule.head.relation]) for rule in program.rules}
    assert sorted(derived - compared) == [], "give these rows in a case, and run python -m fuzz.engines --choose"


def test_machine_code_agrees_on_those_cases():
    """Each set of rules takes seconds to compile, so the other targets are left to `python -m fuzz.engines`."""
    cases = [candidates()[name] for name in NAMES]
    cases = [each for each in cases if not each.stated("rules") and Trial(each).ruleset.target in MAIN_TARGETS]
    assert len(cases) > len(NAMES) / 2
    assert [(each.name, name) for each in cases for name in differences_in_machine_code(each, relations_of(each))] == []
