"""Read the `#:` comment blocks that declare and document relations."""

import re
from collections.abc import Iterable

from promote_dl.engine.syntax import Relation, Role, RuleError

_ROLES: dict[str, Role] = {"internal": "internal", "open": "open", "input": "public"}
_KEYWORD = "|".join(_ROLES)
_COLUMN = r"\s*\w+\s*:\s*\w+\s*"
_DECLARATION = re.compile(rf"(?:({_KEYWORD})\s+)?([^\W\d]\w*)\(({_COLUMN}(?:,{_COLUMN})*)?\)")
# A line that starts like this is a declaration with a mistake in it, and not more documentation.
_ATTEMPT = re.compile(rf"(?:{_KEYWORD})\s+\w+\(|\w+\(\s*\w+\s*:")


def read_declarations(lines: Iterable[tuple[int, str]], path: str) -> tuple[Relation, ...]:
    """The relations that numbered lines declare. What follows a declaration in its block is its documentation."""
    found: list[tuple[Relation, list[str]]] = []
    in_block = False
    for number, line in lines:
        if not line.startswith("#:"):
            in_block = False
            continue
        text = line[2:].removeprefix(" ").rstrip()
        if match := _DECLARATION.fullmatch(text):
            found.append((_relation(match, path, number), []))
        elif in_block and not _ATTEMPT.match(text):
            found[-1][1].append(text)
        else:
            raise RuleError(path, number, "expected a declaration, such as `#: edge(From: block, To: block)`")
        in_block = True
    return tuple(relation._replace(doc="\n".join(doc).strip()) for relation, doc in found)


def _relation(match: re.Match[str], path: str, line: int) -> Relation:
    keyword, name, columns = match.groups(default="")
    return Relation(
        name=name,
        columns=tuple(re.findall(r"(\w+)\s*:\s*(\w+)", columns)),
        doc="",
        role=_ROLES.get(keyword, "public"),
        path=path,
        line=line,
        is_input=keyword == "input",
    )
