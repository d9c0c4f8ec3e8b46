"""From the command line to the options of a run, and what goes with those of tuning."""

from argparse import Namespace

from promote_dl.backend.settings import Settings
from promote_dl.cli.arguments import ASKING_BY_DEFAULT
from promote_dl.driver.options import Options
from promote_dl.driver.results import Analysis

MAY_YET_DECLINE = "note: the back end may yet decline a change that the rules allow; --tune asks it"


def options_of(arguments: Namespace) -> Options:
    given = vars(arguments)
    shared = {name: given[name] for name in ("target", "rules", "engine", "verify", "whole_program", "strict_arrays")}
    settings = Settings(given.get("cpu"), given.get("opt_level", 0), given.get("relocatable", False))
    tune = given.get("tune")
    if given.get("save_tuning") and len(given.get("files", ())) > 1:
        arguments.usage_error("--save-tuning takes one FILE at a time")
    if given.get("save_tuning") and tune is False:
        arguments.usage_error("--no-tune leaves nothing for --save-tuning")
    if settings != Settings() and arguments.command not in ("measure", "report") and not asks(arguments):
        arguments.usage_error("--cpu, -O and --relocatable are for the back end, which --tune asks")
    # For `measure` it is a gate first.
    trade = given.get("min_occupancy") if tune or (tune is None and arguments.command != "measure") else None
    return Options(**shared, budgets=dict(arguments.budget), tune=tune, min_occupancy=trade, settings=settings)


def asks(arguments: Namespace) -> bool:
    """Whether the back end is asked about a module that it has not judged yet."""
    given = vars(arguments)
    if given.get("tune") is not None:
        return bool(arguments.tune)
    return bool(arguments.command in ASKING_BY_DEFAULT or given.get("min_occupancy") or given.get("save_tuning"))


def save_tuning(analysis: Analysis, path: str | None) -> None:
    if path:
        from promote_dl.ir import output

        output.save(path, analysis.tuning or "# Only GPU code is tuned.\n")
