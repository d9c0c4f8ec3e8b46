"""How much of a large type or table the facts spell out. The rules set these, as budgets."""

from collections.abc import Iterable
from typing import NamedTuple

_WIDEST_INTEGER_BITS_IN_LLVM = 1 << 23


class Limits(NamedTuple):
    aggregate_parts: int
    integer_bytes: int
    table_bytes: int
    tbaa_depth: int
    loop_iterations: int
    unrolled_instructions: int


def limits_from(budgets: Iterable[tuple[int | str, ...]]) -> Limits:
    """From the rows of `limit`."""
    amounts = {name: int(amount) for name, amount in budgets}
    return Limits(
        amounts["aggregate-parts"],
        min(amounts["integer-bytes"], _WIDEST_INTEGER_BITS_IN_LLVM // 8),
        amounts["table-bytes"],
        amounts["tbaa-depth"],
        amounts["loop-iterations"],
        amounts["unrolled-instructions"],
    )
