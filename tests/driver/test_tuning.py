"""Tuning with the real back ends, and with a stand-in whose figures a test chooses."""

import json
import re

import pytest
from support import tool

from promote_dl import Tune, analyze, rewrite
from promote_dl.backend.compiler import Compiler
from promote_dl.backend.figures import Build, Cost, KernelFigures
from promote_dl.cli.main import run


def module(triple, convention, space, words=28):
    """Freeing the slot of @heavy takes more registers than full occupancy allows. That of @light costs nothing."""
    pointer, out = f"ptr addrspace({space})", "ptr addrspace(1) %out"
    loads = "\n".join(f"%v{n} = load volatile i32, {out}" for n in range(words))
    stores = "\n".join(f"store volatile i32 %v{n}, {out}" for n in range(words))
    fields = [f"%a{n} = getelementptr inbounds i32, {pointer} %p, i32 {n}" for n in range(words)]
    updates = "\n".join(
        f"{field}\n%w{n} = load i32, {pointer} %a{n}\nstore volatile i32 %w{n}, {out}\n"
        f"%x{n} = load volatile i32, {out}\nstore i32 %x{n}, {pointer} %a{n}"
        for n, field in enumerate(fields)
    )
    return f"""target triple = "{triple}"
define internal void @step({pointer} %p, {out}) noinline norecurse {{
{loads}
{stores}
{updates}
ret void
}}
define internal void @get({pointer} %p, {out}) noinline norecurse {{
%v = load volatile i32, {out}
store i32 %v, {pointer} %p
ret void
}}
define {convention} void @heavy({out}) {{
%state = alloca [{words} x i32], align 4, addrspace({space})
call void @step({pointer} %state, {out})
call void @step({pointer} %state, {out})
call void @step({pointer} %state, {out})
ret void
}}
define {convention} void @light({out}) {{
%one = alloca i32, align 4, addrspace({space})
call void @get({pointer} %one, {out})
%v = load i32, {pointer} %one
store i32 %v, {out}
ret void
}}
"""


AMDGPU = module("amdgcn-amd-amdhsa", "amdgpu_kernel", 5)
NVPTX = module("nvptx64-nvidia-cuda", "ptx_kernel", 0)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "k.ll").write_text(AMDGPU)
    return tmp_path / "k.ll"


def decisions(analysis):
    return {slot.name: slot.decision for slot in analysis.slots}


def kernels_of(path, capfd, *options):
    assert run(["measure", str(path), "--format=json", *map(str, options)]) == 0
    return {each["name"]: each for each in json.loads(capfd.readouterr().out)["kernels"]}


@pytest.mark.parametrize("text", [AMDGPU, NVPTX], ids=["amdgpu", "nvptx"])
def test_by_default_each_kernel_gets_the_least_stack_that_costs_no_occupancy(path, text, capfd):
    if text is NVPTX:
        tool("ptxas")
    path.write_text(text)
    saved = path.with_name("tuned.dl.py")
    kernels = kernels_of(path, capfd, "--whole-program", "--save-tuning", saved)
    assert kernels["heavy"]["after"]["occupancy"] == kernels["heavy"]["before"]["occupancy"]
    stack = "scratch_bytes" if text is AMDGPU else "stack_frame_bytes"
    assert kernels["light"]["before"][stack] > kernels["light"]["after"][stack] == 0

    later = analyze(path, whole_program=True, rules=[saved])
    assert decisions(later) == {"%state": "kept", "%one": "removed"}
    why = " ".join(str(later.why("heavy", "state")).split())
    assert re.search(r"`heavy` takes the choice .* gives 0 bytes of stack, \d+ registers .*less occupancy", why)
    assert later.notices == ()


def test_a_trade_is_granted_for_all_kernels_or_for_one_and_a_smaller_block_is_announced(path):
    tool("ptxas")
    path.write_text(module("nvptx64-nvidia-cuda", "ptx_kernel", 0, words=40))
    traded = rewrite(path, whole_program=True, tune=Tune(min_occupancy=8))
    assert decisions(traded) == {"%state": "removed", "%one": "removed"}
    assert re.search(r"`heavy` gave up occupancy, so the largest block .* has \d+ threads, not 1024", *traded.notices)
    path.with_name("grant.dl.py").write_text('+kernel_min_occupancy("heavy", 8)')
    assert rewrite(path, whole_program=True, rules=[path.with_name("grant.dl.py")]).text == traded.text


def test_a_saved_file_costs_no_compilation_and_a_stale_one_does_no_harm(path, monkeypatch):
    first, saved = rewrite(path), path.with_name("saved.dl.py")
    assert rewrite(path, tune=False).tuning is None
    texts, build = [], Compiler.build
    monkeypatch.setattr(
        Compiler, "build", lambda self, text, *rest, **more: texts.append(text) or build(self, text, *rest, **more)
    )
    saved.write_text(first.tuning)
    again = rewrite(path, rules=[saved])
    assert (again.text, again.tuning, texts) == (first.text, first.tuning, [])
    saved.write_text('+measured("heavy", "none", 999, 9, 8)\n+measured("heavy", "generous", 0, 9, 8)\n')
    stale = rewrite(path, rules=[saved])
    assert stale.text == first.text
    assert "out of date" in stale.notices[0]


