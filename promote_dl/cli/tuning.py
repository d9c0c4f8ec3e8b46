"""The options that go with --tune."""

from argparse import Namespace

from promote_dl import Analysis, Tune


def requested(arguments: Namespace) -> Tune | bool:
    tune = Tune(
        min_occupancy=arguments.min_occupancy,
        cpu=arguments.cpu,
        opt_level=arguments.opt_level,
        relocatable=arguments.relocatable,
    )
    if arguments.tune:
        return tune
    is_gate = arguments.command == "measure"
    if (arguments.min_occupancy and not is_gate) or arguments.save_tuning:
        arguments.usage_error(
            f"{'--save-tuning needs' if is_gate else '--min-occupancy and --save-tuning need'} --tune"
        )
    if tune != Tune() and arguments.command not in ("measure", "report"):
        arguments.usage_error("--cpu, -O and --relocatable need --tune")
    return False


def check_file_count(arguments: Namespace) -> None:
    if arguments.save_tuning and len(arguments.files) > 1:
        arguments.usage_error("--save-tuning takes one FILE at a time")


def save(analysis: Analysis, path: str | None) -> None:
    if path and analysis.tuning:
        from promote_dl.ir import output

        output.save(path, analysis.tuning)
