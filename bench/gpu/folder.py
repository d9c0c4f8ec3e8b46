"""Put together the folder that goes to the GPU: cubins, a plan with the inputs, and the runner."""

import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

import bench
from bench.builds import Build
from bench.gpu import sweeps
from bench.gpu.kernels import Kernel
from bench.gpu.runner.plan import Buffer, Experiment, Plan, Variant
from bench.process import PROMOTE_DL, Command, output
from bench.work import Work
from promote_dl.backend.cubin import Cubin

PROCESSORS = ("sm_80", "sm_90")

# The launcher's options for each of its builds.
_LAUNCHED = {"promote-dl": [], "no-tune": ["--no-tune"]}
_COMPILERS = ("clang", "nvcc", *_LAUNCHED)

_RUNNER = ("__init__.py", "markdown.py", "gpu/__init__.py", "gpu/runner/*.py")
_RUN = """\
from pathlib import Path

from bench.gpu.runner.main import main

main(Path(__file__).parent)
"""

# A cubin has one such record for each parameter: its position is the low half of the second word, and its size the top
# 14 bits of the third.
_PARAMETER_INFO = 0x17
_POINTER_BYTES = 8

Cubins = dict[tuple[str, str], Path]
"""By processor and file name."""


class Mismatch(Exception):
    """A launch does not fit its kernel."""


def real_experiments(kernels: Sequence[Kernel]) -> list[Experiment]:
    """nvcc fuses other multiplications than clang does, so its results may round otherwise."""
    return [
        Experiment(
            "Real kernels",
            name,
            launch,
            {each: Variant(f"{build}.{each}.cubin", symbol, is_checked=each != "nvcc") for each in _COMPILERS},
        )
        for name, build, symbol, launch in kernels
    ]


def real_cubins(work: Work, builds: Sequence[Build], processors: Sequence[str]) -> Cubins:
    commands = {
        (processor, f"{build.name}.{compiler}.cubin"): command
        for processor in processors
        for build in builds
        for compiler, command in _commands(build.on(processor)).items()
    }
    return dict(zip(commands, work.map(lambda key: work.made(key[1], commands[key]), commands), strict=True))


def sweep_cubins(work: Work, processors: Sequence[str]) -> Cubins:
    return {(processor, sweeps.CUBIN): sweeps.cubin(work, processor) for processor in processors}


def write(folder: Path, experiments: list[Experiment], cubins: Cubins) -> None:
    """Writes nothing unless every launch fits the parameters of every build of its kernel."""
    plan = Plan(tuple(dict.fromkeys(processor for processor, _ in cubins)), _tools(), sweeps.DELAY, experiments)
    for processor in plan.processors:
        own = {name: Cubin(path.read_bytes()) for (its, name), path in cubins.items() if its == processor}
        for experiment in (plan.delay, *experiments):
            _check(experiment, own, processor)

    package = Path(bench.__file__).parent
    files = {folder / processor / name: path for (processor, name), path in cubins.items()}
    files |= {folder / path.relative_to(package.parent): path for each in _RUNNER for path in package.glob(each)}
    for destination, path in files.items():
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, destination)
    (folder / "run.py").write_text(_RUN, encoding="utf-8")
    plan.save(folder)


def _commands(build: Build) -> dict[str, Command]:
    assert build.nvcc
    clang = [*build.clang, "--offload-device-only", "-c"]
    launched = {name: [PROMOTE_DL, "cc", "--strict", *options, *clang] for name, options in _LAUNCHED.items()}
    return {"clang": clang, "nvcc": [*build.nvcc, "-cubin"], **launched}


def _check(experiment: Experiment, cubins: Mapping[str, Cubin], processor: str) -> None:
    given = [_POINTER_BYTES if isinstance(each, Buffer) else len(each) for each in experiment.launch.arguments]
    for name, symbol, _ in experiment.variants.values():
        place = f"{experiment.name}: {processor}/{name}"
        if f".text.{symbol}" not in cubins[name].sections:
            raise Mismatch(f"{place} has no kernel {symbol}")
        records = (value for key, value in cubins[name].records(f".nv.info.{symbol}") if key == _PARAMETER_INFO)
        taken = [size for _, size in sorted((value[1] & 0xFFFF, value[2] >> 18) for value in records)]
        if taken != given:
            raise Mismatch(f"{place}: {symbol} takes parameters of {taken} bytes, and is given {given}")


def _tools() -> str:
    clang = output(["clang++-22", "-dumpversion"]).strip()
    cuda = re.findall(r"release ([\d.]+)", output(["ptxas", "--version"]))[0]
    return f"clang {clang} and CUDA {cuda}"
