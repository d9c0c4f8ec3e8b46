"""The commands that look at the relations themselves: query and reference."""

import sys
from collections.abc import Callable, Sequence
from contextlib import closing

from rich.console import Console

from promote_dl.cli.prompt import typed_lines
from promote_dl.driver.inspection import answer, load_reference, target_files
from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import Pathlike
from promote_dl.engine.parse import QUERY_PATH
from promote_dl.errors import Error
from promote_dl.explain.history import History
from promote_dl.inspect import query_report
from promote_dl.inspect.reference import Reference
from promote_dl.inspect.reference_entry import print_entries

_GREETING = 'Try blocked(O, Reason, Witness). Tab completes, "help NAME" explains, and\nCtrl-D leaves.'


def run_query(pipeline: Pipeline, text: str | None, as_json: bool, console: Console) -> None:
    """With no text, each line of standard input is a query."""
    history = pipeline.first_round()

    def show(query: str) -> None:
        result = answer(history, query)
        if as_json:
            console.file.write(query_report.as_json(result) + "\n")
        else:
            query_report.print_result(result, console)

    if text is not None:
        show(text)
    elif sys.stdin and sys.stdin.isatty():
        _prompt(history, show, console)
    else:
        for line in filter(str.strip, sys.stdin or ()):
            show(line)


def _prompt(history: History, show: Callable[[str], None], console: Console) -> None:
    reference = Reference(history.program, target_files())
    console.out(_GREETING, highlight=False)
    with closing(typed_lines("?- ", [f"{name}(" for name in history.program.relations])) as lines:
        for line in lines:
            try:
                match line.split():
                    case ["quit" | "exit"]:
                        return
                    case ["help", *topic]:
                        _print_topic(reference, " ".join(topic).removesuffix("(") or "relations", console)
                    case [_, *_]:
                        show(line)
            except Error as error:
                console.out(error.message if error.file in (QUERY_PATH, "reference") else error, highlight=False)
            except KeyboardInterrupt:
                console.out()


def run_reference(
    topic: str | None, target: Pathlike | None, rules: Sequence[Pathlike], console: Console, whole_program: bool = False
) -> None:
    reference = load_reference(target, rules, whole_program)
    if topic is None:
        print_entries(reference.index(), console)
    else:
        _print_topic(reference, topic, console)


def _print_topic(reference: Reference, topic: str, console: Console) -> None:
    if entries := reference.look_up(topic):
        print_entries(entries, console)
        return
    nearest = " or ".join(f"`{name}`" for name in reference.nearest(topic))
    hint = f"did you mean {nearest}?" if nearest else "`promote-dl reference` lists them"
    raise Error("reference", None, f"no reason, relation, target or budget is named `{topic}`; {hint}")
