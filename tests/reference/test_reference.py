import pytest
from support import REPOSITORY

from promote_dl import Error
from promote_dl.cli.inspection import run_reference
from promote_dl.driver.inspection import load_reference
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.inspect.reference_entry import print_entries
from promote_dl.source.demangle import demangle, short_name


@pytest.fixture
def show(console):
    def show(topic, target=None, rules=()):
        run_reference(topic, target, rules, console)
        return console.file.getvalue()

    return show


def test_everything_in_the_index_has_an_entry(console):
    reference = load_reference()
    groups = reference.index()[1:]
    listed = {name for group in groups for name in (group.title, *group.parts[0].split(", "))}
    assert {"volatile", "blocked", "amdgpu", "copy-bytes", "reasons"} <= listed
    for name in listed | load_ruleset("").program.relations.keys():
        entries = reference.look_up(name)
        assert entries, name
        print_entries(entries, console)


@pytest.mark.parametrize("topic", [None, "reasons", "targets", "budgets"])
def test_lists_fit_the_screen(show, topic):
    assert max(map(len, show(topic).splitlines())) <= 80


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("volatile", ["(reason, unsafe)", "help: drop `volatile`", "-   store volatile i32 1", "+   store i32 1"]),
        ("freed", ["freed(S: value)", "the slot becomes registers", "freed(S) <= ", "Read by: "]),
        ("kernel", ["(reason, unsafe)", "(open relation, rules/target.dl.py:"]),
        ("nvptx", ["NVIDIA GPUs", '+architecture("nvptx64")']),
        ("register-bits", ["Width of a general register", "x86_64     64", "otherwise  32"]),
    ],
)
def test_an_entry(show, topic, expected):
    text = show(topic)
    assert [part for part in expected if part not in text] == []


def test_users_files_have_entries(show):
    assert "help: leave out" in show("watched-float", rules=[REPOSITORY / "examples/veto.dl.py"])
    assert "SPIR-V for OpenCL" in show("spirv", target=REPOSITORY / "examples/spirv.dl.py")


def test_a_miss_suggests_the_nearest_name(show):
    with pytest.raises(Error, match="did you mean `read-after-store`"):
        show("read_after_store")


@pytest.mark.parametrize(
    ("symbol", "whole", "short"),
    [
        ("f", "f", "f"),
        ("_Zbroken", "_Zbroken", "_Zbroken"),
        ("_Z1fPi.promoted", "f(int*) (.promoted)", "f.promoted"),
        ("_ZNK3Foo3barIiEEvT_", "void Foo::bar<int>(int) const", "Foo::bar"),
        ("_ZltIiEbT_S0_", "bool operator<<int>(int, int)", "operator<"),
        ("_ZN1AcviEv", "A::operator int()", "A::operator int"),
        ("_ZN12_GLOBAL__N_1clEv", "(anonymous namespace)::operator()()", "(anonymous namespace)::operator()"),
        ("_RINvNtC3std3mem8align_ofdE", "std::mem::align_of::<f64>", "std::mem::align_of"),
        ("_ZN23_$LT$A$u20$as$u20$B$GT$1f17h0123456789abcdefE", "<A as B>::f::h0123456789abcdef", "<A as B>::f"),
    ],
)
def test_demangling(symbol, whole, short):
    assert (demangle(symbol), short_name(symbol)) == (whole, short)
