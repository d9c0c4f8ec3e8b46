"""Guesses at the names of slots and parameters, for debug information that has lines but no variables.

clang gives `llvm.lifetime.start` the location of the statement that declares the variable.
"""

import re

_WORD = r"[^\W\d][\w:]*"
_DECLARATION = re.compile(
    rf"(?P<type>(?:{_WORD}(?:\s*<[^;=]*>(?:::\w+)*[\s*]*|[\s*]+))+)(?P<name>[^\W\d]\w*)\s*"
    r"(?P<bounds>(?:\[[^]]*\]\s*)*)(?P<rest>[;={(,].*)"
)
_STATEMENTS = frozenset(("return", "else", "do", "throw", "new", "delete", "case", "goto", "co_return", "co_await"))
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_PARAMETER = re.compile(r"(?!(?:const|struct)\s+\w+$).*[\s*&>]([^\W\d]\w*)\s*(?:\[[^]]*\]\s*)*", re.DOTALL)
_QUALIFIERS = frozenset(("const", "volatile", "restrict", "__restrict", "__restrict__"))
_LONGEST_STATEMENT = 400


def declared_name(statement: str, is_array: bool) -> str | None:
    """None unless the text starts by declaring one variable, or one array, with bounds only if the slot is an array."""
    match = _DECLARATION.match(statement[:_LONGEST_STATEMENT])
    if not match or match["type"].split()[0] in _STATEMENTS or (match["bounds"] and not is_array):
        return None
    is_only_array = match["bounds"] and "[" not in match["rest"].partition(";")[0]
    return match["name"] if is_only_array or not _declares_more(match["rest"]) else None


def parameter_declarations(text: str, function: str) -> list[str]:
    """Those of the function whose definition starts this text, less their default values."""
    text = _COMMENT.sub(" ", text)
    if not (opening := re.search(rf"\b{re.escape(function)}\s*\(", text)):
        return []
    declarations, depth = [""], 0
    for sign in text[opening.end() :]:
        depth += (sign in "([{<") - (sign in ")]}>")
        if depth < 0:
            return [each.partition("=")[0].strip() for each in declarations]
        if sign == "," and depth == 0:
            declarations.append("")
        else:
            declarations[-1] += sign
    return []


def parameter_name(declaration: str, is_by_value: bool) -> str | None:
    """None if it has no name, or cannot be what the IR has in its place: a struct if `is_by_value`, else a pointer."""
    match = _PARAMETER.fullmatch(declaration[:_LONGEST_STATEMENT])
    is_pointer = any(sign in declaration for sign in "*&[")
    return match[1] if match and is_pointer != is_by_value and match[1] not in _QUALIFIERS else None


def _declares_more(rest: str) -> bool:
    depth = 0
    for sign in rest.partition(";")[0]:
        depth += (sign in "([{") - (sign in ")]}")
        if sign == "," and depth == 0:
            return True
    return False
