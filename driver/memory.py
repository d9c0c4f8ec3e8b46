"""Keep the garbage collector out of the way."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """A run makes millions of objects and frees few, and the collector would walk them again and again."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def leave_to_collector(value: object) -> None:
    """Keep it until the next collection. A process that ends before that is spared freeing it, object by object."""
    cycle = [value]
    cycle.append(cycle)
