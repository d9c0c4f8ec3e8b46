"""Names, strings and comments: what can be found in IR text without parsing it."""

import re
from functools import lru_cache

NAME = r'(?:[-a-zA-Z$._0-9]++|"[^"]*+")'
"""What follows a sigil."""

_PLAIN_NAME = re.compile(r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")
_QUOTED = ('%"', '@"', '$"')
_ESCAPE = re.compile(rb"\\(\\|[0-9A-Fa-f]{2})")
_NEEDS_ESCAPE = re.compile(rb'[^ -~]|["\\]')
_GLOBAL = re.compile(rf'@{NAME}|"[^"]*+"|;.*')
_STRING_OR_COMMENT = re.compile(r'("[^"]*+")|;.*')

CLONE_SUFFIX = ".promoted"
_CLONE_ENDING = re.compile(rf"{re.escape(CLONE_SUFFIX)}(\.\d+)?$")


def string_bytes(quoted: str) -> bytes:
    """The bytes that a string in double quotes stands for."""
    raw = quoted[1:-1].encode("utf-8", "surrogateescape")
    return _ESCAPE.sub(lambda match: b"\\" if match[1] == b"\\" else bytes([int(match[1], 16)]), raw)


def unquote(text: str) -> str:
    """The plain text of a string, or of a name without its sigil."""
    return string_bytes(text).decode("utf-8", "surrogateescape") if text.startswith('"') else text


def quote(text: str) -> str:
    raw = text.encode("utf-8", "surrogateescape")
    return '"' + _NEEDS_ESCAPE.sub(lambda match: b"\\%02X" % match[0][0], raw).decode() + '"'


def spell(sigil: str, name: str) -> str:
    """The reference to a name, in quotes if it needs them."""
    return sigil + (name if _PLAIN_NAME.fullmatch(name) else quote(name))


def plain_name(reference: str) -> str:
    return unquote(reference[1:]) if reference[-1] == '"' else reference[1:]


def canonical(reference: str) -> str:
    """The one spelling that every spelling of this reference has here."""
    return _respelled(reference) if reference.startswith(_QUOTED) else reference


@lru_cache(maxsize=1 << 14)
def _respelled(reference: str) -> str:
    return spell(reference[0], plain_name(reference))


def global_names(text: str) -> tuple[str, ...]:
    """Every @name in the text, outside strings and comments: once each, in order."""
    if "@" not in text:
        return ()
    return tuple({canonical(word): None for word in _GLOBAL.findall(text) if word[0] == "@"})


def without_comments(text: str) -> str:
    if ";" not in text:
        return text
    if '"' in text or "\n" in text:
        return "".join(filter(None, _STRING_OR_COMMENT.split(text)))
    return text.partition(";")[0]


def cloned_from(name: str) -> str:
    """The name without the suffix of a clone: `f` for `f.promoted.2`, and for `f`."""
    return _CLONE_ENDING.sub("", name)
