"""Text from the input, made safe to show."""


def printable(text: str) -> str:
    """Control characters and bytes that are not UTF-8 become escapes, so that no input can drive the terminal."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else _escape(each) for each in text)


def _escape(character: str) -> str:
    code = ord(character)
    return f"\\x{code - 0xDC00:02x}" if 0xDC80 <= code <= 0xDCFF else character.encode("unicode_escape").decode()
