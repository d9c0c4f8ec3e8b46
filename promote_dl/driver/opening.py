"""From a path and options to a pipeline, with LLVM checking the input meanwhile."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from promote_dl.driver.collector import gc_paused
from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import Pathlike, Ruleset, load_ruleset, warnings_about
from promote_dl.errors import Error, UnknownBudget
from promote_dl.ir.llvm import Verification
from promote_dl.ir.module import Module
from promote_dl.ir.reader import read_module
from promote_dl.ir.source import Source, load, naming_pieces


class Options(NamedTuple):
    target: Pathlike | None = None
    rules: Sequence[Pathlike] = ()
    budgets: Mapping[str, int] | None = None
    engine: str = "compiled"
    verify: bool = True
    whole_program: bool = False
    strict_arrays: bool = False


class Opened(NamedTuple):
    source: Source
    module: Module
    pipeline: Pipeline
    verification: Verification | None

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
                whole_program=options.whole_program,
                strict_arrays=options.strict_arrays,
            )
            yield Opened(source, module, pipeline, verification)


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
