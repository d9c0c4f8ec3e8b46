"""Show a comparison as a table, or as data for JSON."""

from collections.abc import Callable, Iterator

from rich import box
from rich.table import Table
from rich.text import Text

from promote_dl.measure.backends import Comparison, Compiler
from promote_dl.measure.figures import Build, Figure, KernelFigures


def table(comparison: Comparison, display_name: Callable[[str], str] = str) -> Table:
    """A row for each kernel. Long names fold, so that the figures fit in 80 columns."""
    compiler, kernels = comparison.compiler, comparison.before.kernels
    title = Text(f"{compiler.file} ({compiler.target}, {compiler.processor})", style="bold")
    result = Table(
        title=title.append(f"\n{describe(compiler, comparison.after)}", style="not bold"),
        title_justify="left",
        caption="before → after; a single figure is unchanged" if kernels else "the module has no kernels",
        caption_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        min_width=60,
    )
    result.add_column("kernel", overflow="fold")
    for figure in kernels[0].figures if kernels else ():
        result.add_column(figure.heading, justify="right", no_wrap=True)
    for before, after in _pairs(comparison):
        changes = (_change(figure, old, after.figures[figure]) for figure, old in before.figures.items())
        result.add_row(Text(display_name(before.name)), *changes)
    return result


def as_json(comparison: Comparison) -> dict[str, object]:
    kernels = [
        {"name": before.name, "before": _keyed(before), "after": _keyed(after)} for before, after in _pairs(comparison)
    ]
    compiler, build = comparison.compiler, comparison.after
    return {
        "file": compiler.file,
        "target": compiler.target,
        "processor": compiler.processor,
        "back_end": build.back_end,
        "opt_level": compiler.opt_level,
        "mode": _mode(build),
        "kernels": kernels,
    }


def describe(compiler: Compiler, build: Build) -> str:
    """How the figures were obtained, as in "-O2, LLVM 22 and ptxas 13.0, whole program"."""
    steps = f"-O{compiler.opt_level}, {build.back_end}"
    if compiler.target != "nvptx":
        return steps
    if not compiler.ptxas:
        return f"{steps}; ptxas is not on PATH"
    cause = ": it has unresolved symbols" if build.is_relocatable and not compiler.relocatable else ""
    return f"{steps}, {_mode(build).replace('-', ' ')}{cause}"


def _mode(build: Build) -> str:
    return "relocatable" if build.is_relocatable else "whole-program"


def _pairs(comparison: Comparison) -> Iterator[tuple[KernelFigures, KernelFigures]]:
    after = {kernel.name: kernel for kernel in comparison.after.kernels}
    return ((kernel, after[kernel.name]) for kernel in comparison.before.kernels)


def _keyed(kernel: KernelFigures) -> dict[str, int]:
    return {figure.value: amount for figure, amount in kernel.figures.items()}


def _change(figure: Figure, old: int, new: int) -> Text:
    if old == new:
        return Text(str(old))
    better = new > old if figure is Figure.OCCUPANCY else new < old
    return Text(f"{old} → {new}", style="green" if better else "red")
