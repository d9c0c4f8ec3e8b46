"""What the user asks of the launcher, and the `promote-dl.toml` that may say so."""

import argparse
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from promote_dl.driver.options import Options
from promote_dl.errors import Error

FILE_NAME = "promote-dl.toml"


class Settings(NamedTuple):
    rewrite: bool
    host: bool
    strict: bool
    keep: str | None
    options: Options


def find_file(source: str) -> Path | None:
    """The nearest one above the source or, failing that, above the working folder: a build may lie outside the tree."""
    starts = Path(os.path.abspath(source)).parent, Path.cwd()
    candidates = (folder / FILE_NAME for start in starts for folder in (start, *start.parents))
    return next(filter(os.path.isfile, candidates), None)


def read_options(path: Path, parser: argparse.ArgumentParser) -> list[str]:
    """The file as words for `parser`, each of whose long options is a key."""
    import tomllib

    try:
        text = path.read_text(encoding="utf-8-sig")
        table = tomllib.loads(text)
    except (UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise Error(str(path), None, f"this is not TOML in UTF-8: {error}") from None
    words: list[str] = []
    for key, value in table.items():
        try:
            words += _words(key, value, parser, path.parent)
        except (ValueError, argparse.ArgumentError) as error:
            place = re.search(rf"^[ \t\[\"']*{re.escape(key)}(?![\w-])", text, re.MULTILINE)
            line = text.count("\n", 0, place.start()) + 1 if place else None
            raise Error(str(path), line, f"{key}: {getattr(error, 'message', error)}") from None
    return words


def _words(key: str, value: object, parser: argparse.ArgumentParser, folder: Path) -> list[str]:
    actions = {name: action for name, action in parser._option_string_actions.items() if action.dest != "help"}
    on, off = f"--{key}", f"--no-{key}"
    if not (action := actions.get(on) or actions.get(off)):
        keys = sorted({name.removeprefix("--").removeprefix("no-") for name in actions})
        raise ValueError(f"there is no such option; there are {', '.join(keys)}")
    if action.nargs == 0:
        if not isinstance(value, bool):
            raise ValueError("this must be true or false")
        flag = on if value else off
        return [flag] if flag in actions else []
    values = list(_values(value))
    if action.metavar in ("FILE", "DIR"):
        values = [str(folder / each) for each in values]
    elif action.metavar == "NAME|FILE":
        values = [str(folder / each) if (folder / each).is_file() else each for each in values]
    words = [f"{on}={each}" for each in values]
    parser.parse_known_args(words)
    return words


def _values(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (f"{name}={each}" for name, each in value.items())
    elif isinstance(value, list):
        yield from (text for each in value for text in _values(each))
    elif isinstance(value, bool):
        raise ValueError("this takes a value, not true or false")
    else:
        yield str(value)
