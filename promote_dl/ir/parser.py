"""Split a statement into tokens and run the grammar's tables over them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from promote_dl.ir.errors import MAX_NESTING, TooDeep, Unparsable
from promote_dl.ir.tables import load_tables

BRACKETS = {"(": 1, "[": 1, "{": 1, "<": 1, "<{": 2, ")": -1, "]": -1, "}": -1, ">": -1}

Token = tuple[str, str, str]
"""The terminal, the text, and one space if there was any before it."""


class Node:
    """A rule of the grammar that matched the tokens from `start` up to `end`."""

    __slots__ = ("children", "end", "rule", "start")

    def __init__(self, rule: str, start: int, end: int, children: list["Node"]) -> None:
        self.rule = rule
        self.start = start
        self.end = end
        self.children = children

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in source order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(node.children)


@cache
def _token_pattern() -> re.Pattern[str]:
    terminals = "|".join(f"(?P<{name}>{pattern})" for name, pattern in load_tables().patterns)
    return re.compile(rf"(\s*+)(?:{terminals}|(?P<SIGN><\{{|\.\.\.|\S))", re.ASCII)


def tokenize(text: str) -> list[Token]:
    keywords = load_tables().keywords
    tokens = []
    for match in _token_pattern().finditer(text.rstrip()):
        terminal = match.lastgroup or ""
        word = match[terminal]
        tokens.append((keywords.get(word, terminal), word, match[1] and " "))
    return tokens


def parse(tokens: list[Token], start: str) -> Node:
    if len(tokens) > MAX_NESTING and max(accumulate(BRACKETS.get(token[1], 0) for token in tokens)) > MAX_NESTING:
        raise TooDeep
    _, _, actions, rules, starts = load_tables()
    state, last_state = starts[start]
    states = [state]
    beginnings: list[tuple[int, int]] = []  # For each symbol on the stack: its first token and its first node.
    nodes: list[Node] = []
    for position, (terminal, word, _) in enumerate([*tokens, ("$END", "", "")]):
        while (action := actions[state].get(terminal)) is not None and action < 0:
            symbol, length, makes_node = rules[~action]
            if length > 1:
                del states[1 - length :], beginnings[1 - length :]
            state = states[-1] = actions[states[-2]][symbol]
            if makes_node:
                first_token, first_node = beginnings[-1]
                nodes[first_node:] = [Node(symbol, first_token, position, nodes[first_node:])]
        if action is None:
            if word or state != last_state:
                raise Unparsable(f"unexpected {word[:40]!r}" if word else "it ends too soon")
            break
        state = action
        states.append(state)
        beginnings.append((position, len(nodes)))
    return nodes[0]
