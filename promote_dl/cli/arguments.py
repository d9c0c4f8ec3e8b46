"""The grammar of the command line."""

import argparse
import os
import re
from collections.abc import Sequence
from typing import NoReturn

from promote_dl.cli.terminal import print_error

_EXAMPLES = """\
examples:
  promote-dl cc clang++ -O3 -c kernel.hip      compile, with the promotions applied
  clang -O2 -g -S -emit-llvm kernel.c          make kernel.ll
  promote-dl analyze kernel.ll                 what can be promoted, what stays
  promote-dl why kernel.ll solve_step count    why `count` stays in memory
  promote-dl rewrite kernel.ll -o fast.ll      apply the promotions

`promote-dl COMMAND --help` has each command's options.
Exit status: 0 on success, 1 for bad input or a check that could not be made,
2 for bad usage, 3 if `verify` finds a difference or a gate of `measure` is breached."""
ASKING_BY_DEFAULT = ("cc", "rewrite", "measure", "report")
_TUNE_BY_DEFAULT = "the back end has the last word on GPU code; --no-tune leaves it to the rules"
_TUNE_ON_REQUEST = "ask the back end too, which may decline a change to GPU code"
_TRADE = "give up occupancy down to N for less stack"
_FILE = "LLVM IR, as text or bitcode; - is standard input"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        print_error(f"{self.prog}: {message}")
        print_error(f"`{self.prog} --help` shows the usage")
        self.exit(2)


