"""Accounts as GitHub's Markdown, for a pull request or a job's summary."""

import html
import re
from collections.abc import Iterator, Sequence

from promote_dl.explain.places import source_name
from promote_dl.explain.words import code_spans, counted, ticked
from promote_dl.measure import rows, words
from promote_dl.measure.account import FileAccount, Kernel, Kind
from promote_dl.measure.gates import Breach
from promote_dl.source.demangle import short_name
from promote_dl.source.escapes import printable

_MOST_BYTES = 65_000
"""A comment on GitHub holds 65,536 characters."""
_MOST_ROWS = 50
_MOST_EXPLAINED = 4
_MOST_TOUCHES = 6


def document(accounts: Sequence[FileAccount], breaches: Sequence[Breach] | None, explain: bool) -> str:
    """`breaches` is None if no gate was set or could judge. What matters most comes first, in case it must be cut."""
    blocks = [] if breaches is None else [*_verdict(breaches)]
    blocks += [_table(each) for each in accounts]
    if explain:
        explained = (each for each in accounts if not each.is_binary)
        blocks += [_details(each, kernel) for each in explained for kernel in rows.with_stack(each.kernels)]
    size = 0
    for count, block in enumerate(blocks):
        if (size := size + len(block.encode()) + 2) > _MOST_BYTES:
            blocks[count:] = ["The rest would not fit in a comment. `promote-dl measure --explain` shows it all."]
            break
    return "".join(f"{block}\n\n" for block in blocks).removesuffix("\n")


def _verdict(breaches: Sequence[Breach]) -> Iterator[str]:
    yield f"### Stack gate: {'failed' if breaches else 'passed'}"
    items = [f"- {_code(each.title)} in {_code(each.file)}: {_prose(each.message)}" for each in breaches[:_MOST_ROWS]]
    if breaches:
        yield "\n".join(items + [f"- and {len(breaches) - _MOST_ROWS} more"] * (len(breaches) > _MOST_ROWS))


def _table(account: FileAccount) -> str:
    noun, having = words.noun(account), rows.with_stack(account.kernels)
    about = f"{_prose(account.target)}, {_code(account.processor)}, {account.method}."
    lines = [f"### {_code(account.file)}", "", about]
    lines[-1] += " Figures are before → after the rewrite." * (account.opt_level is not None)
    listed = (sorted(account.kernels, key=words.worst_first) if account.is_gpu else having)[:_MOST_ROWS]
    if listed:
        figures = list(listed[0].after.figures)
        lines += [
            "",
            _row(noun, *(each.heading for each in figures), "largest part"),
            f"|---|{'--:|' * len(figures)}---|",
        ]
        for kernel in listed:
            changes = (rows.figure_change(kernel, figure) for figure in figures)
            cells = (f"**{text}**" if sign < 0 else text for text, sign in changes)
            lines.append(_row(_code(kernel.title), *cells, _largest(kernel)))
    if left_out := len(account.kernels) - len(listed):
        lines += ["", f"Not shown: {counted(left_out, noun)} with {'less' if having[len(listed) :] else 'no'} stack."]
    elif not listed:
        lines += ["", f"The module has no {noun}s."]
    lines += [line for each in account.unread for line in ("", f"**Not read:** {_prose(each)}.")]
    if account.next_step and having:
        lines += ["", f"To learn the causes, measure the IR from {_code(account.next_step)}."]
    return "\n".join(lines)


def _largest(kernel: Kernel) -> str:
    if kernel.after.unbounded:
        return _prose(words.why_unbounded(kernel.after.unbounded))
    part = max(kernel.after.parts, key=lambda each: each.bytes, default=None)
    is_known = part and part.kind is not Kind.UNATTRIBUTED
    return f"{_prose(words.part_in_context(part))}, {part.bytes:,} bytes" if part and is_known else ""


def _details(account: FileAccount, kernel: Kernel) -> str:
    title, file = (f"<code>{html.escape(printable(text))}</code>" for text in (kernel.title, account.file))
    lines = [f"<details><summary>{title} in {file}, bytes: {rows.stack_change(kernel)}</summary>", ""]
    sizes = ["before", "after"] if kernel.before else ["bytes"]
    lines += [_row(*sizes, "part", "frame", "accesses", "cause", "at"), f"|{'--:|' * len(sizes)}---|---|--:|---|---|"]
    for function, own in rows.frame_rows(kernel):
        for row in own:
            names = _code(row.title), _code(short_name(function))
            lines.append(
                _row(*row[2 - len(sizes) : 2], *names, _prose(row.accesses), _code(row.cause), _code(row.place))
            )
    lines += ["", *(f"- {note}" for note in rows.notes(kernel))]
    if kernel.after.unbounded:
        lines.append(f"- {_prose(words.unbounded_note(kernel.after))}")
    for part in rows.worth_explaining(kernel.after, _MOST_EXPLAINED):
        touched = words.touched_lines(part)[:_MOST_TOUCHES]
        uses = (f"{_code(source_name(line))} ({words.loads_and_stores(*counts)})" for line, *counts in touched)
        place = f", at {_code(source_name(part.reason.source))}" if part.reason and part.reason.source else ""
        lines.append(f"- {_prose(words.part_in_context(part))}: {', '.join(uses) or _prose(words.cause(part))}{place}")
        if advice := words.advice(part):
            lines.append(f"  - help: {_prose(advice)}")
    for tried in kernel.advice:
        lines += [f"- tried: {_prose(words.effect(tried, kernel.after))}", f"  - help: {_prose(tried.how)}"]
    return "\n".join([*lines, "", "</details>"])


def _row(*cells: str) -> str:
    """A bar ends a cell even inside a code span."""
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _code(text: str) -> str:
    """In a code span, a name can be no markup, link or mention."""
    return ticked(printable(text))


def _prose(text: str) -> str:
    """What stands between backticks is code, and all else is plain text."""
    pieces = code_spans(printable(text))
    plain = (re.sub(r"[\\`*_~<>\[\]&$#@!|]", lambda match: f"&#{ord(match[0])};", each) for each in pieces[::2])
    return "".join(each + _code(code) for each, code in zip(plain, [*pieces[1::2], ""], strict=True))
