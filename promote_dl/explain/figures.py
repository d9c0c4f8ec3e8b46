"""The figures that the profit rules weighed, in words."""

from collections.abc import Iterator

from promote_dl.explain.outcomes import Outcomes
from promote_dl.explain.words import counted
from promote_dl.source.demangle import short_name

ONCE = 64
"""The rules count in 64ths."""
_HARMS = {"stack": "more stack", "occupancy": "less occupancy", "spills": "more spill traffic"}


def weighed_figures(outcomes: Outcomes, code: str, number: int) -> Iterator[str]:
    if code == "register-pressure":
        yield from _pressure(outcomes, number)
    elif code == "tuned":
        yield from _measurements(outcomes, number)
    elif code == "costly-selects":
        for _, selects, accesses in outcomes.rows("costly_selects", number):
            trade = f"about {_count(selects)} selects would replace {_count(accesses)} accesses"
            yield f"{trade}, for each run of its function"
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
        f"it would add {counted(held, 'register')} to about {live} that are live beside it, "
        f"and `{short_name(kernel)}` {bound}"
    )
    price = "the spills would make" if loss == "spills" else "the occupancy is worth"
    yield f"it would save about {_count(saved)} accesses for each run of its function, and {price} {_count(cost)}"


def _measurements(outcomes: Outcomes, number: int) -> Iterator[str]:
    if not (deciding := outcomes.rows("tuned_for", number)):
        return
    _, kernel, chosen = deciding[0]
    if not (rows := outcomes.rows("figures", kernel)):
        yield f"no back end has judged `{short_name(kernel)}`, so it takes only the choice `{chosen}`"
        return
    shared = ", as all kernels that share code with it do" if outcomes.rows("is_tied", kernel) else ""
    ranks = [f", and this has rank {rank}" for _, rank in outcomes.rows("rank", number) if chosen != "none"]
    yield f"`{short_name(kernel)}` takes the choice `{chosen}`{shared}{''.join(ranks)}"
    for _, choice, stack, registers, occupancy in sorted(rows, key=lambda row: row[1] != "none"):
        figures = f"`{choice}` gives {counted(stack, 'byte')} of stack, {registers} registers and occupancy {occupancy}"
        harms = [_HARMS[harm] for _, _, harm in outcomes.rows("harms", kernel, choice)]
        yield f"{figures}, which is {' and '.join(harms)}" if harms else figures


def _count(sixty_fourths: int) -> str:
    return f"{round(sixty_fourths / ONCE):,}"
