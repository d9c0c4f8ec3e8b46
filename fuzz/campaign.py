"""Try a transformation on many programs, and keep those whose behaviour it changes."""

import gc
import signal
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from pathlib import Path

import promote_dl
from fuzz.execute import Outcome, execute, optimised, parse
from fuzz.sources import Source
from promote_dl.verify.comparison import compare
from promote_dl.verify.results import Limits, Text

_STAGES = ((0, "the rewrite"), (2, "the rewrite and -O2"))
_KERNEL_INPUTS = 32
_PATIENCE_SECONDS = 0.3  # for a program that may never end; its rewrite gets far longer


@dataclass(frozen=True)
class Rewritten:
    text: str
    changed: bool
    promoted: int = 0


Transformation = Callable[[Path], Rewritten]


def promote(path: Path, budgets: Mapping[str, int] | None = None, rules: Sequence[Path] = ()) -> Rewritten:
    result = promote_dl.rewrite(path, budgets=budgets, rules=rules, tune=False, verify=False)  # Running it verifies it.
    return Rewritten(result.text, result.changed, sum(argument.decision != "kept" for argument in result.arguments))


def optimise_only(path: Path) -> Rewritten:
    """LLVM's -O1 in place of the rewrite: a difference then points at undefined behaviour in the program."""
    return Rewritten(optimised(path.read_text(encoding="utf-8"), 1), changed=True)


class Verdict(Enum):
    SAME = "same"
    SKIPPED = "skipped"  # the original runs too long, or on no input to its end
    DIFFERENT = "difference"
    ERROR = "error"  # the transformation raised an exception
    UNSTABLE = "unstable"  # the original crashes, or -O2 alone changes it: no fault of the transformation


@dataclass(frozen=True)
class Trial:
    seed: int
    verdict: Verdict
    original: str = ""
    rewritten: Rewritten = Rewritten("", changed=False)
    detail: str = ""

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.SAME, Verdict.SKIPPED)

    def save(self, stem: Path) -> None:
        stem.parent.mkdir(parents=True, exist_ok=True)
        for suffix, text in ((".ll", self.original), (".after.ll", self.rewritten.text), (".txt", self.detail)):
            if text:
                stem.with_suffix(suffix).write_text(text, encoding="utf-8")


@dataclass
class Tally:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    changed: int = 0
    promoted: int = 0
    slots_before: int = 0
    slots_after: int = 0

    @property
    def run(self) -> int:
        return self.verdicts.total() - self.verdicts[Verdict.SKIPPED]

    def add(self, trial: Trial) -> None:
        self.verdicts[trial.verdict] += 1
        if trial.verdict is Verdict.SKIPPED:
            return
        self.changed += trial.rewritten.changed
        self.promoted += trial.rewritten.promoted > 0
        if trial.rewritten.text:
            self.slots_before += trial.original.count(" = alloca ")
            self.slots_after += trial.rewritten.text.count(" = alloca ")

    def __str__(self) -> str:
        count = self.verdicts
        return (
            f"{self.run} programs run, {self.changed} changed ({self.changed / max(self.run, 1):.0%}), "
            f"{self.promoted} with a promoted argument, {self.slots_before} slots become {self.slots_after}: "
            f"{count[Verdict.DIFFERENT]} differences, {count[Verdict.ERROR]} errors, "
            f"{count[Verdict.UNSTABLE]} unstable originals, {count[Verdict.SKIPPED]} skipped"
        )


def try_seed(source: Source, transform: Transformation, seed: int, optimise_every: int = 1) -> Trial:
    original = source.program(seed)
    if source.is_gpu:
        judge = partial(_verify, original)
    else:
        expected = execute(original, seconds=_PATIENCE_SECONDS)
        if source.may_hang and expected.status == -signal.SIGPROF:
            return Trial(seed, Verdict.SKIPPED)
        if expected.status:
            return Trial(seed, Verdict.UNSTABLE, original, detail=f"the original gave {expected}")
        judge = partial(_run, original, expected, _STAGES[: 1 if seed % optimise_every else 2])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{source.name}-{seed}.ll")
        path.write_text(original, encoding="utf-8")
        try:
            rewritten = transform(path)
            verdict, detail = (Verdict.SAME, "") if rewritten.text == original else judge(rewritten.text)
        except Exception:  # A crash is a finding, and the other seeds must still run.
            return Trial(seed, Verdict.ERROR, original, detail=traceback.format_exc())
    return Trial(seed, verdict, original, rewritten, detail)


def _run(original: str, expected: Outcome, stages: Sequence[tuple[int, str]], rewritten: str) -> tuple[Verdict, str]:
    for level, stage in stages:
        if (actual := execute(rewritten, level=level)) != expected:
            if level and (alone := execute(original, level=level)) != expected:
                return Verdict.UNSTABLE, f"{expected} became {alone} after -O2 alone"
            return Verdict.DIFFERENT, f"{expected} became {actual} after {stage}"
    return Verdict.SAME, ""


def _verify(original: str, rewritten: str) -> tuple[Verdict, str]:
    parse(rewritten)
    texts = Text("before", original), Text("after", rewritten)
    report = compare(*texts, Limits(inputs=_KERNEL_INPUTS, entries=("run",)), lambda _: None)
    for difference in report.differences:
        return Verdict.DIFFERENT, f"{difference.what}: {difference.before} became {difference.after}"
    if not report.compared:
        return Verdict.SKIPPED, f"every input was dropped: {report.entries[0].dropped}"
    return Verdict.SAME, ""


def campaign(attempt: Callable[[int], Trial], count: int, first_seed: int, jobs: int) -> Iterator[Trial]:
    """Trials in seed order, until `count` programs have been compared."""
    while count:
        # Fresh workers for each batch hand back the memory that llvmlite never frees, and need no collector.
        seeds = range(first_seed, first_seed + min(count, 100 * jobs))
        for trial in _batch(attempt, seeds, jobs):
            first_seed += 1
            count -= trial.verdict is not Verdict.SKIPPED
            yield trial


def _batch(attempt: Callable[[int], Trial], seeds: range, jobs: int) -> Iterator[Trial]:
    """Ends early if a worker dies. The first unfinished seed, tried alone, shows whether it was the cause."""
    done = 0
    try:
        with ProcessPoolExecutor(jobs, initializer=gc.disable) as workers:
            for trial in workers.map(attempt, seeds):
                done += 1
                yield trial
    except BrokenProcessPool:
        if len(seeds) == 1:
            yield Trial(seeds[0], Verdict.ERROR, detail="the worker died, in the transformation or in LLVM")
        else:
            yield from _batch(attempt, seeds[done : done + 1], 1)