def version() -> str:
    from importlib import metadata

    return metadata.version("promote-dl")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """`usage_error` in the result ends the program as a mistake in the arguments does."""
    parser = _Parser(
        prog="promote-dl",
        description="Pass pointer arguments as values in LLVM IR, and explain every refusal.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = _Commands(parser)
    for add in (_cc, _analyze, _why, _rewrite, _measure, _report, _verify, _query, _facts, _reference):
        add(commands)
    # In CCACHE_PREFIX='promote-dl cc', ccache takes each word for a program, and makes this one /usr/bin/cc.
    if argv and os.path.basename(argv[0]) == "cc":
        return _parse_cc(commands.parsers["cc"], argv[1:])
    if argv and argv[0] in commands.parsers:
        # Only a command's own parser can take options between its operands.
        return commands.parsers[argv[0]].parse_intermixed_args(argv[1:])
    if parser.parse_args(argv).version:
        print(f"promote-dl {version()}")
        parser.exit()
    return parser.error(f"name a command: {', '.join(commands.parsers)}")


class _Commands:
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._action = parser.add_subparsers(title="commands", metavar="COMMAND")
        self.parsers: dict[str, argparse.ArgumentParser] = {}

    def add(self, name: str, operands: str, summary: str, *examples: str) -> argparse.ArgumentParser:
        parser = self.parsers[name] = self._action.add_parser(
            name,
            help=summary,
            usage=f"%(prog)s {operands} [options]",
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog="\n".join(["examples:", *(f"  promote-dl {name} {each}".rstrip() for each in examples)]),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.set_defaults(command=name, usage_error=parser.error)
        shared = parser.add_argument_group("shared options")
        shared.add_argument(
            "--target", metavar="NAME|FILE", help="a shipped target or your own; default: by the triple"
        )
        shared.add_argument("--rules", metavar="FILE", action="append", default=[], help="add a rule file of your own")
        shared.add_argument(
            "--whole-program",
            action=argparse.BooleanOptionalAction,
            help="only the kernels, or main, are called from outside",
        )
        if name != "reference":
            shared.add_argument(
                "--strict-arrays", action="store_true", help="assume, as C does, that no subscript leaves its array"
            )
            shared.add_argument(
                "--budget",
                metavar="NAME=N",
                type=_budget,
                action="append",
                default=[],
                help="set a budget, such as argument-registers=16",
            )
            shared.add_argument(
                "--engine",
                choices=("compiled", "pydatalog"),
                default="compiled",
                help="pydatalog is the slow reference",
            )
            shared.add_argument("--no-verify", dest="verify", action="store_false", help="skip LLVM's verifier")
        return parser


def _cc(commands: _Commands) -> None:
    parser = commands.add(
        "cc",
        "",
        "run a clang or flang command, with the promotions applied",
        "clang++ -O3 -x hip --offload-arch=gfx90a -c kernel.hip",
        "--keep ir --strict clang -O2 main.c -o main",
    )
    parser.usage = "%(prog)s [options] COMPILER [ARGUMENT...]"
    parser.allow_abbrev = False
    parser.add_argument("compiler", metavar="COMPILER", nargs=argparse.REMAINDER, help="and its arguments, as they are")
    switch = argparse.BooleanOptionalAction
    parser.add_argument("--keep", metavar="DIR", help="keep each file's IR there, as it was before the rewrite")
    parser.add_argument("--host", action=switch, default=False, help="rewrite the host code of a GPU source too")
    parser.add_argument("--strict", action=switch, default=False, help="fail if promote-dl does; default: warn")
    parser.add_argument("--tune", action=switch, help=_TUNE_BY_DEFAULT)
    parser.add_argument("--min-occupancy", metavar="N", type=_positive, help=_TRADE)
    parser.add_argument("--rewrite", action=switch, default=True, help="without it, every other step still runs")


def _parse_cc(parser: argparse.ArgumentParser, words: Sequence[str]) -> argparse.Namespace:
    arguments = parser.parse_args(words)
    arguments.options = [word for word in words[: len(words) - len(arguments.compiler)] if word != "--"]
    arguments.compiler = arguments.compiler[arguments.compiler[:1] == ["--"] :]
    if not arguments.compiler:
        parser.error("name the compiler and its arguments")
    parser.exit_on_error = False  # It goes on to read promote-dl.toml, whose faults are not those of usage.
    arguments.parser = parser
    return arguments


def _analyze(commands: _Commands) -> None:
    parser = commands.add(
        "analyze",
        "FILE...",
        "show what can be promoted, and what stays in memory",
        "kernel.ll",
        "kernel.ll --explain --function 'solve_*'",
        "*.ll -j 4 --format sarif > report.sarif",
    )
    parser.add_argument("files", metavar="FILE", nargs="+", help=_FILE)
    parser.add_argument("--explain", action="store_true", help="add the verdicts and diagnostics of each function")
    parser.add_argument("--function", metavar="GLOB", help="only the functions with this mangled or plain name")
    parser.add_argument("--format", choices=("text", "json", "sarif", "remarks"), default="text", help="default: text")
    parser.add_argument("-j", "--jobs", metavar="N", type=_positive, default=1, help="analyse N files at a time")
    _add_tuning_options(parser)


def _why(commands: _Commands) -> None:
    parser = commands.add(
        "why",
        "FILE FUNCTION [ARGUMENT_OR_SLOT]",
        "explain every verdict in a function, down to its root causes",
        "kernel.ll solve_step",
        "kernel.ll solve_step count",
        "kernel.ll solve_step 2 --proof",
    )
    parser.add_argument("file", metavar="FILE", help=_FILE)
    parser.add_argument("function", metavar="FUNCTION", help="its mangled or plain name, or a glob")
    parser.add_argument("subject", metavar="ARGUMENT_OR_SLOT", nargs="?", help="a name, or a position from 0")
    parser.add_argument("--proof", action="store_true", help="add each verdict's derivation from the rules")
    _add_tuning_options(parser)


def _rewrite(commands: _Commands) -> None:
    parser = commands.add(
        "rewrite",
        "FILE [-o OUT]",
        "apply the promotions",
        "kernel.ll -o fast.ll",
        "kernel.bc -o fast.bc",
        "a.ll --diff",
    )
    parser.add_argument("file", metavar="FILE", help=_FILE)
    parser.add_argument("-o", "--output", metavar="OUT", help="bitcode if it ends in .bc; default: standard output")
    parser.add_argument("--diff", action="store_true", help="print the changes in place of the module")
    _add_tuning_options(parser)


def _measure(commands: _Commands) -> None:
    parser = commands.add(
        "measure",
        "FILE...",
        "compile before and after, and account for each kernel's stack",
        "kernel.ll --explain",
        "kernel.ptx --explain",
        "*.ll --format json > stack.json",
        "*.ll --baseline stack.json --max-stack 256 --format markdown",
    )
    parser.add_argument("files", metavar="FILE", nargs="+", help=f"{_FILE}; or PTX, or a binary")
    parser.add_argument("--explain", action="store_true", help="add the parts of each stack, and why they are there")
    parser.add_argument("--function", metavar="GLOB", help="only the kernels with this mangled or plain name")
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text", help="default: text")
    gates = parser.add_argument_group("gates, which give exit status 3 if a kernel breaches them")
    gates.add_argument("--max-stack", metavar="N", type=_bytes, help="no stack is over N bytes, or unbounded")
    gates.add_argument(
        "--min-occupancy", metavar="N", type=_positive, help="no occupancy is under N; tuning may go down to N"
    )
    gates.add_argument("--baseline", metavar="FILE", help="no stack or occupancy is worse than in this earlier JSON")
    gates.add_argument(
        "--gate", choices=("before", "after"), default="after", help="the side of the rewrite to judge; default: after"
    )
    _add_tuning_options(parser)


def _report(commands: _Commands) -> None:
    parser = commands.add(
        "report",
        "FILE... -o OUT",
        "write an HTML page that accounts for each kernel's stack",
        "kernel.ll -o report.html",
        "ir/*.ll --cpu gfx1100 -o report.html",
    )
    parser.add_argument("files", metavar="FILE", nargs="+", help=f"{_FILE}; or PTX, or a binary")
    parser.add_argument("-o", "--output", metavar="OUT", required=True, help="the page to write; - is standard output")
    _add_tuning_options(parser)


def _verify(commands: _Commands) -> None:
    parser = commands.add(
        "verify",
        "FILE [AFTER]",
        "run a module before and after on the CPU, and compare",
        "kernel.ll",
        "kernel.ll --function 'solve_*' --seconds 60",
        "plain.O3.ll rewritten.O3.ll",
    )
    parser.add_argument("file", metavar="FILE", help=_FILE)
    parser.add_argument("after", metavar="AFTER", nargs="?", help="another version of it; default: its rewrite")
    parser.add_argument("--seconds", metavar="N", type=_seconds, help="the most to run for; default: 10 to 40, by size")
    parser.add_argument("--seed", metavar="N", type=_seed, default=0, help="picks the inputs; default: 0")
    parser.add_argument("--function", metavar="GLOB", help="start only at the functions with this name")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    _add_tuning_options(parser)


def _add_tuning_options(parser: argparse.ArgumentParser) -> None:
    command = parser.get_default("command")
    group = parser.add_argument_group("tuning")
    meaning = _TUNE_BY_DEFAULT if command in ASKING_BY_DEFAULT else _TUNE_ON_REQUEST
    group.add_argument("--tune", action=argparse.BooleanOptionalAction, help=meaning)
    if command != "measure":
        group.add_argument("--min-occupancy", metavar="N", type=_positive, help=_TRADE)
    group.add_argument("--save-tuning", metavar="FILE", help="write the choices as a rule file, for --rules")
    group = parser.add_argument_group("how the result will be compiled, for the back end")
    group.add_argument("--cpu", metavar="NAME", help="the processor to compile for; default: the module's own")
    group.add_argument(
        "-O", dest="opt_level", type=int, choices=range(4), default=0, help="run opt's passes first; default: 0, none"
    )
    group.add_argument("--relocatable", action="store_true", help="for code that is built with -fgpu-rdc")


def _query(commands: _Commands) -> None:
    parser = commands.add(
        "query",
        "FILE [QUERY]",
        "ask about any fact or derived relation",
        "kernel.ll 'blocked(O, Reason, Witness)'",
        "kernel.ll",
    )
    parser.add_argument("file", metavar="FILE", help=_FILE)
    parser.add_argument("query", metavar="QUERY", nargs="?", help="a conjunction; without one, a prompt opens")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    _add_tuning_options(parser)


def _facts(commands: _Commands) -> None:
    parser = commands.add("facts", "FILE -o DIR", "write the relations as tab-separated files", "kernel.ll -o facts")
    parser.add_argument("file", metavar="FILE", help=_FILE)
    parser.add_argument("-o", "--output", metavar="DIR", required=True, help="the folder to write")


def _reference(commands: _Commands) -> None:
    parser = commands.add(
        "reference", "[TOPIC]", "look up a reason, relation, target or budget", "", "read-after-store", "blocked"
    )
    parser.add_argument("topic", metavar="TOPIC", nargs="?", help="without one, the index is shown")


def _budget(text: str) -> tuple[str, int]:
    if not (match := re.fullmatch(r"([^=]+)=([0-9]{1,9})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=N, as in argument-registers=16")
    return match[1], int(match[2])


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,6}\.?[0-9]{1,6}", text) or not float(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number of seconds")
    return float(text)


def _seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or int(text) >> 64:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to 2**64 - 1")
    return int(text)


def _bytes(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of bytes")
    return int(text)


def _positive(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,5}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")
    return int(text)
