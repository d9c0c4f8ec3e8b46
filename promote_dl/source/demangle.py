"""C++ and Rust symbols, as their authors wrote them."""

import re
from functools import cache

import pycxxfilt

_RUST_HASH = re.compile(r"::h[0-9a-f]{16}\b")
_LEGACY_ESCAPE = re.compile(r"\$(?:u([0-9a-f]{2})|(SP|BP|RF|LT|GT|LP|RP|C))\$")
_LEGACY_MARKS = {"SP": "@", "BP": "*", "RF": "&", "LT": "<", "GT": ">", "LP": "(", "RP": ")", "C": ","}
# The brackets and spaces in these belong to the name.
_OPERATOR = r"\boperator(?:\(\)|\[\]|[-+*/%^&|~!=<>,]+(?=[(<\[ ]|$)| [\w:]+(?:\[\])?)"
_TOKEN = re.compile(rf"\(anonymous namespace\)|{_OPERATOR}|->|.")
_SUFFIX = re.compile(r" \((\.[\w.]+)\)$")


@cache
def demangle(name: str) -> str:
    """A name that is not mangled comes back as it is."""
    # The demangler also takes bare types, and would turn a C function `f` into `float`.
    if not name.startswith(("_Z", "_R", "?")):
        return name
    try:
        plain = pycxxfilt.demangle(name) or name
    except ValueError:
        return name
    return _legacy_rust(plain) if _RUST_HASH.search(plain) else plain


@cache
def short_name(name: str) -> str:
    """The qualified name alone: no result, parameters, template arguments or hash. A copy keeps its `.suffix`."""
    plain = demangle(name)
    if plain == name:
        return name
    suffix = "".join(_SUFFIX.findall(plain))
    words = [""]
    depth = 0
    for token in _TOKEN.findall(_RUST_HASH.sub("", _SUFFIX.sub("", plain))):
        # Rust's `<Type as Trait>::method` opens with its brackets, and means nothing without them.
        in_leading_path = plain[0] == "<" and len(words) == 1 and words[0].count("<") > words[0].count(">")
        if in_leading_path or (token == "<" and words == [""]):
            words[-1] += token
        elif token in ("(", "<", "["):
            depth += 1
        elif token in (")", ">", "]"):
            depth -= 1
        elif depth == 0 and token == " ":
            words.append("")
        elif depth == 0:
            words[-1] += token
    names = [word for word in words if word not in ("", "const", "volatile", "&", "&&")]
    return (names[-1].replace("::::", "::").removesuffix("::") if names else plain) + suffix


def _legacy_rust(path: str) -> str:
    """Rust's older scheme is C++'s, with punctuation spelled out."""
    path = re.sub(r"(^|::)_\$", r"\1$", path).replace("..", "::")
    return _LEGACY_ESCAPE.sub(lambda match: chr(int(match[1], 16)) if match[1] else _LEGACY_MARKS[match[2]], path)
