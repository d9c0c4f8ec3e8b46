"""What the user asks of the launcher, and the `promote-dl.toml` that may say so."""

import argparse
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator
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


def find_file(source: str, warn: Callable[[str], None]) -> Path | None:
    """The nearest one above the source or, failing that, above the working folder: a build may lie outside the tree."""
    starts = Path(os.path.abspath(source)).parent, Path.cwd()
    candidates = dict.fromkeys(folder / FILE_NAME for start in starts for folder in _up_to_checkout(start))
    for path in filter(os.path.isfile, candidates):
        if _is_trusted(path):
            return path
        warn(
            f"promote-dl: warning: {path} is ignored, because another user owns it. To trust it, run: "
            f"git config --global --add safe.directory {shlex.quote(str(_checkout_of(path)))}"
        )
    return None


def _up_to_checkout(start: Path) -> Iterator[Path]:
    """A submodule is part of the checkout around it."""
    for folder in (start, *start.parents):
        yield folder
        if os.path.exists(folder / ".git") and not _is_submodule(folder.resolve()):
            return


def _is_submodule(checkout: Path) -> bool:
    outer = next((each for each in checkout.parents if os.path.exists(each / ".git")), None)
    if not outer or not os.path.isfile(listing := outer / ".gitmodules"):
        return False
    path = re.escape(os.fsencode(checkout.relative_to(outer)))
    return re.search(rb'(?m)^\s*path\s*=\s*"?%b"?\s*$' % path, listing.read_bytes()) is not None


def _checkout_of(path: Path) -> Path:
    return next((each for each in path.parents if os.path.lexists(each / ".git")), path.parent).resolve()


def _is_trusted(path: Path) -> bool:
    """As git trusts a repository: it is the user's own, also under sudo, or `safe.directory` names it."""
    users = {str(os.geteuid()), *([os.environ.get("SUDO_UID")] if os.geteuid() == 0 else [])}
    if {str(path.lstat().st_uid), str(path.stat().st_uid)} <= users:
        return True
    if not shutil.which("git"):
        return False
    # With no repository, git reads only the user's and the system's configuration.
    asking = ["git", f"--git-dir={os.devnull}", "config", "--null", "--path", "--get-all", "safe.directory"]
    checkout, is_safe = _checkout_of(path), False
    for entry in os.fsdecode(subprocess.run(asking, capture_output=True).stdout).split("\0")[:-1]:
        is_below = entry.endswith("/*") and Path(entry[:-1]).resolve() in checkout.parents
        is_named = entry == "*" or (os.path.isabs(entry) and (is_below or Path(entry).resolve() == checkout))
        is_safe = bool(entry) and (is_safe or is_named)  # An empty entry clears the list.
    return is_safe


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
    paths = [folder / os.path.expanduser(each) for each in values]
    if action.metavar in ("FILE", "DIR"):
        values = list(map(str, paths))
    elif action.metavar == "NAME|FILE":
        values = [str(path) if path.is_file() else each for each, path in zip(values, paths, strict=True)]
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
