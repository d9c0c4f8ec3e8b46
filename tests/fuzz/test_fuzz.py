import os
import platform
import re
import subprocess
import sys
from functools import partial

import pytest
from support import REPOSITORY, tool

from fuzz.campaign import Rewritten, Tally, Verdict, campaign, optimise_only, promote, try_seed
from fuzz.execute import execute
from fuzz.features import Feature
from fuzz.generator import generate
from fuzz.sources import ARRAYS, COPIES, CSMITH, GENERATED, GPU, GPU_COPIES, GPU_LOOPS, GPU_PRIVATE, Source

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="the programs are for x86-64 Linux"
)

ENDLESS = "define i32 @main() {\n  br label %again\nagain:\n  br label %again\n}\n"


def tally_without_failures(trials):
    tally = Tally()
    for trial in trials:
        assert not trial.failed, f"seed {trial.seed}: {trial.detail}"
        tally.add(trial)
    return tally


def test_the_rewrite_preserves_generated_programs():
    tally = tally_without_failures(try_seed(GENERATED, promote, seed) for seed in range(60))
    assert tally.changed >= 30
    assert tally.promoted >= 30


def test_the_rewrite_preserves_programs_with_arrays_and_chosen_pointers():
    assert tally_without_failures(try_seed(ARRAYS, promote, seed) for seed in range(60)).changed >= 20


def test_the_rewrite_preserves_gpu_programs():
    tally = tally_without_failures(try_seed(GPU, promote, seed) for seed in range(32))
    assert tally.run == 32
    assert tally.changed >= 16


@pytest.mark.parametrize(
    ("source", "traces"),
    [(COPIES, ("@__const.", ".copy = alloca", "dereferenceable(")), (GPU_COPIES, ("@__const.", "grid_constant"))],
    ids=["host", "gpu"],
)
def test_the_rewrite_preserves_programs_with_copies(source, traces):
    trials = [try_seed(source, promote, seed) for seed in range(16)]
    assert tally_without_failures(trials).run == 16
    assert [trace for trace in traces if not any(trace in each.rewritten.text for each in trials)] == []


def test_private_pointers_preserve_programs():
    trials = [try_seed(GPU_PRIVATE, promote, seed) for seed in range(4)]
    assert tally_without_failures(trials).run == 4
    assert any("(ptr addrspace(5) %a" in each.rewritten.text for each in trials)


def test_unrolling_preserves_programs():
    trials = [try_seed(GPU_LOOPS, partial(promote, rules=GPU_LOOPS.rules), seed) for seed in range(4)]
    tally = tally_without_failures(trials)
    assert tally.slots_after < tally.slots_before
    assert any("@__const." in each.rewritten.text for each in trials)


@pytest.mark.parametrize("seed", range(8))
def test_gpu_programs_are_valid_for_the_real_back_ends(seed):
    text = GPU.program(seed)
    processor = re.search(r'"target-cpu"="(\w+)"', text)[1]
    subprocess.run([tool("llc-22"), "-O1", f"-mcpu={processor}", "-filetype=null"], input=text, text=True, check=True)


def test_a_lost_barrier_is_caught():
    def lose_barriers(path):
        return Rewritten(re.sub(r"(?m)^  call void @llvm\..*barrier.*\n", "", path.read_text()), changed=True)

    assert any(try_seed(GPU, lose_barriers, seed).verdict is Verdict.DIFFERENT for seed in range(8))


def test_the_rewrite_preserves_programs_whose_hot_slices_travel():
    budgets = {"result-registers": 2, "argument-registers": 6}
    whole, hot = (partial(promote, budgets=budgets | {"loop-iterations": count}) for count in (0, 32))
    tallies = [
        tally_without_failures(try_seed(GENERATED, each, seed) for seed in range(30, 60)) for each in (whole, hot)
    ]
    assert tallies[1].promoted > tallies[0].promoted


