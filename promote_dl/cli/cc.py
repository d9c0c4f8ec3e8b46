"""`promote-dl cc`: join the command line with the user's promote-dl.toml, and hand over to the launcher."""

import argparse
import shutil

from promote_dl.cli.options import options_of
from promote_dl.cli.terminal import print_error
from promote_dl.launcher.launch import launch
from promote_dl.launcher.settings import Settings, find_file, read_options

_NOT_FOUND = 127  # As a shell reports it.


def compile_and_rewrite(arguments: argparse.Namespace) -> int:
    if not shutil.which(arguments.compiler[0]):
        print_error(f"promote-dl cc: cannot run {arguments.compiler[0]}: there is no such program")
        return _NOT_FOUND

    def settings_for(source: str) -> Settings:
        path = find_file(source, print_error)
        joined = arguments.parser.parse_args(
            [*(read_options(path, arguments.parser) if path else []), *arguments.options]
        )
        return Settings(joined.rewrite, joined.host, joined.strict, joined.keep, options_of(joined))

    return launch(arguments.compiler, arguments.options, settings_for, print_error)
