"""All of bench.gpu that needs no device. The runner meets a stand-in for NVIDIA's driver."""

import ctypes
import json
import math
import os
import re
import shutil
import struct
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from support import REPOSITORY, tool

from bench.builds import Build
from bench.gpu import folder, sweeps
from bench.gpu.arguments import buffer, values, zeros
from bench.gpu.kernels import Kernel, kernels
from bench.gpu.runner.driver import SIGNATURES
from bench.gpu.runner.plan import Buffer, Experiment, Launch, Plan, Variant
from bench.gpu.runner.report import page
from bench.gpu.runner.timing import Outcome, difference
from bench.work import Work
from promote_dl.backend.cubin import FRAME_SIZE, REGISTER_COUNT, Cubin
from promote_dl.backend.occupancy import Multiprocessor

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the runner loads Linux's driver")

SCALE = Launch((2, 2), (2, 3), (buffer("d", [range(12)], 2), *values("f", 1.5), struct.pack("?i", True, 7)))

SOURCE = """
#define ON(where) __attribute__((where))
static ON(device) ON(noinline) void twice(float *p) { *p += *p; }
extern "C" ON(global) void k(float *data, bool flag) { float x = *data; twice(&x); data[flag] = x; }
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The folder, as the command makes it."""
    for name in ("clang++-22", "ptxas"):
        tool(name)
    scratch = tmp_path_factory.mktemp("gpu")
    command = ["bench.gpu", "build", "--sweeps-only", "--work", scratch / "work", "--output", scratch / "folder"]
    subprocess.run([sys.executable, "-m", *command], cwd=REPOSITORY, check=True)
    return scratch / "folder"


@pytest.fixture(scope="module")
def headers():
    steps = subprocess.run([tool("nvcc"), "--dryrun", "-c", "a.cu"], capture_output=True, text=True, check=True)
    return Path(re.search(r"TOP=(.*)", steps.stderr)[1], "include")


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory, headers):
    scratch = tmp_path_factory.mktemp("driver")
    (scratch / "sweeps.cu").write_text(sweeps.source())
    symbols = {variant.symbol for each in sweeps.experiments() for variant in each.variants.values()}
    (scratch / "entries.h").write_text("".join(f"PLAIN({symbol})\n" for symbol in sorted(symbols)))
    flags = ["-std=c++20", "-w", "-shared", "-fPIC", "-Wl,-Bsymbolic", "-I.", f"-I{headers}", "-o", "libcuda.so.1"]
    subprocess.run(
        [tool("clang++-22"), *flags, Path(__file__).with_name("stand_in_driver.cpp")], cwd=scratch, check=True
    )
    return scratch


