"""Show a report as a page, or as data for JSON."""

import shlex
from collections import Counter
from collections.abc import Iterable, Mapping

from promote_dl.explain.page import Page
from promote_dl.explain.words import counted, listed
from promote_dl.source.titles import titles
from promote_dl.verify.results import Accesses, Difference, Report, Slot

_Titles = Mapping[str, str]
_MOST_ROWS = 10
_REASONS = {
    "trapped": "the original trapped",
    "left-object": "the original accessed memory outside any object",
    "too-long": "the original ran too long",
    "too-large": "a run needed too much memory or stack",
    "unsupported": "a run met something that cannot be run here, such as setjmp or a vector of pointers",
    "threw": "the original threw an exception",
    "undefined": "what the original does on them is undefined",
}


def write(page: Page, title: str, seed: int, report: Report) -> None:
    shown = titles(sorted(_symbols(report)))
    page.title(title, f"seed {seed}")
    for difference in report.differences[:_MOST_ROWS]:
        _difference(page, difference, shown)
    if len(report.differences) > _MOST_ROWS:
        page.paragraph(f"{len(report.differences) - _MOST_ROWS:,} more entries differ; --format json lists them.")
    _verdict(page, report, shown)
    page.gap()
    _coverage(page, report, shown)
    _accesses(page, report, shown)
    if report.was_cut_short:
        page.gap()
        page.paragraph("The time ran out before the planned inputs did, so these figures may vary from run to run.")


def _symbols(report: Report) -> set[str]:
    symbols = {*report.changed_functions, *report.unmatched, *report.not_compared}
    symbols.update(name for each in report.rewritten_calls for name in (each.function, each.callee))
    for entry in report.entries:
        symbols.update((entry.name, *(slot.function for slot in (*entry.slots_before, *entry.slots_after))))
    return symbols


def _difference(page: Page, difference: Difference, shown: _Titles) -> None:
    where = f"`{shown[difference.entry]}` on its input number {difference.input:,}"
    page.paragraph(f"The versions differ in {where}: {difference.what}", style="bold red")
    page.paragraph(difference.before, 2, lead=("before  ", "dim"))
    page.paragraph(difference.after, 2, lead=("after   ", "dim"))
    page.line(("  replay  ", "dim"), f"add --seed {difference.seed} --function={shlex.quote(difference.entry)}")
    page.gap()


