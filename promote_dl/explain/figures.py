"""The figures that the profit rules weighed, in words."""

from collections.abc import Iterator

from promote_dl.explain.outcomes import Outcomes
from promote_dl.explain.words import counted
from promote_dl.source.demangle import short_name

_ONCE = 64
"""The rules count in 64ths."""


def weighed_figures(outcomes: Outcomes, code: str, number: int) -> Iterator[str]:
    if code == "register-pressure":
        yield from _pressure(outcomes, number)
    elif code == "tuned":
        yield from _measurements(outcomes, number)
    elif code == "over-budget":
        for _, removed, accesses in outcomes.rows("hot_share", number):
            yield (
                f"the hot slices that fit would save about {_count(removed)} of {_count(accesses)} accesses, "
                "and a split needs half"
            )


def _pressure(outcomes: Outcomes, slot: int) -> Iterator[str]:
    _, kernel, loss, live, free, cost = max(outcomes.rows("outweighed", slot), key=lambda row: row[-1])
    ((_, held),), ((_, saved),) = outcomes.rows("held_registers", slot), outcomes.rows("accesses_saved", slot)
    bound = f"may use {free}" if loss == "spills" else f"loses occupancy past {free}"
    yield (
        f"it would add {counted(held, 'register')} to about {live} that are live in its calls, "
        f"and `{short_name(kernel)}` {bound}"
    )
    price = "the spills would make" if loss == "spills" else "the occupancy is worth"
    yield f"it would save about {_count(saved)} accesses for each run of its function, and {price} {_count(cost)}"


def _measurements(outcomes: Outcomes, number: int) -> Iterator[str]:
    _, kernel, chosen = outcomes.rows("tuned_for", number)[0]
    levels = {choice: level for choice, level, _ in outcomes.rows("tuning_choice")}
    rows = sorted((levels[row[1]], *row[1:]) for row in outcomes.rows("figures", kernel) if row[1] in levels)
    shared = ", as all kernels that share code with it do" if outcomes.rows("is_tied", kernel) else ""
    yield f"`{short_name(kernel)}` takes the choice `{chosen}`{shared}"
    for _, choice, stack, registers, occupancy in rows:
        yield f"`{choice}` gives {counted(stack, 'byte')} of stack, {registers} registers and occupancy {occupancy}"


def _count(sixty_fourths: int) -> str:
    return f"{round(sixty_fourths / _ONCE):,}"
