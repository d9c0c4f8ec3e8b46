"""Show a file's kernels in the terminal: a table of their figures, and the account of each stack."""

import shlex

from rich import box
from rich.table import Table
from rich.text import Text

from promote_dl.explain.page import Page, Span
from promote_dl.explain.places import source_name, window
from promote_dl.explain.words import counted
from promote_dl.ir.names import cloned_from
from promote_dl.measure import rows, words
from promote_dl.measure.account import FileAccount, Kernel, Part
from promote_dl.source.demangle import short_name
from promote_dl.source.escapes import printable
from promote_dl.source.files import SourceTexts
from promote_dl.source.inlining import leading_index
from promote_dl.source.locations import SourceLocation

_STYLES = {1: "green", 0: "", -1: "red"}
_MOST_EXPLAINED = 4
_MOST_TOUCHES = 6
_DETAIL_INDENT = 4
_NARROWEST_QUOTE = 20


class _Quoter:
    """Writes places with their lines. The first time that it cannot quote a file, it says why."""

    def __init__(self, page: Page, sources: SourceTexts) -> None:
        self._page, self._sources = page, sources
        self._excuses: set[str] = set()

    def write(self, place: SourceLocation, note: str = "") -> None:
        page, sources = self._page, self._sources
        line = "".join(text for _, text in sources.lines_around(place, 0))
        indent, name = " " * _DETAIL_INDENT, f"{source_name(place)}  "
        column = max(place.column - 1 - (len(line) - len(line.lstrip())), 0)
        room = max(page.width - len(indent + name + note), _NARROWEST_QUOTE)
        page.line(indent, (name, "cyan"), note, window(line.strip(), column, room)[0])
        excuse = sources.why_not_quoted(place.file)
        if excuse and excuse not in self._excuses:
            self._excuses.add(excuse)
            page.paragraph(excuse, _DETAIL_INDENT, lead=("note: ", "bold"))


def table(account: FileAccount) -> Table:
    """A row for each kernel, the worst first. Long names fold, so that the figures fit in 80 columns."""
    kernels = sorted(account.kernels, key=words.worst_first) if account.is_gpu else rows.with_stack(account.kernels)
    title = Text(f"{printable(account.file)} ({account.target}, {printable(account.processor)})", style="bold")
    result = Table(
        title=title.append(f"\n{account.method}", style="not bold"),
        title_justify="left",
        caption=_caption(account, len(kernels)),
        caption_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        min_width=60,
    )
    result.add_column(words.noun(account), overflow="fold")
    figures = kernels[0].after.figures if kernels else {}
    for figure in figures:
        result.add_column(figure.heading, justify="right", no_wrap=True)
    for kernel in kernels:
        changes = (rows.figure_change(kernel, figure) for figure in figures)
        result.add_row(Text(printable(kernel.title)), *(Text(text, style=_STYLES[sign]) for text, sign in changes))
    return result


def below_table(account: FileAccount, sources: SourceTexts, width: int, explain: bool) -> Page:
    page, kernels = Page(width), rows.with_stack(account.kernels)
    quoter = _Quoter(page, sources)
    for kernel in kernels:
        if explain and not account.is_binary:
            _write_account(page, kernel, account.is_gpu, quoter)
        elif kernel.after.unbounded:
            page.paragraph(f"{kernel.title}: {words.unbounded_note(kernel.after)}")
    if kernels:
        page.gap()
        _write_next_step(page, account, kernels, explain)
    page.lines[:0] = [[]] * bool(page.lines)
    while page.lines and not page.lines[-1]:
        page.lines.pop()
    return page


def _caption(account: FileAccount, shown: int) -> str:
    if not account.kernels:
        return f"the module has no {words.noun(account)}s"
    notes = ["before → after; a single figure is unchanged"] * (account.opt_level is not None)
    if shown < len(account.kernels):
        notes.append(f"not shown: {counted(len(account.kernels) - shown, 'function')} with no frame")
    return "\n".join(notes)


