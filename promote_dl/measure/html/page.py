"""Fill in the templates. The style and the script go into the page, which may load nothing else."""

import base64
import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from importlib import resources

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from promote_dl.backend.figures import Figure
from promote_dl.explain.words import code_spans, counted
from promote_dl.measure import words
from promote_dl.measure.account import FileAccount, Kind
from promote_dl.measure.html.links import links
from promote_dl.measure.html.rows import FileRows, KernelRow
from promote_dl.measure.rows import judged, stack_direction
from promote_dl.source.demangle import short_name
from promote_dl.source.escapes import printable

_MOST_CAUSES = 6


def render(files: Sequence[FileRows], failures: Sequence[str], version: str) -> str:
    """`failures` are the messages about files that the page must do without."""
    rows = [row for file in files for row in file.kernels]
    linked = sorted(zip(rows, links([row.names for row in rows]), strict=True), key=lambda each: _worst_first(each[0]))
    style, script = _asset("page.css"), _asset("page.js")
    template = _environment().get_template("page.html")
    return template.render(
        files=files,
        paths=list(dict.fromkeys(file.account.file for file in files)),
        has_processors=len({file.account.processor for file in files}) > 1,
        failures=failures,
        version=version,
        rows=rows,
        listed=[(row, link) for row, link in linked if not row.is_folded],
        folded=[(row, link) for row, link in linked if row.is_folded],
        noun="kernel" if all(file.account.is_gpu for file in files) else "function",
        longest=max(
            (piece.start + piece.width for row in rows for piece in (*row.bar_before, *row.bar_after)), default=1
        ),
        has_registers=any(row.registers for row in rows),
        colours={part.colour for row in rows for part in row.parts},
        builds=_builds(files),
        folder=_shared_folder(files),
        causes=_causes(rows),
        style=style,
        script=script,
        policy=_policy(style, script),
    )


def _worst_first(row: KernelRow) -> tuple[int, ...]:
    return -len(row.harms), *words.worst_first(row.kernel)


def _builds(files: Sequence[FileRows]) -> list[FileAccount]:
    """One file for each way in which some were built."""
    accounts = (file.account for file in files)
    return list({(each.processor, each.method, each.options): each for each in accounts}.values())


def _shared_folder(files: Sequence[FileRows]) -> str:
    """The rows leave it out of their files' paths."""
    first, *others = (file.account.file for file in files)
    starts = (first[: index + 1] for index, each in enumerate(first) if each == os.sep)
    return max((start for start in starts if all(path.startswith(start) for path in others)), default="")


def _causes(rows: Sequence[KernelRow]) -> list[tuple[str, int]]:
    """The bytes that stay for each, largest first. Then what is taken off, lest they seem to exceed the stack."""
    sums = Counter[str]()
    for part in (part for row in rows for part in row.parts):
        if part.is_refused or part.kind in (Kind.SPILLS, Kind.STACK_ARGUMENTS, Kind.OVERLAP, Kind.REMOVED):
            sums[part.cause or part.kind.label] += part.after
    causes = (+sums).most_common(_MOST_CAUSES)
    return causes + [(cause, size) for cause, size in sums.items() if causes and size < 0]


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(counted=counted, number="{:,}".format, short_name=short_name, code_spans=code_spans)
    environment.filters.update(searchable=_searchable)
    environment.globals.update(
        Figure=Figure,
        judged=judged,
        stack_direction=stack_direction,
        unbounded_note=words.unbounded_note,
        effect=words.effect,
    )
    return environment


def _searchable(texts: Iterable[str]) -> str:
    return " ".join(filter(None, dict.fromkeys(texts))).lower()


def _printable(value: object) -> object:
    """Bytes that are not UTF-8, and characters that turn the text round, are shown as in the terminal."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _asset(name: str) -> Markup:
    return Markup(resources.files(__package__).joinpath("assets", name).read_text(encoding="utf-8"))


def _policy(style: str, script: str) -> str:
    style, script = (base64.b64encode(hashlib.sha256(each.encode()).digest()).decode() for each in (style, script))
    return (
        f"default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; "
        "base-uri 'none'; form-action 'none'"
    )
