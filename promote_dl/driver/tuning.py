"""Ask the back end what each choice costs, and state its answers as facts. rules/profit/choices.dl.py then chooses."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from promote_dl.backend.compiler import Compiler, Settings
from promote_dl.backend.figures import Build, Figure
from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.tune_options import Tune
from promote_dl.engine.syntax import Atom, Row, spell
from promote_dl.errors import Error
from promote_dl.explain.history import History
from promote_dl.ir.source import Source

_TRIALS = ("estimated", "generous", "light")
_IN_RULE_FILES = {"tuning_result": "measured", "occupancy_option": "min_occupancy", "tied_option": "tied_kernel"}


class Tuned(NamedTuple):
    pipeline: Pipeline
    history: History
    rule_file: str


def tune(source: Source, pipeline: Pipeline, options: Tune, progress: Callable[[str], object]) -> Tuned:
    """Each distinct module is compiled once: the input, three trials, and one or two checks of the combination."""
    compiler = Compiler.of(source.text, source.name, Settings(options.cpu, options.opt_level, options.relocatable))
    if not compiler.is_gpu:
        raise Error(source.name, None, f"only GPU modules can be tuned, and this one is for {compiler.target}")
    if lacking := compiler.lacking_for_occupancy:
        raise Error(source.name, None, f"tuning for {lacking}")
    texts = {"none": source.text}

    def candidates() -> Iterator[str]:
        yield source.text
        for choice in _TRIALS:
            progress(f"tuning: rewriting for the choice `{choice}`")
            texts[choice] = _result(pipeline.stating({"tuning_trial": [(choice,)]}).run())
            yield texts[choice]

    builds = compiler.build_all(candidates(), lambda done, total: progress(f"tuning: compiled {done} of {total}"))
    measurements = [row for choice, text in texts.items() for row in _figures(choice, builds[text])]
    least: list[Row] = [] if options.min_occupancy is None else [(options.min_occupancy,)]
    facts: dict[str, list[Row]] = {"tuning_result": measurements, "occupancy_option": least, "tied_option": []}
    while True:
        progress("tuning: checking the choices together")
        chosen = pipeline.stating(facts)
        history = chosen.run()
        if (text := _result(history)) not in builds:
            builds[text] = compiler.build(text)
        checked = pipeline.stating(facts | {"tuning_result": [*measurements, *_figures("combined", builds[text])]})
        losers = sorted(checked.first_round().rounds[0].database().rows("must_be_tied"))
        everyone: list[Row] = [(kernel.name,) for kernel in builds[text].kernels]
        if not losers or facts["tied_option"] == everyone:
            break
        # Once all are tied, the result is one of the trials.
        facts["tied_option"] = everyone if facts["tied_option"] else losers
    return Tuned(chosen, history, _rule_file(compiler, builds[text], facts))


def _result(history: History) -> str:
    return history.rounds[-1].module.text()


def _figures(choice: str, build: Build) -> Iterator[Row]:
    for kernel in build.kernels:
        registers = kernel.figures.get(Figure.VGPRS) or kernel.figures.get(Figure.REGISTERS, 0)
        yield kernel.name, choice, kernel.stack_bytes, registers, kernel.figures[Figure.OCCUPANCY]


def _rule_file(compiler: Compiler, build: Build, facts: dict[str, list[Row]]) -> str:
    lines = [
        "# From `promote-dl --tune`. Give it to `--rules`, with the same other options as then.",
        f"# {compiler.processor}, {compiler.describe(build)}",
        "# measured(kernel, choice, stack bytes, registers, occupancy)",
        *(f"+{spell(Atom(_IN_RULE_FILES[name], row))}" for name, rows in facts.items() for row in sorted(rows)),
    ]
    return "\n".join(lines) + "\n"
