"""The figures that the profit rules weighed, in words."""

from collections.abc import Iterator
from typing import Any

from promote_dl.explain.outcomes import Outcomes
from promote_dl.explain.words import counted
from promote_dl.source.demangle import short_name

ONCE = 64
"""The rules count in 64ths."""
_HARMS = {"stack": "more stack", "occupancy": "less occupancy", "spills": "more spill traffic"}
_LIFTED_BY_UNROLLING = ("variable-index", "too-large", "merged-pointer", "costly-selects", "register-pressure", "tuned")
_FORBIDDEN_BY = {
    "pragma": "a pragma or the compiler's options say how one of them is to be unrolled",
    "optsize": "its function is optimised for size",
    "veto": "a rule file vetoes a slot of its function",
}


def weighed_figures(outcomes: Outcomes, code: str, number: int) -> Iterator[str]:
    if outcomes.rows("needs_unrolled", number) and code == _first_lifted_by_unrolling(outcomes, number):
        yield from _why_not_unrolled(outcomes, number)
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
    ranks = [f", and this has rank {rank}" for _, rank in outcomes.rows("object_rank", number) if chosen != "none"]
    yield f"`{short_name(kernel)}` takes the choice `{chosen}`{shared}{''.join(ranks)}"
    yield from _trials(outcomes, kernel, rows)


def _trials(outcomes: Outcomes, kernel: str, rows: list[Any]) -> Iterator[str]:
    for _, choice, stack, registers, occupancy in sorted(rows, key=lambda row: row[1] != "none"):
        figures = f"`{choice}` gives {counted(stack, 'byte')} of stack, {registers} registers and occupancy {occupancy}"
        harms = [_HARMS[harm] for _, _, harm in outcomes.rows("harms", kernel, choice)]
        yield f"{figures}, which is {' and '.join(harms)}" if harms else figures


def once_unrolled(outcomes: Outcomes, slot: int) -> str:
    is_table = outcomes.rows("would_become", slot, "constant")
    return "it holds only constants, which a global can hold" if is_table else "every use is at a constant offset"


def unrolling_figures(outcomes: Outcomes, slot: int) -> Iterator[str]:
    ((_, added),) = outcomes.rows("unrolling_adds", slot)
    yield f"unrolling adds about {counted(added, 'instruction')} to its function"
    for kernel, rows in _unrolled_trials(outcomes, slot)[:1]:
        yield from _trials(outcomes, kernel, rows)


def _first_lifted_by_unrolling(outcomes: Outcomes, slot: int) -> str | None:
    return next((code for code in _LIFTED_BY_UNROLLING if outcomes.rows("blocked", slot, code)), None)


def _why_not_unrolled(outcomes: Outcomes, slot: int) -> Iterator[str]:
    loops = counted(len(outcomes.rows("needs_unrolled", slot)), "loop")
    but = f"unrolling {loops} would free it, but"
    if forbidden := outcomes.rows("unrolling_forbidden", slot):
        yield f"{but} {_FORBIDDEN_BY[forbidden[0][1]]}"
    elif crowded := outcomes.rows("exceeds_registers", slot):
        _, kernel, occupancy, registers = crowded[0]
        yield f"{but} it would take all {registers} registers that `{short_name(kernel)}` has at occupancy {occupancy}"
        yield "with a lower `--min-occupancy`, tuning would try that"
    elif not outcomes.rows("worth_unrolling", slot):
        ((_, added),) = outcomes.rows("unrolling_adds", slot)
        ((_, limit),) = outcomes.rows("limit", "unrolled-instructions")
        yield f"{but} unrolled-instructions is {limit}, and that would take `--budget unrolled-instructions={added}`"
    elif not outcomes.rows("figures"):
        yield f"{but} only tuning can try that, where LLVM may optimise the module again"
    elif not (trials := _unrolled_trials(outcomes, slot)) and (full := _spilling_kernels(outcomes, slot)):
        yield f"{but} `{short_name(full[0])}` already spills, so it has no registers to spare"
    elif not trials:
        yield f"unrolling {loops} should free it, but LLVM kept it, could not be asked, or changed another kernel too"
    else:
        kernel, rows = next((each for each in trials if _harms_of(outcomes, *each)), trials[0])
        yield f"{but} tuning has declined that for `{short_name(kernel)}`"
        yield from _trials(outcomes, kernel, rows)
        if traded := [row[4] for row in rows if outcomes.rows("harms", *row[:2]) == [(*row[:2], "occupancy")]]:
            yield f"`--min-occupancy {max(traded)}` would allow it"


def _kernels_of(outcomes: Outcomes, slot: int) -> list[str]:
    ((_, function),) = outcomes.rows("slot", slot)
    return [kernel for _, kernel in outcomes.rows("serves", function)]


def _spilling_kernels(outcomes: Outcomes, slot: int) -> list[str]:
    return [each for each in _kernels_of(outcomes, slot) if outcomes.rows("already_spills", each)]


def _harms_of(outcomes: Outcomes, kernel: str, rows: list[Any]) -> bool:
    return any(outcomes.rows("harms", kernel, row[1]) for row in rows)


def _unrolled_trials(outcomes: Outcomes, slot: int) -> list[tuple[str, list[Any]]]:
    """Each kernel that has tried unrolling the slot's loops, with its rows of `figures` for that and for no rewrite."""
    choices = {"none", *(choice for choice, _, _, level in outcomes.rows("variant") if level == 2)}
    kernels = _kernels_of(outcomes, slot)
    trials = ((each, [row for row in outcomes.rows("figures", each) if row[1] in choices]) for each in kernels)
    return [(kernel, rows) for kernel, rows in trials if len(rows) > 1]


def _count(sixty_fourths: int) -> str:
    return f"{round(sixty_fourths / ONCE):,}"
