"""The command line."""

import argparse
import sys

from promote_dl import Error, rewrite


def main() -> None:
    parser = argparse.ArgumentParser(prog="promote-dl")
    command = parser.add_subparsers(required=True).add_parser("rewrite")
    command.add_argument("file")
    command.add_argument("-o", "--output", default="-")
    command.add_argument("--target")
    command.add_argument("--rules", action="append", default=[])
    command.add_argument("--engine", default="compiled")
    command.add_argument("--no-verify", dest="verify", action="store_false")
    options = vars(parser.parse_args())
    file, output = options.pop("file"), options.pop("output")
    try:
        rewrite(file, **options).write(output)
    except Error as error:
        sys.exit(str(error))