class StandIn:
    """A back end whose figures are a function of the slots that are left in a text, and of whether it has a cap."""

    def __init__(self, monkeypatch, figures):
        self.compiled = 0

        def build(_, text, new_names=None, only=()):
            self.compiled += 1
            left = set(re.findall(r"%(\w+) = alloca", text))
            found = figures(left, "amdgpu-waves-per-eu" in text)
            costs = {name: Cost(stack, 32, waves, waves, 0, 0, 0) for name, (stack, waves) in found.items()}
            return Build([KernelFigures(name, {}, cost=cost) for name, cost in costs.items()], "a stand-in")

        monkeypatch.setattr(Compiler, "build", build)


def arrays(path, **lengths):
    """A kernel with an array of each length, which selects could replace."""
    lines = [
        f"%{name} = alloca [{length} x i32], addrspace(5)\n"
        f"%{name}.at = getelementptr inbounds i32, ptr addrspace(5) %{name}, i32 %i\n"
        f"store i32 %i, ptr addrspace(5) %{name}.at"
        for name, length in lengths.items()
    ]
    body = "\n".join(lines)
    path.write_text(
        f'target triple = "amdgcn-amd-amdhsa"\ndefine amdgpu_kernel void @k(i32 %i) {{\n{body}\nret void\n}}'
    )


@pytest.mark.parametrize("harmful", "abcd")
def test_one_harmful_slot_does_not_cost_a_kernel_its_other_gains(path, monkeypatch, harmful):
    arrays(path, a=2, b=3, c=4, d=5)
    back_end = StandIn(monkeypatch, lambda left, _: {"k": (4 * len(left), 8 if harmful in left else 4)})
    assert decisions(rewrite(path)) == {f"%{name}": "kept" if name == harmful else "removed" for name in "abcd"}
    assert back_end.compiled <= 7


def test_a_kernel_that_gains_nothing_is_left_alone_and_the_rules_own_reasons_come_first(path, monkeypatch):
    StandIn(
        monkeypatch,
        lambda left, _: dict.fromkeys(["heavy", "light"], (8 + 4 * ("one" not in left), 8)),
    )
    slots = analyze(path, tune=True, budgets={"result-registers": 4}).slots
    roots = [each.reasons[0].cause or each.reasons[0] for each in slots]
    assert [(each.code, bool(each.help)) for each in roots] == [("over-budget", True), ("tuned", False)]


def test_a_cap_is_tried_before_a_change_is_given_up(path, monkeypatch):
    arrays(path, a=2, b=3)
    back_end = StandIn(monkeypatch, lambda left, is_capped: {"k": (4 * len(left), 8 if left or is_capped else 4)})
    result = rewrite(path)
    assert decisions(result) == {"%a": "removed", "%b": "removed"}
    assert ('"amdgpu-waves-per-eu"="8"' in result.text, back_end.compiled) == (True, 3)


def test_nothing_is_compiled_twice_or_for_nothing(path, monkeypatch):
    back_end = StandIn(monkeypatch, lambda left, _: {"k": (4 * len(left), 8)})
    arrays(path, large=100)
    assert (rewrite(path).changed, back_end.compiled) == (False, 0)
    arrays(path, a=2)
    assert (analyze(path).slots[0].decision, back_end.compiled) == ("removed", 0)
    assert (rewrite(path).changed, back_end.compiled) == (True, 2)


def test_kernels_that_sway_each_other_all_end_unharmed(path, monkeypatch):
    """@a is worse whenever its slot is gone, and @b is better unless only its own is. @c has only to gain."""
    kernel = "define amdgpu_kernel void @{0}() {{\n%{0} = alloca i32, addrspace(5)\nret void\n}}\n"
    path.write_text('target triple = "amdgcn-amd-amdhsa"\n' + "".join(map(kernel.format, "abc")))

    def figures(left, _):
        stacks = {
            "a": 4 if "a" in left else 8,
            "b": 4 if "b" in left else 8 if "a" in left else 0,
            "c": 4 * ("c" in left),
        }
        return {name: (stack, 8) for name, stack in stacks.items()}

    StandIn(monkeypatch, figures)
    result = rewrite(path)
    assert decisions(result) == {"%a": "kept", "%b": "kept", "%c": "removed"}
    path.with_name("saved.dl.py").write_text(result.tuning)
    assert rewrite(path, rules=[path.with_name("saved.dl.py")], tune=False).text == result.text


@pytest.mark.parametrize("text", [AMDGPU, NVPTX], ids=["amdgpu", "nvptx"])
def test_in_relocatable_code_an_exported_function_is_judged_as_a_kernel_is(path, text):
    if text is NVPTX:
        tool("ptxas")
    path.write_text(re.sub(r"\w+_kernel void @heavy", "void @heavy", text))
    budgets = {"argument-registers": 31, "result-registers": 32}
    assert decisions(rewrite(path, budgets=budgets, tune=False))["%state"] == "removed"
    result = rewrite(path, budgets=budgets, tune=Tune(relocatable=True))
    assert decisions(result) == {"%state": "kept", "%one": "removed"}
    assert "`heavy` takes the choice" in " ".join(str(result.why("heavy")).split())


