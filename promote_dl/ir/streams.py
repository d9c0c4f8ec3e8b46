"""Streams that another program opened. They may take part of a write, or be set not to block."""

import io
import select
from typing import IO, Any


def write_all(stream: IO[bytes] | io.RawIOBase, data: bytes | memoryview) -> None:
    """`stream` must be unbuffered: a buffer does not tell how much of a write is still to be made."""
    rest = memoryview(data)
    while rest:
        written = stream.write(rest)
        if written is None:
            select.select([], [stream], [])
        else:
            rest = rest[written:]


def read_some(stream: IO[bytes], size: int) -> bytes:
    """Empty only at the end of the stream."""
    while (chunk := stream.read(size)) is None:
        select.select([stream], [], [])
    return chunk


class WaitingWriter(io.FileIO):
    """Waits for room where a descriptor that does not block would fail. Put a buffer above it."""

    def write(self, data: Any) -> int:
        while (written := super().write(data)) is None:
            select.select([], [self], [])
        return written
