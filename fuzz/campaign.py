"""Try a transformation on many programs, and keep those whose behaviour it changes."""

import signal
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from pathlib import Path

import promote_dl
from fuzz.execute import execute, optimised
from fuzz.sources import Source

_PATIENCE_SECONDS = 0.3  # for a program that may never end; its rewrite gets far longer


@dataclass(frozen=True)
class Rewritten:
    text: str
    changed: bool
    promoted: int = 0


Transformation = Callable[[Path], Rewritten]


def promote(path: Path) -> Rewritten:
    result = promote_dl.rewrite(path)
    return Rewritten(result.text, result.changed, sum(argument.decision != "kept" for argument in result.arguments))


def optimise_only(path: Path) -> Rewritten:
    """LLVM's -O1 in place of the rewrite: a difference then points at undefined behaviour in the program."""
    return Rewritten(optimised(path.read_text(encoding="utf-8"), 1), changed=True)


class Verdict(Enum):
    SAME = "same"
    SKIPPED = "skipped"  # the original runs too long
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

    @property
    def run(self) -> int:
        return self.verdicts.total() - self.verdicts[Verdict.SKIPPED]

    def add(self, trial: Trial) -> None:
        self.verdicts[trial.verdict] += 1
        self.changed += trial.rewritten.changed
        self.promoted += trial.rewritten.promoted > 0

    def __str__(self) -> str:
        count = self.verdicts
        return (
            f"{self.run} programs run, {self.changed} changed, {self.promoted} with a promoted argument: "
            f"{count[Verdict.DIFFERENT]} differences, {count[Verdict.ERROR]} errors, "
            f"{count[Verdict.UNSTABLE]} unstable originals, {count[Verdict.SKIPPED]} skipped as too slow"
        )


def try_seed(source: Source, transform: Transformation, seed: int) -> Trial:
    original = source.program(seed)
    expected = execute(original, seconds=_PATIENCE_SECONDS)
    if source.may_hang and expected.status == -signal.SIGPROF:
        return Trial(seed, Verdict.SKIPPED)
    if expected.status:
        return Trial(seed, Verdict.UNSTABLE, original, detail=f"the original gave {expected}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{source.name}-{seed}.ll")
        path.write_text(original, encoding="utf-8")
        try:
            rewritten = transform(path)
        except Exception:  # A crash is a finding, and the other seeds must still run.
            return Trial(seed, Verdict.ERROR, original, detail=traceback.format_exc())
    trial = partial(Trial, seed, original=original, rewritten=rewritten)
    if rewritten.text == original:
        return trial(Verdict.SAME)
    for level, stage in ((0, "the rewrite"), (2, "the rewrite and -O2")):
        if (actual := execute(rewritten.text, level=level)) != expected:
            if level and (alone := execute(original, level=level)) != expected:
                return trial(Verdict.UNSTABLE, detail=f"{expected} became {alone} after -O2 alone")
            return trial(Verdict.DIFFERENT, detail=f"{expected} became {actual} after {stage}")
    return trial(Verdict.SAME)


def campaign(source: Source, transform: Transformation, count: int, first_seed: int, jobs: int) -> Iterator[Trial]:
    """Trials in seed order, until `count` programs have been compared."""
    attempt = partial(try_seed, source, transform)
    while count:
        # Fresh workers for each batch hand back the memory that llvmlite never frees.
        seeds = range(first_seed, first_seed + min(count, 500 * jobs))
        first_seed = seeds.stop
        with ProcessPoolExecutor(jobs) as workers:
            for trial in workers.map(attempt, seeds):
                count -= trial.verdict is not Verdict.SKIPPED
                yield trial
