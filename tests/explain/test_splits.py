"""What the reports say of an object that is split, and of an access that selects."""

import subprocess

import pytest
from support import tool

import promote_dl

SOURCE = """
struct tally { int total; int seen[3]; };
struct path { float weight; struct tally tally; INDEX count; int hit[40]; };

__attribute__((noinline)) static void bounce(struct path *p, int id) {
  p->weight *= 2;
  p->hit[p->count++] = id;
}
float trace(int n, unsigned k) {
  struct path p;
  p.weight = 1, p.count = 0;
  for (int i = 0; i < n; i++) bounce(&p, i);
  return p.weight * p.hit[k];
}
float pick(int i, float x) {
  float v[3];
  v[0] = x, v[1] = x * x, v[2] = -x;
  return v[i];
}
"""


@pytest.fixture
def analyze(tmp_path):
    def compiled(index, **options):
        (tmp_path / "path.c").write_text(SOURCE.replace("INDEX", index))
        flags = ["--target=x86_64-linux-gnu", "-O1", "-g", "-S", "-emit-llvm"]
        subprocess.run([tool("clang-22"), *flags, "path.c"], cwd=tmp_path, check=True)
        return promote_dl.analyze(tmp_path / "path.ll", **options)

    return compiled


def verdict(analysis, function):
    (found,) = (each for each in (*analysis.arguments, *analysis.slots) if each.function == function)
    return found.decision, found.kept_bytes, found.kept_members


def test_a_split_names_the_bytes_and_members_that_stay(analyze):
    analysis = analyze("unsigned")
    assert verdict(analysis, "trace") == verdict(analysis, "bounce") == ("split", 160, ("hit",))
    text = analysis.why("trace").text(width=200)
    assert "`p` is split: its 184 bytes become float, i32 and a slot of 160 bytes" in text
    assert "what stays in memory is bytes 24 to 183: `hit`" in text
    assert "selects would take `--budget array-elements=40`" in text
    assert "--strict-arrays" not in text


def test_strict_arrays_is_offered_where_it_helps(analyze):
    analysis = analyze("int")
    assert verdict(analysis, "trace") == ("kept", 0, ())
    assert "--strict-arrays" in str(analysis.why("trace"))
    assert verdict(analyze("int", strict_arrays=True), "trace") == ("split", 160, ("hit",))


def test_why_points_to_the_access_that_selects(analyze):
    text = analyze("int").why("pick").text(width=200)
    assert "`v` is removed: every use has few bytes to choose from, so it becomes 3 x float" in text
    assert "so it selects among values" in text