@pytest.mark.parametrize(
    ("text", "linkage", "use", "relocatable"),
    [
        (AMDGPU, "private", "addrspace(1) global ptr @heavy.1", False),
        (AMDGPU, "internal", "alias void (ptr addrspace(1)), ptr @heavy.1", True),
        (NVPTX, "internal", "addrspace(1) global ptr @heavy.1", True),
    ],
    ids=["amdgpu", "alias", "nvptx"],
)
def test_a_function_whose_address_is_taken_is_judged(path, text, linkage, use, relocatable):
    if text is NVPTX:
        tool("ptxas")
    path.write_text(re.sub(r"\w+_kernel void @heavy", f"{linkage} void @heavy.1", text) + f"@other = {use}\n")
    budgets = {"argument-registers": 31, "result-registers": 32}
    result = rewrite(path, budgets=budgets, tune=Tune(relocatable=relocatable), verify=False)
    assert (decisions(result), result.notices) == ({"%state": "kept", "%one": "removed"}, ())


def test_a_trial_is_relocatable_even_without_the_kernel_that_needs_linking(path):
    tool("ptxas")
    stores = "store volatile i32 0, ptr %out\n" * 100
    path.write_text(
        'target triple = "nvptx64-nvidia-cuda"\ndeclare void @elsewhere()\ndefine void @f() {\nret void\n}\n'
        f"define ptx_kernel void @k(ptr %out) {{\n{stores}call void @elsewhere()\nret void\n}}\n"
    )
    judge = analyze(path)._decision.judge
    whole = judge.build(judge.plain)
    assert judge.try_out(judge.plain._replace(text="another"), ["f"]).costs["f"] == whole.costs["f"]


def test_a_kernels_name_stays_text_in_the_rule_file(path):
    path.write_text(AMDGPU.replace("@heavy", '@"it\'s \\22é\\22)"'))
    result = rewrite(path, tune=True)
    path.with_name("saved.dl.py").write_text(result.tuning, encoding="utf-8")
    assert decisions(result)["%state"] == "kept"
    assert rewrite(path, rules=[path.with_name("saved.dl.py")]).text == result.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [(NVPTX, "ptxas is not on PATH"), (AMDGPU + '!0 = !{!"clang version 99.0.0"}\n', "newer than the bundled LLVM")],
    ids=["no ptxas", "newer"],
)
def test_with_no_judge_only_what_needs_no_registers_is_done(path, monkeypatch, text, cause):
    path.write_text(text)
    monkeypatch.setenv("PATH", str(path.parent))
    result = rewrite(path, verify=False)
    assert not result.changed
    assert re.search(f"only changes that need no registers .*{cause}", *result.notices)
    assert "no back end has judged `light`" in " ".join(str(result.why("light")).split())


@pytest.mark.parametrize("text", [NVPTX, NVPTX.replace("ptx_kernel ", "")], ids=["kernels", "library"])
@pytest.mark.parametrize("saved", ["", '+measured("heavy", "estimated", 0, 9, 64)'], ids=["no file", "partial file"])
def test_with_no_judge_neither_a_library_nor_a_kernel_that_a_saved_file_lacks_escapes(path, monkeypatch, text, saved):
    path.write_text(text)
    path.with_name("saved.dl.py").write_text(saved)
    monkeypatch.setenv("PATH", str(path.parent))
    result = rewrite(path, verify=False, rules=[path.with_name("saved.dl.py")] if saved else [])
    assert (result.changed, "only changes that need no registers" in result.notices[0]) == (False, True)
    assert "no back end has judged `light`" in " ".join(str(result.why("light")).split())


def test_a_module_for_a_cpu_has_nothing_to_tune(module):
    assert rewrite(module, tune=True).text == rewrite(module, tune=False).text
    with pytest.raises(ValueError, match="opt_level"):
        Tune(opt_level=4)


@pytest.mark.parametrize("command", ["analyze FILE", "why FILE heavy", "query FILE freed(S)"])
def test_a_quick_command_says_that_the_back_end_may_yet_decline(path, command, capfd):
    words = [str(path) if each == "FILE" else each for each in command.split()]
    outputs = []
    for options in ([], ["--tune"]):
        assert run([*words, *options]) == 0
        outputs.append(capfd.readouterr())
    assert ["may yet decline" in each.err for each in outputs] == [True, False]
    assert outputs[0].out != outputs[1].out


@pytest.mark.parametrize(
    "line",
    [
        "why k.ll f --no-tune --save-tuning t.dl.py",
        "analyze k.ll --cpu gfx90a",
        "analyze k.ll k.ll --save-tuning t.dl.py",
    ],
)
def test_options_that_would_do_nothing_are_refused(line, capfd):
    assert run(line.split()) == 2
    assert "-tun" in capfd.readouterr().err
