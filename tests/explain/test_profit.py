"""A refusal on grounds of profit shows the figures that were weighed."""

from fuzz.cases import all_cases
from promote_dl import analyze


def why(tmp_path, name, function, subject, **options):
    (case,) = (each for each in all_cases() if each.name == name)
    (tmp_path / "a.ll").write_text(case.text)
    return " ".join(str(analyze(tmp_path / "a.ll", **options).why(function, subject)).split())


def test_lost_occupancy_is_priced(tmp_path):
    text = why(tmp_path, "pressure/occupancy.2", "run", "s")
    assert "add 24 registers to about 45 that are live beside it, and `run` loses occupancy past 48" in text
    assert "save about 192 accesses for each run of its function, and the occupancy is worth 336" in text


def test_a_split_that_would_gain_little_says_how_little(tmp_path):
    budgets = {"loop-iterations": 8, "result-registers": 2}
    assert "would save about 17 of 65 accesses" in why(tmp_path, "hot_slices/too-few-fit", "main", "s", budgets=budgets)
    text = why(tmp_path, "hot_slices/counter.1", "f", "p", budgets=budgets)
    assert "is split" in text
    assert "what stays in memory is bytes 4 to 19" in text
