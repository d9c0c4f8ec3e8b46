"""What a kept module records about its build, in comments at its end:

    ; promote-dl build: {"version": 2, "checksum": ..., "settings": ..., "verdicts": ..., "before": ..., "after": ...}
    ; promote-dl options: --budget=argument-registers=24 --whole-program

Version 1 has only the line of options.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from promote_dl.backend.settings import Settings
from promote_dl.driver.options import Options, Pathlike
from promote_dl.errors import Error

if TYPE_CHECKING:
    from promote_dl.engine.program import Program

VERSION = 2
_BUILD, _OPTIONS = "; promote-dl build: ", "; promote-dl options: "
_LINE = re.compile(rf"^({_BUILD}|{_OPTIONS})(.*?)\s*(?:\n|\Z)", re.MULTILINE)
_COMMENT = re.compile(r"\n; promote-dl .*")

Verdicts = Mapping[str, list[tuple[int | str, ...]]]
"""The rows that tuning stated, by relation."""
Figures = Mapping[str, Mapping[str, int]]
"""By kernel, and then by their names in JSON."""


class Built(NamedTuple):
    """What the back end of a build found."""

    verdicts: Verdicts | None
    """None if it had no say."""
    back_end: str = ""
    before: Figures = MappingProxyType({})
    after: Figures = MappingProxyType({})


PLAIN = Built({"tuning_trial": [("none",)]})
"""The launcher fell back to the plain command."""


class Kept(NamedTuple):
    text: str
    """Without the two comments."""
    options: Options
    """The user's, and where those say nothing the build's."""
    built: Built | None = None
    """None unless the text and the options are those of the build."""
    notices: tuple[str, ...] = ()


def comments(text: str, options: Options, built: Built, folder: Pathlike) -> str:
    """To follow `text`, in a file of `folder`. Paths are relative to that, so that a checkout can move."""
    record = {"version": VERSION, "checksum": checksum(text), "settings": options.settings.shaping_code()._asdict()}
    record["rule_files"] = _checksum_of_rules(options)
    line = json.dumps(record | built._asdict(), separators=(",", ":"), default=dict)
    words = " ".join(shlex.join(as_words(options, folder)).splitlines())
    return f"{_BUILD}{line}\n" + (f"{_OPTIONS}{words}\n" if words else "")


def read(text: str, name: str, given: Options) -> Kept:
    """Any module is taken. `name` is its path."""
    lines = dict(_LINE.findall(text)) if _BUILD in text or _OPTIONS in text else {}
    if not lines:
        return Kept(text, given)
    line = text.count("\n", 0, text.rindex(next(iter(lines)))) + 1
    text = _LINE.sub("", text)
    try:
        record = json.loads(lines.get(_BUILD, "{}"))
        if record and record["version"] != VERSION:
            raise Error(name, line, "this module was kept by a newer promote-dl; upgrade, or keep it again")
        recorded = _options(shlex.split(lines.get(_OPTIONS, "")), os.path.dirname(name) if record else "")
        if record:
            recorded = recorded._replace(settings=_settings(record["settings"]))
        built, is_edited = (_built(record), record["checksum"] != checksum(text)) if record else (None, False)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        message = f"what the launcher recorded about this module is damaged ({error}); keep it again"
        raise Error(name, line, message) from None
    notices = [f"{name} was edited after its build, so only that build's options count"] * is_edited
    if missing := [path for path in _files(recorded, given) if not os.path.isfile(path)]:
        message = f"it was built with {missing[0]}, which is not there; name the file with --rules or --target"
        if record:
            raise Error(name, line, message)
        # Version 1 gives its paths from the build's working folder, which it does not name.
        notices.append(f"{name}: {message}")
        target = None if recorded.target in missing else recorded.target
        recorded = recorded._replace(target=target, rules=[each for each in recorded.rules if each not in missing])
    merged = _merged(recorded, given)
    is_same = not is_edited and not given.tune and _deciding(merged) == _deciding(recorded)
    if is_same and record and record.get("rule_files") != _checksum_of_rules(merged):
        notices.append(f"{name}: a rule file was edited after its build, so only that build's options count")
        is_same = False
    if is_same and built and built.verdicts == PLAIN.verdicts:
        notices.append(f"{name} was built without the rewrite, which had failed; --tune tries it again")
    return Kept(text, merged, built if is_same else None, tuple(notices))


def check_verdicts(verdicts: Verdicts, program: "Program", name: str) -> None:
    """They may be only rows of the relations that tuning states."""
    for relation, rows in verdicts.items():
        is_of_tuning = relation.startswith("tuning_") or relation == "tied_option"
        declared = program.relations.get(relation) if is_of_tuning else None
        types = [int if kind == "number" else str for kind in declared.kinds] if declared else None
        if any([*map(type, row)] != types for row in rows):
            raise Error(name, None, f"the launcher's record of `{relation}` is damaged; keep the module again")


def checksum(text: str) -> str:
    """Of the IR. Git and editors may change the ends of lines."""
    code = _COMMENT.sub("", text.replace("\r\n", "\n"))
    return hashlib.sha256(code.rstrip().encode("utf-8", "surrogateescape")).hexdigest()[:16]


def _checksum_of_rules(options: Options) -> list[str]:
    """Of the user's rule files and target file."""
    paths = filter(os.path.isfile, _files(options, Options()))
    return [checksum(Path(each).read_text("utf-8", "surrogateescape")) for each in paths]


