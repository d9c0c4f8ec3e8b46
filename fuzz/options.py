"""python -m fuzz.options: whatever option clang is given, the launcher with `--no-rewrite` must build the plain object.

The options are those that clang itself lists. To save time they are tried several at once, and a group that fails is
halved. One option can hide what another does, so another seed, or `--together 1`, may find more.
"""

import argparse
import contextlib
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from promote_dl.driver.options import Options
from promote_dl.ir.errors import IRError
from promote_dl.launcher import gpu_jobs, halves
from promote_dl.launcher.build import Build, is_rewritten
from promote_dl.launcher.jobs import Job
from promote_dl.launcher.listing import list_jobs
from promote_dl.launcher.own_compiler import compiler_for
from promote_dl.launcher.processes import Failure
from promote_dl.launcher.rewriting import Code, Result, Source
from promote_dl.launcher.settings import Settings

Option = tuple[str, ...]

_GPU = "--offload-device-only -cuid=0 -Wno-unknown-cuda-version"
_CUDA = f"-x cuda --offload-arch=sm_80 -nocudainc -nocudalib {_GPU}"
_HIP = f"-x hip --offload-arch=gfx90a -nogpuinc -nogpulib --no-gpu-bundle-output {_GPU}"
TARGETS = {
    "cuda": f"{_CUDA} -S",
    "hip": f"{_HIP} -c",
    "hip-assembly": f"{_HIP} -S",
    "x86": "--target=x86_64-linux-gnu -mfma -c",
    "arm": "--target=armv7a-linux-gnueabihf -c",
    "arm-lto": "--target=armv7a-linux-gnueabihf -flto=thin -c",
    "cuda-lto": f"{_CUDA} --offload-new-driver -foffload-lto -fgpu-rdc -c",
    "aarch64": "--target=aarch64-linux-gnu -c",
    "riscv": "--target=riscv64-linux-gnu -c",
}
_USUAL_TARGETS = ["cuda", "hip", "x86", "arm", "arm-lto"]
"""Each takes two or three minutes of CPU time."""

# A little of everything that a code generator has options for.
_SOURCE = """\
#if defined __CUDA__ || defined __HIP__
#define KERNEL __attribute__((global))
#define APART __attribute__((device, noinline))
#else
#define KERNEL
#define APART __attribute__((noinline))
struct Shape { virtual ~Shape(); } shape;
__thread int counter;
void thrower();
int guarded() { Shape local; thrower(); return counter++; }
#endif
struct Entry { int key; long long value; };
APART void mix(float *p, double *q) {
  *q = q[1] * q[2] + *q / p[4] + __builtin_sqrtf(p[5]);
  {
#pragma clang fp contract(off)
    *p = p[1] * p[2] + p[3];
  }
}
KERNEL void kernel(Entry *table, float *p, int n) {
  double local[3] = {p[0], p[1], 2};
  mix(p, local);
  p[6] = local[0] < p[7] ? local[0] : p[7];
  __atomic_fetch_add(&table[n].key, 1, __ATOMIC_SEQ_CST);
}
"""
# Warnings change no code. The others print or run something instead of compiling, or name the output.
_LEFT_OUT = re.compile(r"-W|-R|-?-(?:help|print|dump|ccc|autocomplete|gen-|output|###|cc1|driver-mode)|-o$")
_QUOTES_COMMAND_LINE = re.compile(r"-gcodeview$|-fembed-bitcode")
_SETTINGS = Settings(rewrite=False, host=False, strict=True, keep=None, options=Options())
_MORE = (
    *("-mabi=apcs-gnu", "-mabi=aapcs16", "-mabi=lp64e", "-march=rv64gc", "-fsanitize=address", "-fsanitize=undefined"),
    *("-mllvm -nvptx-fma-level=0", "-mllvm -nvptx-fma-level=1", "-Xcuda-ptxas -v", "-O1", "-O3", "-Os", "-Oz"),
)


