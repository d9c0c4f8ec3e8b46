"""The grammar as LALR tables. lark builds them once, and they are kept in the user's cache folder.

Importing lark and loading its own cache would take longer than the rest of a small run.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from promote_dl.cache import Entry

GRAMMAR = Path(__file__).with_name("grammar.lark")
STARTS = ["instruction", "header", "variable", "attribute_group", "any_type", "any_value"]


class Tables(NamedTuple):
    keywords: dict[str, str]
    """The terminal of each word and sign that the grammar spells out."""
    patterns: list[tuple[str, str]]
    """The other terminals with their regular expressions, in the order to try them."""
    actions: list[dict[str, int]]
    """By state and symbol: the next state, or ~n to reduce by rule n."""
    rules: list[tuple[str, int, bool]]
    """The symbol, how many symbols it replaces, and whether it makes a node."""
    starts: dict[str, tuple[int, int]]
    """The first and the last state for each start symbol."""


def compile_grammar() -> Tables:
    from lark import Lark
    from lark.parsers.lalr_analysis import Shift

    lark = Lark(GRAMMAR.read_text("utf-8"), parser="lalr", lexer="basic", start=STARTS, maybe_placeholders=False)
    # lark does not publish its table, so pyproject.toml allows only the versions that keep it here.
    table = lark.parser.parser.parser.parse_table
    numbers = {rule: number for number, rule in enumerate(lark.rules)}
    terminals = sorted(lark.terminals, key=lambda terminal: -terminal.priority)
    return Tables(
        keywords={t.pattern.value: str(t.name) for t in terminals if t.pattern.type == "str"},
        patterns=[(str(t.name), t.pattern.value) for t in terminals if t.pattern.type == "re"],
        actions=[
            {str(symbol): to if action is Shift else ~numbers[to] for symbol, (action, to) in row.items()}
            for _, row in sorted(table.states.items())
        ],
        rules=[(str(r.origin.name), len(r.expansion), not r.origin.name.startswith("_")) for r in lark.rules],
        starts={start: (table.start_states[start], table.end_states[start]) for start in STARTS},
    )


@cache
def load_tables() -> Tables:
    entry = Entry("grammar", [GRAMMAR, Path(__file__)])
    if not isinstance(tables := entry.read(), Tables):
        entry.write(tables := compile_grammar())
    return tables
