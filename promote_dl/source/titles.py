"""Short names for a file's kernels that still tell them apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from promote_dl.source.demangle import demangle, short_name

_TOKEN = re.compile(r"\(anonymous namespace\)|\boperator(?:\(\)|[-<>=]+(?=[(< ]))|->|, |[\w:]+|.", re.DOTALL)
_CLOSING = {"<": ">", "(": ")"}
_DEEPEST = 32
# What clang adds to the symbol of a static kernel, and of an OpenMP region. It differs from one checkout to the next.
_FILE_ID = re.compile(r"(?:\.intern\.|__intern__)\w+$|(?<=^__omp_offloading_)[0-9a-f]+_[0-9a-f]+_")


class _Name(NamedTuple):
    texts: tuple[str, ...]
    """What stands before, between and after the brackets."""
    groups: tuple[tuple[str, list[str]], ...]
    """Each opening bracket, with its arguments."""


def titles(symbols: Iterable[str]) -> dict[str, str]:
    """`scan<float, 64, Sum>` and `scan<float, 128, Sum>` become `scan<..., 64, ...>` and `scan<..., 128, ...>`."""
    found = {}
    for group in _grouped(list(symbols), short_name):
        plain = ["".join(_split(demangle(each))) for each in group]
        abridged = _abridged(plain, 0) if len(group) > 1 else {plain[0]: short_name(group[0])}
        found.update({symbol: abridged[text] for symbol, text in zip(group, plain, strict=True)})
    uses = Counter(found.values())
    return {symbol: title if uses[title] == 1 else symbol for symbol, title in found.items()}


def name_and_parameters(symbol: str) -> tuple[str, str]:
    """As `scan<float, 64>` and `(float*, int)`. Unlike a title, neither depends on the file's other kernels."""
    return _split(demangle(portable_symbol(symbol)))


def portable_symbol(symbol: str) -> str:
    """The same in every checkout."""
    return _FILE_ID.sub("", symbol)


def _abridged(texts: Sequence[str], depth: int) -> dict[str, str]:
    """Each text, less the arguments that it has in common with all others of its form."""
    if depth > _DEEPEST:
        return {each: each for each in texts}
    names = {each: _parse(each) for each in texts}
    result = {}
    for alike in _grouped(list(names), lambda text: names[text].texts):
        result.update({each: names[each].texts[0] for each in alike})
        for position, following in enumerate(names[alike[0]].texts[1:]):
            groups = [names[each].groups[position] for each in alike]
            arguments = _differing([group[1] for group in groups], depth)
            # A function's brackets can go once its name is told apart. Those of a cast, as in `(Mode)2`, hold no news.
            is_told_apart = len({result[each] for each in alike}) == len(alike)
            for each, (bracket, _), shown in zip(alike, groups, arguments, strict=True):
                is_needed = shown != ["..."] and not is_told_apart
                result[each] += (f"{bracket}{', '.join(shown)}{_CLOSING[bracket]}" if is_needed else "") + following
    return result


def _differing(lists: Sequence[list[str]], depth: int) -> list[list[str]]:
    """With "..." for each run of arguments that is the same in all lists."""
    shown: list[list[str]] = [[] for _ in lists]
    for position in range(max(map(len, lists))):
        column = [each[position] for each in lists if position < len(each)]
        is_common = len(column) == len(lists) and len(set(column)) == 1
        abridged = {column[0]: "..."} if is_common else _abridged(column, depth + 1)
        for arguments, kept in zip(lists, shown, strict=True):
            if position < len(arguments) and not (is_common and kept[-1:] == ["..."]):
                kept.append(abridged[arguments[position]])
    return shown


def _parse(text: str) -> _Name:
    texts, depth = [""], 0
    groups: list[tuple[str, list[str]]] = []
    for token in _TOKEN.findall(text):
        depth -= (closes := depth > 0 and token in _CLOSING.values())
        if depth == 1 and token == ", ":
            groups[-1][1].append("")
        elif depth:
            groups[-1][1][-1] += token
        elif token in _CLOSING:
            groups.append((token, [""]))
            texts.append("")
        elif not closes:
            texts[-1] += token
        depth += token in _CLOSING
    return _Name(tuple(texts), tuple(groups))


def _split(name: str) -> tuple[str, str]:
    """Where its parameters start. The result's type is left out."""
    start = position = depth = 0
    tokens = _TOKEN.findall(name)
    for previous, token in zip(["", *tokens], tokens, strict=False):
        if token == "(" and not depth:
            break
        position += len(token)
        depth += (token in _CLOSING) - (token in _CLOSING.values())
        if token == " " and not depth and "operator" not in previous:
            start = position
    return name[start:position], name[position:]


def _grouped(items: Sequence[str], key: Callable[[str], Hashable]) -> Iterable[list[str]]:
    groups = defaultdict(list)
    for each in items:
        groups[key(each)].append(each)
    return groups.values()
