"""Questions about a sequence of attributes. Expand its groups first, with `Module.expand`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from promote_dl.ir.names import unquote

LOCATIONS = ("argmem", "inaccessiblemem", "errnomem", "other")

_ATTRIBUTE = re.compile(r'("[^"]*"|[^ (=]*)(?:\((.*)\)|[ =](.*))?', re.DOTALL)
_CONVENTION = re.compile(r"\w*cc(?: ?\d+|\(\d+\))?|(?:aarch64|amdgpu|intel|ptx|spir)_\w+|hhvm_c")
_ACCESSES = ("none", "read", "write", "readwrite")  # Indexed so that & intersects them.
_OLD_ACCESSES = {"readnone": "none", "readonly": "read", "writeonly": "write"}
_OLD_LOCATIONS = {
    "argmemonly": ("argmem",),
    "inaccessiblememonly": ("inaccessiblemem",),
    "inaccessiblemem_or_argmemonly": ("argmem", "inaccessiblemem"),
}


@cache
def split(attribute: str) -> tuple[str, str]:
    """The name and the argument text, without quotes. A string's name keeps them if it could pass for a keyword."""
    match = _ATTRIBUTE.match(attribute)
    assert match
    name = unquote(match[1])
    return match[1] if name.isidentifier() else name, unquote(match[2] or match[3] or "")


def find(attributes: Iterable[str], name: str) -> str | None:
    """The argument text of the attribute that `split` names so: "" if it has none, and None if it is absent."""
    for attribute in attributes:
        found, argument = split(attribute)
        if found == name:
            return argument
    return None


@lru_cache(maxsize=1 << 10)
def take_convention(words: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """The calling convention among the words before a return type ("" for C), and the other words."""
    convention, others = "", []
    for word in words:
        if _CONVENTION.fullmatch(word):
            convention = "" if word in ("ccc", "cc 0") else word
        else:
            others.append(word)
    return convention, tuple(others)


def memory_effects(attributes: Iterable[str]) -> dict[str, str]:
    """What these attributes allow a function to do to each of LOCATIONS, and to any other that they name."""
    limits: list[dict[str, str]] = []
    for name, argument in map(split, attributes):
        if name == "memory":
            entries = (entry.rpartition(":") for entry in argument.split(","))
            limits.append({"other": "none"} | {where.strip() or "other": how.strip() for where, _, how in entries})
        elif name in _OLD_ACCESSES:
            limits.append({"other": _OLD_ACCESSES[name]})
        elif name in _OLD_LOCATIONS:
            limits.append({"other": "none"} | dict.fromkeys(_OLD_LOCATIONS[name], "readwrite"))
    effects = {}
    for location in (*LOCATIONS, *(location for limit in limits for location in limit)):
        allowed = _ACCESSES.index("readwrite")
        for limit in limits:
            if (access := limit.get(location, limit["other"])) in _ACCESSES:
                allowed &= _ACCESSES.index(access)
        effects[location] = _ACCESSES[allowed]
    return effects