def options_of(clang: str) -> list[Option]:
    """Each with each value that clang lists for it. Where it lists none, a value is guessed."""

    def completions(start: str) -> list[str]:
        printed = subprocess.run([clang, f"--autocomplete={start}"], capture_output=True, text=True, check=True).stdout
        return re.findall(r"^[^\s]+", printed, re.MULTILINE)

    manual = subprocess.run([clang, "--help-hidden"], capture_output=True, text=True, check=True).stdout
    separate = set(re.findall(r"^  (-\S+) <", manual, re.MULTILINE))
    options: list[Option] = [tuple(each.split()) for each in _MORE]
    for name in sorted(set(completions("-"))):
        if _LEFT_OUT.match(name) or _QUOTES_COMMAND_LINE.match(name):
            continue
        if name.endswith("="):
            options += [(name + value,) for value in completions(name) or ["2"]]
        elif name in separate:  # A value that looks like an option must not be taken for one.
            options += [(name, value) for value in completions(f"{name},") or ["-S"]]
        else:
            options.append((name,))
    return options


class _Watched(Build):
    """Notices a job that is compiled twice. Where it can, it builds from a trial's assembly, as tuning does."""

    repeats = False

    def _run_whole(self, job: Job) -> subprocess.CompletedProcess[bytes]:
        done = super()._run_whole(job)
        self.repeats |= is_rewritten(job, self._settings) and not done.stderr
        return done

    def _rewritten(self, source: Source, text: bytes, options: Options) -> Result:
        if not (options.settings.processor and isinstance(source, Job) and gpu_jobs.takes_trial_code(source)):
            return Result(text)
        module = os.fsdecode(text)
        compiled = compiler_for(source, self._jobs, module, "module", options.settings).generator.compile(module, None)
        return Result(text, code=Code(os.fsencode(compiled.assembly), os.fsencode(compiled.remarks), b"", b""))


class Sweep:
    """Builds in the working folder."""

    def __init__(self, clang: str, target: str, useless: set[Option] | None = None) -> None:
        """`useless` collects the options that give the launcher nothing to do, so that other targets can skip them."""
        self._start = [clang, "-O2", *TARGETS[target].split(), "source.cpp", "-o", "result"]
        self._useless = set() if useless is None else useless
        self.compared = 0
        Path("source.cpp").write_text(_SOURCE)

    def accepted(self, options: Sequence[Option]) -> list[Option]:
        """Without those that the driver rejects or ignores. It names many of them in one dry run."""
        options = [each for each in options if each not in self._useless]
        said = _run([*self._command(options), "-###"]).stderr
        left = _not_named(options, re.findall(r"error: .*|warning: (?:argument unused|.* not supported).*", said))
        return left if len(left) == len(options) else self.accepted(left)

    def faults(self, options: Sequence[Option]) -> Iterator[str]:
        groups = list(self._working_groups(options))
        joined = [each for group in groups for each in group]
        for group in [joined] if len(groups) > 1 and self._complaint(joined) is None else groups:
            yield from self._compare(group)

    def _command(self, options: Sequence[Option]) -> list[str]:
        """An option may take a value that clang's help does not tell of, so a harmless word follows each."""
        return [*self._start, *(word for each in options for word in (*each, "-Wno-unused-value"))]

    def _working_groups(self, options: Sequence[Option]) -> Iterator[Sequence[Option]]:
        if not options:
            return
        if (complaint := self._complaint(options)) is None:
            yield options
        elif len(left := _not_named(options, re.findall("error: .*", complaint))) < len(options):
            self._useless |= {*options} - {*_not_named(options, re.findall("error: invalid .*value.*", complaint))}
            yield from self._working_groups(left)
        elif len(options) > 1:
            for half in _halves(options):
                yield from self._working_groups(half)
        elif "target" not in complaint:
            self._useless.add(options[0])

    def _complaint(self, options: Sequence[Option]) -> str | None:
        """None if clang builds a result, and the launcher would cut one of its jobs in two."""
        Path("result").unlink(missing_ok=True)
        # Some options make invalid IR. The launcher then builds the plain object, and says so.
        plain = _run([*self._command(options), "-fverify-intermediate-code"])
        if plain.returncode or not os.path.isfile("result"):
            return plain.stderr
        with tempfile.TemporaryDirectory() as folder:
            jobs = [job for job in list_jobs(self._command(options), Path(folder)).jobs if is_rewritten(job, _SETTINGS)]
        return None if jobs and not any(map(halves.lost_option, jobs)) else ""

    def _compare(self, options: Sequence[Option]) -> Iterator[str]:
        if not (fault := self._fault(self._command(options))):
            self.compared += len(options)
            return
        found = [each for half in _halves(options) for each in self.faults(half)] if len(options) > 1 else []
        yield from found or [_line(options, fault)]

    def _fault(self, command: Sequence[str]) -> str | None:
        _run(command)
        expected = _result(command[0])
        os.unlink("result")
        with tempfile.TemporaryDirectory() as folder:
            build = _Watched(list_jobs(command, Path(folder)), _SETTINGS, Path(folder))
            try:
                build.run()
            except (Failure, IRError, OSError) as failure:
                return str(failure)
        if build.repeats:
            return "it is compiled twice"
        if _result(command[0]) == expected:
            return None
        _run(command)  # Some plain objects differ from run to run, since they name a temporary file.
        return "the object differs" if _result(command[0]) == expected else None


