import pytest

from promote_dl import analyze


@pytest.fixture
def analyzed(tmp_path):
    def run(text, rules="", **options):
        (tmp_path / "a.ll").write_text(text)
        (tmp_path / "own.dl.py").write_text(rules)
        files = [tmp_path / "own.dl.py"] if rules else []
        return analyze(tmp_path / "a.ll", target="x86_64", rules=files, verify=False, **options)

    return run


@pytest.fixture
def why():
    """An explanation on one line, so that a test does not depend on where it wraps."""

    def flattened(analysis, *question, proof=False):
        text = analysis.why(*question).text(proof=proof)
        assert max(map(len, text.splitlines())) <= 80
        return " ".join(text.split())

    return flattened