def _is_file(target: Pathlike | None) -> bool:
    return target is not None and not re.fullmatch(r"\w+", os.fspath(target))


def _files(recorded: Options, given: Options) -> list[Pathlike]:
    """Those that the build used, and that the user has named no others for."""
    targets = [recorded.target] if recorded.target and _is_file(recorded.target) and given.target is None else []
    return [*targets, *(() if given.rules else recorded.rules)]


def as_words(options: Options, folder: Pathlike) -> list[str]:
    """Those that decide the result, as on a command line in `folder`."""
    words = [f"--rules={os.path.relpath(each, folder)}" for each in options.rules]
    if (target := options.target) is not None:
        path = os.path.join(os.curdir, os.path.relpath(target, folder))
        words.append(f"--target={path if os.path.isfile(target) else target}")
    words += [f"--budget={name}={amount}" for name, amount in (options.budgets or {}).items()]
    words += [f"--min-occupancy={options.min_occupancy}"] * bool(options.min_occupancy)
    flags = {"--strict-arrays": options.strict_arrays, "--whole-program": options.whole_program}
    return [*words, *filter(flags.get, flags), *["--no-tune"] * (options.tune is False)]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def _options(words: list[str], folder: str) -> Options:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("--target")
    parser.add_argument("--min-occupancy", type=int)
    for name in ("--rules", "--budget"):
        parser.add_argument(name, action="append", default=[])
    for name in ("--strict-arrays", "--whole-program", "--relocatable", "--no-tune"):
        parser.add_argument(name, action="store_true")
    found, _ = parser.parse_known_args(words)  # The others do not change the result.
    return Options(
        os.path.join(folder, found.target) if _is_file(found.target) else found.target,
        [os.path.normpath(os.path.join(folder, each)) for each in found.rules],
        {name: int(amount) for name, _, amount in (each.partition("=") for each in found.budget)},
        whole_program=found.whole_program,
        strict_arrays=found.strict_arrays,
        tune=False if found.no_tune else None,
        min_occupancy=found.min_occupancy,
        settings=Settings(relocatable=found.relocatable),
    )


def _settings(fields: Mapping[str, Any]) -> Settings:
    return Settings(
        fields["processor"] and str(fields["processor"]),
        relocatable=bool(fields["relocatable"]),
        codegen_level=(0, 1, 2, 3).index(fields["codegen_level"]),
        contracts=bool(fields["contracts"]),
        llvm_options=tuple(fields["llvm_options"]),
        ptxas_options=tuple(fields["ptxas_options"]),
    ).shaping_code()


def _built(record: Mapping[str, Any]) -> Built:
    before, after = (
        {kernel: {key: int(amount) for key, amount in figures.items()} for kernel, figures in record[side].items()}
        for side in ("before", "after")
    )
    stated = record["verdicts"]
    verdicts = None if stated is None else {relation: [*map(tuple, rows)] for relation, rows in stated.items()}
    return Built(verdicts, str(record["back_end"]), before, after)


def _merged(recorded: Options, given: Options) -> Options:
    settings = recorded.settings._replace(
        processor=given.settings.processor or recorded.settings.processor,
        opt_level=given.settings.opt_level,
        relocatable=given.settings.relocatable or recorded.settings.relocatable,
    )
    return given._replace(
        target=recorded.target if given.target is None else given.target,
        rules=given.rules or recorded.rules,
        budgets={**(recorded.budgets or {}), **(given.budgets or {})},
        whole_program=recorded.whole_program if given.whole_program is None else given.whole_program,
        strict_arrays=given.strict_arrays or recorded.strict_arrays,
        tune=recorded.tune if given.tune is None else given.tune,
        min_occupancy=given.min_occupancy or recorded.min_occupancy,
        settings=settings,
    )


def _deciding(options: Options) -> Options:
    """In a form in which options that give the same result are equal."""
    target = os.path.realpath(options.target) if options.target and _is_file(options.target) else options.target
    return options._replace(target=target, rules=[*map(os.path.realpath, options.rules)], engine="", verify=True)