def _write_account(page: Page, kernel: Kernel, is_gpu: bool, quoter: _Quoter) -> None:
    page.gap()
    page.title(kernel.title, f"{'stack' if is_gpu else 'frame'} bytes: {rows.stack_change(kernel)}")
    heading = rows.Row("before", "after" if kernel.before else "bytes", "part", "accesses", "cause", "at")
    body: list[tuple[rows.Row, str]] = []
    current = cloned_from(kernel.name)
    for function, own in rows.frame_rows(kernel):
        name = "the kernel" if is_gpu and function == kernel.name else short_name(function)
        body += [(rows.Row("", "", f"in {name}:"), "bold")] * (function != current)
        body += [(row, "") for row in own]
        current = function
    if body:
        # Only the columns that hold anything.
        shown = [i for i in range(not kernel.before, len(heading)) if any(row[i] for row, _ in body)]
        cells: list[list[Span]] = [[(row[i], style) for i in shown] for row, style in [(heading, "dim"), *body]]
        fields = [heading._fields[i] for i in shown]
        numbers = [i for i, field in enumerate(fields) if field in ("before", "after", "accesses")]
        page.table(cells, right=numbers, fixed=[i for i, field in enumerate(fields) if field == "cause"])
    for note in rows.notes(kernel):
        page.paragraph(note, 2, "dim")
    if kernel.after.unbounded:
        page.gap()
        page.paragraph(words.unbounded_note(kernel.after), 2, "red")
    advised: set[str] = set()
    for part in rows.worth_explaining(kernel.after, _MOST_EXPLAINED):
        page.gap()
        if part.touches:
            _write_touches(page, part, quoter)
        else:
            _write_cause(page, part, quoter, advised)
    for tried in kernel.advice:
        page.gap()
        page.paragraph(words.effect(tried, kernel.after), 2, lead=("tried: ", "bold"))
        page.paragraph(tried.how, _DETAIL_INDENT, lead=("help: ", "bold"))


def _write_cause(page: Page, part: Part, quoter: _Quoter, advised: set[str]) -> None:
    code = f" [{part.reason.code}]" if part.reason else ""
    page.paragraph(f"{words.part_in_context(part)}: {words.cause(part)}{code}", 2)
    if part.reason and (chain := part.reason.frames):
        leading = leading_index(chain)
        quoter.write(chain[leading])
        if leading:
            page.paragraph(f"in {chain[0].function}, at {source_name(chain[0])}", _DETAIL_INDENT, "dim")
    elif part.source and not part.name:
        quoter.write(part.source)
    if (advice := words.advice(part)) and advice not in advised:
        advised.add(advice)
        page.paragraph(advice, _DETAIL_INDENT, lead=("help: ", "bold"))


def _write_touches(page: Page, part: Part, quoter: _Quoter) -> None:
    page.paragraph(f"{words.part_in_context(part)} is loaded and stored at:", 2)
    for place, loads, stores in words.touched_lines(part)[:_MOST_TOUCHES]:
        quoter.write(place, f"{words.loads_and_stores(loads, stores)}  ")
    if (more := len(words.touched_lines(part)) - _MOST_TOUCHES) > 0:
        page.paragraph(f"and {counted(more, 'more line')}", _DETAIL_INDENT, "dim")


def _write_next_step(page: Page, account: FileAccount, kernels: list[Kernel], explain: bool) -> None:
    parts = [part for kernel in kernels for part in kernel.after.parts]
    if account.is_binary:
        page.paragraph("A binary does not tell what a stack holds, or why. IR does: make it like this, and measure it.")
        page.line("  ", account.next_step or "")
    elif not explain:
        page.paragraph("`--explain` tells what each stack holds.", style="dim")
    elif account.next_step:
        if not any(part.touches for part in parts):
            page.paragraph("For the source lines that use each slot, make the PTX with -lineinfo.")
        page.paragraph(
            "PTX does not tell why a slot is in memory. IR does: add your -I and -D to this, and measure it."
        )
        page.line("  ", account.next_step)
    elif refused := [each for each in parts if each.reason]:
        part = min(refused, key=lambda each: (each.is_for_openmp, -each.bytes))
        page.line(("Next: ", "bold"), shlex.join(["promote-dl", "why", account.file, part.function, part.name or ""]))