@pytest.fixture
def run(built, stand_in, tmp_path):
    """Run a copy of the folder on these experiments, with a Python that sees only its standard library."""

    def run(experiments, *options, capability=80):
        copy = shutil.copytree(built, tmp_path / "folder", dirs_exist_ok=True)
        Plan.load(copy)._replace(experiments=experiments).save(copy)
        done = subprocess.run(
            [sys.executable, "-E", "-S", copy / "run.py", "--rounds=5", *options],
            cwd=tmp_path,
            env={**os.environ, "LD_LIBRARY_PATH": str(stand_in), "CAPABILITY": str(capability)},
            capture_output=True,
            text=True,
            timeout=100,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


def toy(name, *symbols, unchecked=()):
    variants = {f"v{at}": Variant(sweeps.CUBIN, each, each not in unchecked) for at, each in enumerate(symbols)}
    return Experiment(f"{len(symbols)} variants", name, SCALE, variants)


def rows(text):
    lines = ([cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines() if line.startswith("|"))
    return {name: cells for name, *cells in lines if name.strip("-")}


def test_every_driver_function_is_declared_as_in_the_header(headers):
    names = "\n".join(name.removesuffix("_v2") for name in SIGNATURES)
    command = [tool("clang-22"), "-E", "-P", "-xc", f"-I{headers}", "-include", "cuda.h", "-"]
    text = subprocess.run(command, input=names, capture_output=True, text=True, check=True).stdout
    assert text.split()[-len(SIGNATURES) :] == list(SIGNATURES)

    c = ctypes
    kinds = {"unsigned int": c.c_uint, "size_t": c.c_size_t, "CUdeviceptr": c.c_uint64, "float": c.c_float}
    kinds |= dict.fromkeys(["int", "CUdevice", "CUresult", "CUdevice_attribute", "CUfunction_attribute"], c.c_int)
    kinds |= dict.fromkeys(["void*", "CUcontext", "CUmodule", "CUfunction", "CUevent", "CUstream"], c.c_void_p)
    kinds["char*"] = c.c_char_p

    def kind(words):
        return kinds.get(words) or c.POINTER(kind(words.removesuffix("*")))

    for name, signature in SIGNATURES.items():
        parameters = re.search(rf"CUresult {name}\((.*?)\);", text, re.DOTALL)[1].split(",")
        assert [kind(re.sub(r"const |\s(?=\*)|\s*\w+$", "", each.strip())) for each in parameters] == signature, name


def test_the_variants_are_checked_and_then_timed_in_turn(run, tmp_path):
    done = run([toy("scaled", "expected", "scale", "quick")], capability=86)
    assert done.returncode == 0, done.stderr
    text = (tmp_path / "times.md").read_text()
    assert "Stand-in, compute capability 8.6, 108 SMs at up to 1,410 MHz, with a driver for CUDA 13.2" in text
    assert "the code for sm_80" in text and "Built with clang 22" in text
    times = ["500.0 ± 0.0", "500.0 ± 0.0 (1.00)", "125.0 ± 0.0 (0.25)"]
    assert rows(text) == {"scaled": [*times, "5", "1,200 / 1,200 / 0", "32 / 32 / 64", "16 / 16 / 8", "equal"]}
    assert json.loads((tmp_path / "times.json").read_text())["microseconds"]["3 variants: scaled"]["v2"] == [125] * 5
    launches = (tmp_path / "launches").read_text().split()
    assert set(launches[::2]) == {"delay"}
    assert launches[1::2][4:10] == ["expected", "scale", "quick", "scale", "quick", "expected"]


@pytest.mark.parametrize(
    ("symbols", "verdict"),
    [
        (("scale", "wrong"), "**v1 differs in 1 of its values, by up to 0.25**"),
        (("erratic", "idle"), "**v0 varies from run to run**; **v1 differs in 1 of its values"),
        (("idle", "idle"), "**v0 wrote nothing**"),
        (("greedy", "scale"), "**v1 is unchecked**"),
    ],
)
def test_results_that_are_not_shown_to_be_equal_fail_the_run(run, tmp_path, symbols, verdict):
    done = run([toy("bad", *symbols), toy("excused", "scale", "wrong", unchecked=["wrong"])])
    assert (done.returncode, done.stderr) == (1, "run.py: 1 of 2 rows did not end with equal results\n")
    assert rows((tmp_path / "times.md").read_text())["bad"][-1].startswith(verdict)


def test_a_build_with_too_many_registers_is_only_reported(run, tmp_path):
    assert run([toy("row", "scale", "greedy", "quick")]).returncode == 0
    cells = rows((tmp_path / "times.md").read_text())["row"]
    assert cells[1:3] == ["cannot launch: 255 registers allow 4 of 6 threads", "125.0 ± 0.0 (0.25)"]


def test_a_failing_build_loses_nothing_else(run, tmp_path):
    failures = {
        "faulty": "CUDA_ERROR_ILLEGAL_ADDRESS in cuEventSynchronize",
        "late_fault": "CUDA_ERROR_ILLEGAL_ADDRESS in cuEventSynchronize",
        "crashing": "its process crashed",
        "endless": "no answer in 2 s",
        "absent": "error 500 in cuModuleGetFunction",
    }
    experiments = [toy(symbol, "scale", symbol, "quick") for symbol in [*failures, "expected"]]
    assert run(experiments, "--patience=2").returncode == 1
    found = rows((tmp_path / "times.md").read_text())
    assert found.pop("expected")[-1] == "equal"
    assert {name: [*cells[:3], cells[-1]] for name, cells in found.items()} == {
        name: ["500.0 ± 0.0", failure, "125.0 ± 0.0 (0.25)", "**v1 did not finish**"]
        for name, failure in failures.items()
    }


def test_the_run_ends_at_its_deadline(run, tmp_path):
    experiments = [toy("before", "scale", "quick"), toy("hung", "scale", "endless"), toy("after", "scale", "quick")]
    assert run(experiments, "--seconds=3", "--patience=600", "--rounds=1000000000").returncode == 1
    found = rows((tmp_path / "times.md").read_text())
    assert found["before"][-1] == "equal"
    assert found["hung"][:2] == found["after"][:2] == ["out of time"] * 2


@pytest.mark.parametrize(
    ("options", "capability", "complaint"),
    [
        ([], 100, "the device is sm_100, and the folder has code for sm_80 and sm_90 only"),
        (["--only=none"], 80, "no section or row has `none` in its name"),
    ],
)
def test_a_run_that_cannot_start_says_why(run, options, capability, complaint):
    done = run([toy("row", "scale")], *options, capability=capability)
    assert (done.returncode, done.stderr) == (1, f"run.py: {complaint}\n")


def test_the_page_has_medians_and_quartiles():
    outcomes = {"v0": Outcome(microseconds=[10, 12, 14, 16, 900]), "v1": Outcome(microseconds=[7] * 5)}
    assert rows(page("", "", [(toy("row", "a", "b"), outcomes)]))["row"][:2] == ["14.0 ± 2.0", "7.0 ± 0.0 (0.50)"]


def test_values_are_compared_by_their_bits():
    def compared(old, new):
        return difference([zeros("f", 2)], [struct.pack("2f", *old)], [struct.pack("2f", *new)])

    assert compared((math.nan, 1), (math.nan, 1)) == ""
    assert compared((math.nan, 0.0), (math.nan, -0.0)) == "differs in 1 of its values, by up to 0"
    assert compared((1, 2), (math.nan, 3)) == "differs in 2 of its values, by up to inf"


def test_the_variants_of_each_sweep_compute_the_same(run, tmp_path):
    def shortened(each):
        return each._replace(launch=each.launch._replace(block=(2, 1)))

    experiments = [*map(shortened, sweeps.experiments(blocks=1, lines=4))]
    done = run(experiments, capability=90)
    assert done.returncode == 0, done.stdout
    assert len(rows((tmp_path / "times.md").read_text())) == len(experiments)


@pytest.mark.parametrize("processor", folder.PROCESSORS)
def test_each_sweep_is_what_it_claims_in_machine_code(built, processor):
    path = built / processor / sweeps.CUBIN
    stated = Cubin(path.read_bytes()).stated
    stack, registers = stated[FRAME_SIZE], stated[REGISTER_COUNT]
    command = [tool("nvdisasm"), "--print-code", "--no-dataflow", path]
    _, *pieces = re.split(r"(?m)^\.text\.(\w+):$", subprocess.check_output(command, text=True))
    code = dict(zip(pieces[::2], pieces[1::2], strict=True))
    counts = {symbol: Counter(re.findall(r"\*/\s+(?:@\S+ +)?([A-Z]+)", text)) for symbol, text in code.items()}

    def memories(symbol):
        """Bank 0 of constant memory holds the parameters. Only its loads at a run-time offset count."""
        loads = {"local": "LDL", "global": r"\bLDG", "shared": "LDS"}
        loads |= {"parameter": r"c\[0x0\]\[R\d", "constant": r"c\[0x[1-9]\]\[R\d"}
        return {memory for memory, pattern in loads.items() if re.search(pattern, code[symbol])}

    for elements in sweeps.ELEMENTS:
        for access, selects in ("read", elements - 1), ("update", 2 * elements - 1):
            local, selected = f"{access}_{elements}_local", f"{access}_{elements}_selects"
            assert memories(local) == {"local"} and stack[local] >= 4 * elements
            assert not memories(selected) and not stack[selected]
            assert counts[selected]["SEL"] - counts[local]["SEL"] >= selects * counts[local]["LDL"]
        assert counts[f"update_{elements}_local"]["STL"] > counts[f"read_{elements}_local"]["STL"]

    for words in sweeps.TABLE_WORDS:
        for space in sweeps.SPACES:
            symbol = f"table_{words}_{space}"
            assert memories(symbol) == ({"shared", "global"} if space == "shared" else {space})
            assert stack[symbol] == (4 * words if space == "local" else 0)

    warps, multiprocessor = [], Multiprocessor.of(processor)
    for words in sweeps.STATE_WORDS:
        in_memory, in_registers = f"state_{words}_memory", f"state_{words}_registers"
        assert counts[in_memory]["LDL"] == words and stack[in_memory] <= 4 * words + 8  # So nothing spills.
        assert multiprocessor.allowed_by(registers[in_memory]) == multiprocessor.warps
        assert memories(in_registers) == {"global"} and not stack[in_registers]
        warps.append(multiprocessor.allowed_by(registers[in_registers]))
    assert warps == sorted(set(warps), reverse=True) and (warps[0], warps[-1]) == (64, 8)


@pytest.mark.parametrize(
    ("symbol", "arguments", "complaint"),
    [
        ("read_2_local", [zeros("I", 1), *values("I", 1)], r"of \[8, 4, 4\] bytes, and is given \[8, 4\]"),
        ("read_2_local", [*values("II", 1, 1), zeros("I", 1)], r"of \[8, 4, 4\] bytes, and is given \[4, 4, 8\]"),
        ("read_5_local", [], "row: sm_90/sweeps.cubin has no kernel read_5_local"),
    ],
)
def test_a_launch_that_does_not_fit_its_kernel_stops_the_build(built, tmp_path, symbol, arguments, complaint):
    experiment = toy("row", symbol)._replace(launch=Launch((1, 1), (1, 1), arguments))
    with pytest.raises(folder.Mismatch, match=complaint):
        folder.write(tmp_path / "folder", [experiment], {("sm_90", sweeps.CUBIN): built / "sm_90" / sweeps.CUBIN})
    assert not (tmp_path / "folder").exists()


def test_a_real_kernel_is_built_four_ways(built, tmp_path):
    (source := tmp_path / "k.cu").write_text(SOURCE)
    clang = [tool("clang++-22"), "-O3", "-w", "--offload-arch=sm_80", "-nocudainc", "-nocudalib", source]
    build = Build("k.cuda", [*clang, "--cuda-feature=+ptx80"], [tool("nvcc"), "-arch=sm_80", source])
    cubins = folder.real_cubins(Work(tmp_path / "work"), [build], ["sm_90"])
    launch = Launch((1, 1), (1, 1), (zeros("f", 2), *values("?", True)))
    [experiment] = folder.real_experiments([Kernel("row", "k.cuda", "k", launch)])
    folder.write(tmp_path, [experiment], cubins | {("sm_90", sweeps.CUBIN): built / "sm_90" / sweeps.CUBIN})

    found = {name: Cubin((tmp_path / "sm_90" / each.cubin).read_bytes()) for name, each in experiment.variants.items()}
    assert {each.flags >> 8 & 0xFF for each in found.values()} == {90}
    assert [name for name, each in experiment.variants.items() if each.is_checked] == ["clang", "promote-dl", "no-tune"]
    assert found["clang"].instructions("k")[0] + found["clang"].stated[FRAME_SIZE]["k"] > 0
    assert found["promote-dl"].stated[FRAME_SIZE]["k"] == found["no-tune"].stated[FRAME_SIZE]["k"] == 0


def test_the_real_kernels_have_finite_inputs_that_fit_the_folder():
    real = kernels()
    assert len({kernel.symbol for kernel in real}) >= 12
    buffers = {each for kernel in real for each in kernel.launch.arguments if isinstance(each, Buffer)}
    assert sum(len(each.contents) for each in buffers) < 10e6
    assert all(math.isfinite(sum(memoryview(each.contents).cast(each.element))) for each in buffers)