def _run(command: Sequence[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")


def _not_named(options: Sequence[Option], messages: Sequence[str]) -> list[Option]:
    """A message quotes an option with its value, or quotes the two apart."""
    quoted = [set(re.findall(r"'([^']*)'", each)) for each in messages]

    def is_named(option: Option) -> bool:
        name, equals, value = option[0].partition("=")
        return any({option[0], " ".join(option)} & each or {name + equals, value} <= each for each in quoted)

    return [each for each in options if not is_named(each)]


def _halves(options: Sequence[Option]) -> tuple[Sequence[Option], Sequence[Option]]:
    return options[: len(options) // 2], options[len(options) // 2 :]


def _batches(options: Sequence[Option], size: int) -> Iterator[Sequence[Option]]:
    return (options[start : start + size] for start in range(0, len(options), size))


def _line(options: Sequence[Option], fault: str) -> str:
    return f"{' '.join(word for each in options for word in each)}: {fault}"


def _result(clang: str) -> bytes:
    """Less what changes when code goes through text: comments, and the bytes of bitcode."""
    data, tools = Path("result").read_bytes(), Path(clang).resolve().parent
    if data.startswith(b"; ModuleID"):  # Reading it numbers its attributes as those of the other.
        data = subprocess.run([tools / "llvm-as"], input=data, capture_output=True).stdout or data
    if data.startswith(b"BC\xc0\xde"):  # A split LTO unit holds two modules.
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([tools / "llvm-dis", "-o", f"{folder}/module"], input=data, capture_output=True)
            data = b"".join(each.read_bytes() for each in sorted(Path(folder).iterdir())) or data
    if b"\0" in data:
        return data
    data = data.replace(b"{ mustprogress nocallback", b"{ nocallback")  # Reading IR resets an intrinsic's attributes.
    return re.sub(rb"(?m)^\s*(?:uselistorder|\^0 = module).*\n|\s*(?://|[;#@] ).*|^\s*\n", b"", data)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m fuzz.options", description="Try the launcher on clang's options.")
    parser.add_argument("--clang", default="/usr/bin/clang-22", help="the compiler's path")
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=_USUAL_TARGETS, help="default: %(default)s")
    parser.add_argument("--together", metavar="N", type=int, default=16, help="options to try at once")
    parser.add_argument("--seed", type=int, default=0, help="decides which options are tried together")
    arguments = parser.parse_args()
    options, useless, failures = options_of(arguments.clang), set[Option](), 0
    for target in arguments.only:
        random.Random(f"{arguments.seed} {target}").shuffle(options)
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            os.environ["XDG_CACHE_HOME"] = os.environ["CLANG_CRASH_DIAGNOSTICS_DIR"] = folder
            sweep = Sweep(arguments.clang, target, useless)
            accepted = [each for batch in _batches(options, 50) for each in sweep.accepted(batch)]
            for batch in _batches(accepted, arguments.together):
                for fault in sweep.faults(batch):
                    print(f"{target}: {fault}", flush=True)
                    failures += 1
        print(f"{target}: {sweep.compared} options gave the plain object", flush=True)
        failures += not sweep.compared
    return failures > 0


if __name__ == "__main__":
    sys.exit(main())