def test_a_campaign_can_set_a_budget():
    starved = partial(promote, budgets={"result-registers": 0, "float-result-registers": 0})
    counts = [
        sum(try_seed(GENERATED, each, seed).rewritten.promoted for seed in range(8)) for each in (starved, promote)
    ]
    assert counts[0] < counts[1]


def test_the_rewrite_preserves_csmith_programs():
    for name in CSMITH.tools:
        tool(name)
    assert tally_without_failures(campaign(partial(try_seed, CSMITH, promote), count=4, first_seed=3, jobs=1)).changed


@pytest.mark.parametrize("source", [GENERATED, ARRAYS], ids=lambda source: source.name)
def test_generated_programs_survive_llvm_itself(source):
    assert tally_without_failures(try_seed(source, optimise_only, seed) for seed in range(100, 115)).run == 15


def test_every_feature_is_generated():
    texts = (source.program(seed) for seed in range(0, 80, 2) for source in (GENERATED, ARRAYS, GPU))
    named = {word for text in texts for word in text.splitlines()[0].split()}
    assert named >= {feature.name.lower() for feature in Feature}


@pytest.mark.parametrize("source", [GENERATED, ARRAYS], ids=lambda source: source.name)
def test_a_seed_gives_the_same_program_in_another_process(source):
    command = [sys.executable, "-m", "fuzz", source.name, "--print", "--seed", "4"]
    assert subprocess.check_output(command, cwd=REPOSITORY, text=True) == source.program(4)


def lose_outputs(path):
    return Rewritten(re.sub(r"(?m)^  store .*, ptr \S* ?%p\d, .*\n", "", path.read_text()), changed=True)


def test_a_wrong_rewrite_is_caught_and_saved(tmp_path):
    trials = [try_seed(GENERATED, lose_outputs, seed) for seed in range(12)]
    caught = [trial for trial in trials if trial.verdict is Verdict.DIFFERENT]
    assert len(caught) >= 4
    caught[0].save(tmp_path / "case")
    assert execute((tmp_path / "case.ll").read_text()) != execute((tmp_path / "case.after.ll").read_text())


def test_a_wrong_rewrite_of_a_kernel_is_caught():
    assert sum(try_seed(GPU, lose_outputs, seed).verdict is Verdict.DIFFERENT for seed in range(16)) >= 4


def test_a_false_promise_is_caught_by_the_later_optimisation():
    def promise_no_effects(path):
        return Rewritten(re.sub(r"(?m)^(define .*@f\d\(.*\))", r"\1 memory(none)", path.read_text()), changed=True)

    trials = (try_seed(GENERATED, promise_no_effects, seed) for seed in range(0, 24, 2))
    assert any(trial.verdict is Verdict.DIFFERENT and trial.detail.endswith("-O2") for trial in trials)


def test_invalid_output_and_exceptions_are_findings():
    def crash(path):
        raise KeyError("lost")

    assert try_seed(GENERATED, lambda path: Rewritten("define", changed=True), 0).verdict is Verdict.DIFFERENT
    trial = try_seed(GENERATED, crash, 0)
    assert trial.verdict is Verdict.ERROR
    assert "KeyError" in trial.detail


def die_on_seed_1(path):
    if path.stem.endswith("-1"):
        os._exit(1)
    return optimise_only(path)


def test_a_campaign_outlives_a_crash_of_its_worker():
    trials = campaign(partial(try_seed, GENERATED, die_on_seed_1), count=3, first_seed=0, jobs=2)
    assert [trial.verdict for trial in trials] == [Verdict.SAME, Verdict.ERROR, Verdict.SAME]


def endless_at_first(seed):
    return generate(seed) if seed else ENDLESS


def test_an_endless_original_is_replaced_by_the_next_seed():
    slow = Source("slow", endless_at_first, may_hang=True)
    trials = campaign(partial(try_seed, slow, optimise_only), count=2, first_seed=0, jobs=1)
    assert [trial.verdict for trial in trials] == [Verdict.SKIPPED, Verdict.SAME, Verdict.SAME]
