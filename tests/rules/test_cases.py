"""Every case decides and writes what it states, verifies, runs as before, and is left alone by a second rewrite."""

import platform
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import llvmlite.binding as llvm
import pytest
from support import tool

from fuzz.cases import CASES, Case, all_cases, stated
from fuzz.execute import execute
from fuzz.expectations import Trial
from promote_dl.driver.finishing import finished_module

HOST = "x86_64-unknown-linux-gnu"
GPUS = {"amdgcn-amd-amdhsa": ["-mcpu=gfx90a", "-nogpulib"], "nvptx64-nvidia-cuda": ["-march=sm_80"]}
LEVELS = [["-O2"], ["-O0", "-Xclang", "-disable-O0-optnone"], ["-O1", "-g"]]
SOURCES = sorted(path for path in CASES.rglob("*") if path.suffix in (".c", ".cpp", ".cl"))


@pytest.mark.parametrize("case", all_cases(), ids=lambda case: case.name)
def test_case(case):
    assert any(map(case.stated, ("expect", "check", "derives", "exit", "counted-loop"))), "the case states nothing"
    check(case)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_compiled_case(path):
    """Its checks are meant for -O2. The other levels must only behave."""
    clang, source = tool("clang-22"), path.read_text()
    triples = " ".join(stated(source, "targets")).split() or (GPUS if path.suffix == ".cl" else [HOST])
    flags = " ".join(stated(source, "flags")).split()

    def compiled(triple, level):
        command = [clang, f"--target={triple}", *GPUS.get(triple, []), *level, *flags, "-S", "-emit-llvm", "-o", "-"]
        text = subprocess.run([*command, path], capture_output=True, text=True, check=True).stdout
        comments = source if level == ["-O2"] else re.sub(r"// check:.*", "", source)
        return Case(f"{path.name} {triple} {level[0]}", text, comments)

    with ThreadPoolExecutor(2) as pool:
        builds = [pool.submit(compiled, triple, level) for triple in triples for level in LEVELS]
    for build in builds:
        check(build.result())


def check(case):
    trial = Trial(case)
    history = trial.run()
    result = finished_module(history).text()
    print(f"; {case.name}, and then its rewrite\n{case.text}\n{result}")  # pytest shows this on failure.
    if case.stated("verify") != ["no"]:
        for text in {case.text, result}:
            llvm.parse_assembly(text, llvm.create_context()).verify()
    if unmet := list(trial.unmet(history)):
        pytest.fail("\n".join(unmet))
    if result != case.text and not case.stated("rounds"):
        assert finished_module(Trial(case, result).run()).text() == result, "a second rewrite changed it again"
    if case.stated("exit") and HOST in case.text and (platform.system(), platform.machine()) == ("Linux", "x86_64"):
        check_runs(case, result)
    for function in " ".join(case.stated("counted-loop")).split():
        assert "backedge-taken count is" in loop_counts(result, function)


def check_runs(case, result):
    stubs = re.findall(r"^declare .*@(external[\w.]*)\(", case.text, re.MULTILINE)
    runs = {"before": (case.text, 0)}
    if result != case.text:
        runs |= {"after": (result, 0), "after -O2": (result, 2)}
    statuses = {when: execute(text, level=level, stubs=stubs).status for when, (text, level) in runs.items()}
    assert statuses == dict.fromkeys(runs, int(case.stated("exit")[-1]))


def loop_counts(text, function):
    command = [tool("opt-22"), "-passes=print<scalar-evolution>", "-disable-output"]
    report = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stderr
    return report.split(f"loop execution counts for: @{function}\n")[1].split("Printing analysis")[0]
