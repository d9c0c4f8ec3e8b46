"""A guess at a slot's variable, for debug information that has lines but no variables.

clang gives `llvm.lifetime.start` the location of the statement that declares the variable.
"""

import re

_WORD = r"[^\W\d][\w:]*"
_DECLARATION = re.compile(
    rf"(?P<type>(?:{_WORD}(?:\s*<[^;=]*>(?:::\w+)*[\s*]*|[\s*]+))+)(?P<name>[^\W\d]\w*)\s*"
    r"(?P<bounds>(?:\[[^]]*\]\s*)*)(?P<rest>[;={(].*)"
)
_STATEMENTS = frozenset(("return", "else", "do", "throw", "new", "delete", "case", "goto", "co_return", "co_await"))
_LONGEST_STATEMENT = 400


def declared_name(statement: str, is_array: bool) -> str | None:
    """None unless the text starts by declaring one variable, with bounds only if the slot is an array."""
    match = _DECLARATION.match(statement[:_LONGEST_STATEMENT])
    if not match or match["type"].split()[0] in _STATEMENTS or _declares_more(match["rest"]):
        return None
    return None if match["bounds"] and not is_array else match["name"]


def _declares_more(rest: str) -> bool:
    depth = 0
    for sign in rest.partition(";")[0]:
        depth += (sign in "([{") - (sign in ")]}")
        if sign == "," and depth == 0:
            return True
    return False