def _verdict(page: Page, report: Report, shown: _Titles) -> None:
    def quoted(names: Iterable[str]) -> str:
        return listed([f"`{shown[each]}`" for each in names], _MOST_ROWS // 2)

    if report.unmatched:
        page.paragraph(f"The versions differ in what they export: {quoted(report.unmatched)}", style="bold red")
        page.paragraph("Missing from the second, or with another type, calling convention or initial value there.", 2)
    if report.not_compared:
        page.paragraph(f"Could not compare {quoted(report.not_compared)} on any input.", style="bold yellow")
    if report.differences or report.unmatched or report.not_compared:
        return
    if report.compared:
        entries = f"{len(report.entries):,} {'entry' if len(report.entries) == 1 else 'entries'}"
        page.paragraph(f"No difference on {counted(report.compared, 'generated input')}, at {entries}.", style="bold")
        page.paragraph("That is evidence, not proof.")
    else:
        page.paragraph("Nothing was compared, since no code has changed.", style="bold")


def _coverage(page: Page, report: Report, shown: _Titles) -> None:
    calls, functions = report.rewritten_calls, report.changed_functions
    page.line(f"Rewritten calls run: {sum(each.was_run for each in calls):,} of {len(calls):,}")
    missed = Counter((each.function, each.callee) for each in calls if not each.was_run)
    pairs = [
        f"{shown[caller]} to {shown[callee]}" + f" ({n})" * (n > 1) for (caller, callee), n in missed.most_common()
    ]
    _names(page, "not run: ", pairs)
    page.line(f"Changed functions run: {sum(functions.values()):,} of {len(functions):,}")
    _names(page, "not run: ", [shown[name] for name, was_run in functions.items() if not was_run])
    _names(page, "of those, compared until the input was dropped: ", [shown[name] for name in report.run_in_part])
    dropped = sum((Counter(entry.dropped) for entry in report.entries), Counter[str]())
    page.line(f"Inputs dropped: {dropped.total():,}")
    for reason, count in dropped.most_common():
        page.paragraph(_REASONS[reason], 2, lead=(f"{count:>{len(f'{dropped.total():,}')},}  ", ""))
    _names(page, "every input of: ", [shown[each.name] for each in report.entries if not each.compared])


def _names(page: Page, lead: str, names: list[str]) -> None:
    if names:
        page.paragraph(listed(names, _MOST_ROWS // 2), 2, lead=(lead, "dim"))


def _accesses(page: Page, report: Report, shown: _Titles) -> None:
    entries = sorted(report.entries, key=lambda each: -max(each.before.total, each.after.total))
    if not (entries := [each for each in entries if each.before.total or each.after.total]):
        return
    page.gap()
    page.line(("Private loads and stores executed", "bold"), " on the generated inputs, not on real ones")
    rows = [(*_counts(each.before, each.after), shown[each.name]) for each in entries[:_MOST_ROWS]]
    if len(entries) > 1:
        before, after = sum((e.before for e in entries), Accesses()), sum((e.after for e in entries), Accesses())
        rows.append((*_counts(before, after), f"all {len(entries):,}"))
    page.table([[(each, "dim") for each in ("before", "after", "left", "entry")], *rows], right=(0, 1, 2))
    before_by_slot = _by_name(slot for each in entries for slot in each.slots_before)
    after_by_slot = _by_name(slot for each in entries for slot in each.slots_after)
    for heading, counts in (("before", before_by_slot), ("after", after_by_slot)):
        if counts:
            page.gap()
            page.line((f"Busiest slots {heading}", "bold"))
            busiest = sorted(counts.items(), key=lambda item: -item[1].total)[: _MOST_ROWS // 2]
            slots = [
                (f"{n.loads:,}", f"{n.stores:,}", f"{size or '?'}", shown[f], name) for (f, name, size), n in busiest
            ]
            page.table(
                [[(each, "dim") for each in ("loads", "stores", "bytes", "function", "slot")], *slots], right=(0, 1, 2)
            )


def _counts(before: Accesses, after: Accesses) -> tuple[str, str, str]:
    return f"{before.total:,}", f"{after.total:,}", f"{after.total / before.total:.0%}" if before.total else ""


def _by_name(slots: Iterable[Slot]) -> dict[tuple[str, str, int | None], Accesses]:
    totals: dict[tuple[str, str, int | None], Accesses] = {}
    for function, name, size, accesses in slots:
        totals[function, name, size] = totals.get((function, name, size), Accesses()) + accesses
    return totals


def as_json(report: Report) -> dict[str, object]:
    entries = [
        {
            "name": entry.name,
            "kernel": entry.is_kernel,
            "compared": entry.compared,
            "dropped": entry.dropped,
            "before": _accesses_as_json(entry.before, entry.slots_before),
            "after": _accesses_as_json(entry.after, entry.slots_after),
        }
        for entry in report.entries
    ]
    calls = report.rewritten_calls
    return {
        "differences": [each._asdict() for each in report.differences],
        "entries": entries,
        "rewritten_calls": [
            {"function": f, "callee": callee, "line": line, "run": run} for f, callee, line, run in calls
        ],
        "changed_functions": [{"name": name, "run": run} for name, run in report.changed_functions.items()],
        "unmatched": report.unmatched,
        "not_compared": report.not_compared,
        "cut_short": report.was_cut_short,
    }


def _accesses_as_json(total: Accesses, slots: Iterable[Slot]) -> dict[str, object]:
    each = [
        {"function": function, "name": name, "bytes": size, **vars(counts)} for function, name, size, counts in slots
    ]
    return {**vars(total), "slots": each}
