"""`promote-dl cc`: join the command line with the user's promote-dl.toml, and hand over to the launcher."""

import argparse
import shutil

from promote_dl.cli.arguments import add_launcher_options
from promote_dl.cli.terminal import print_error
from promote_dl.launcher.launch import launch
from promote_dl.launcher.settings import Settings, find_file, read_options

_NOT_FOUND = 127  # As a shell reports it.


def compile_and_rewrite(arguments: argparse.Namespace) -> int:
    if not shutil.which(arguments.compiler[0]):
        print_error(f"promote-dl cc: cannot run {arguments.compiler[0]}: there is no such program")
        return _NOT_FOUND

    def settings_for(source: str) -> Settings:
        path = find_file(source)
        settings = _settings([*(read_options(path, arguments.parser) if path else []), *arguments.options])
        if settings.min_occupancy and not settings.tune and "--no-tune" not in arguments.options:
            arguments.usage_error("--min-occupancy needs --tune")
        return settings

    return launch(arguments.compiler, arguments.options, settings_for, print_error)


def _settings(words: list[str]) -> Settings:
    """What is not the launcher's own is a shared option."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    add_launcher_options(parser)
    own, shared = parser.parse_known_args(words)
    return Settings(**vars(own), shared=shared)
