"""Text from the input, made safe to show."""

import unicodedata

# Scripts such as Persian, Khmer and Mongolian join or part letters with these. None turns the text round.
_JOINERS = "\u180e\u200b\u200c\u200d\u2060"


def printable(text: str) -> str:
    """Control characters and bytes that are not UTF-8 become escapes, so that no input can drive the terminal."""
    if text.isprintable():
        return text
    return "".join(each if _is_text(each) else _escape(each) for each in text)


def _is_text(character: str) -> bool:
    return character.isprintable() or character in _JOINERS or unicodedata.category(character) == "Zs"


def _escape(character: str) -> str:
    code = ord(character)
    return f"\\x{code - 0xDC00:02x}" if 0xDC80 <= code <= 0xDCFF else character.encode("unicode_escape").decode()
