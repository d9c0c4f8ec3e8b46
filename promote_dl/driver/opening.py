"""From a path and options to a pipeline, with LLVM checking the input meanwhile."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from promote_dl.driver import kept
from promote_dl.driver.collector import gc_paused
from promote_dl.driver.options import Options
from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import Pathlike, Ruleset, load_ruleset, warnings_about
from promote_dl.errors import Error, UnknownBudget
from promote_dl.ir.llvm import Verification
from promote_dl.ir.module import Module
from promote_dl.ir.reader import read_module
from promote_dl.ir.source import Source, load, naming_pieces
from promote_dl.ir.versions import is_gpu


class Opened(NamedTuple):
    source: Source
    module: Module
    pipeline: Pipeline
    verification: Verification | None
    options: Options
    """With those of the build, for a kept module."""
    built: kept.Built | None
    """What the back end found in the build that kept this module, if it had these options."""

    def granting(self, occupancy: int) -> "Opened":
        """As with --min-occupancy."""
        pipeline = self.pipeline.stating({"occupancy_option": [(occupancy,)]})
        return self._replace(pipeline=pipeline, options=self.options._replace(min_occupancy=occupancy))

    @property
    def verdicts(self) -> kept.Verdicts | None:
        return self.built.verdicts if self.built else None

    @property
    def is_unjudged(self) -> bool:
        """A back end would be asked about this module, and none has been."""
        if not is_gpu(self.module.triple) or self.verdicts is not None or self.options.tune is False:
            return False
        return not self.pipeline.relations().rows("measured")

    @property
    def notices(self) -> tuple[str, ...]:
        """Complete once the block that opened the file has ended."""
        fault = self.verification and self.verification.excused
        return (*self.source.notices, *([f"{fault} (opt and llc will drop the debug information)"] if fault else []))


@contextmanager
def opened(path: Pathlike, options: Options) -> Iterator[Opened]:
    """LLVM verifies the input in parallel, and an error is raised when the block ends: write no output before that."""
    with gc_paused():
        source = load(path)
        text, options, built, notices = kept.read(source.text, source.name, options)
        source = Source(source.name, text, (*source.notices, *notices))
        with naming_pieces(source.text, source.name), _verified(source, options.verify) as verification:
            module = read_module(source.text, source.name)
            ruleset = load_ruleset(module.triple, options.target, options.rules)
            _check_budgets(ruleset, options.budgets or {})
            source = source._replace(notices=(*source.notices, *warnings_about(ruleset.program, module)))
            pipeline = Pipeline(
                module,
                ruleset,
                options.engine,
                options.budgets,
                whole_program=bool(options.whole_program),
                strict_arrays=options.strict_arrays,
                min_occupancy=options.min_occupancy,
            )
            if built and built.verdicts:
                kept.check_verdicts(built.verdicts, ruleset.program, source.name)
                pipeline = pipeline.stating(built.verdicts)
            yield Opened(source, module, pipeline, verification, options, built)


@contextmanager
def _verified(source: Source, wanted: bool) -> Iterator[Verification | None]:
    if not wanted:
        yield None
        return
    verification = Verification(source.text, source.name, excuse_debug_info=True)
    try:
        yield verification
        verification.wait()
    except Exception as error:
        if type(error) is not Error:  # Invalid IR can upset any lower layer, and LLVM says best what is wrong with it.
            verification.wait()
        raise
    finally:
        verification.cancel()


def _check_budgets(ruleset: Ruleset, budgets: Mapping[str, int]) -> None:
    known = sorted(str(row[0]) for row in ruleset.program.facts["budget_name"])
    for name in budgets:
        if name not in known:
            raise UnknownBudget(f"no budget is named {name!r}; there are {', '.join(known)}")
