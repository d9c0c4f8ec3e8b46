"""Show a comparison as a table, or as data for JSON."""

from collections.abc import Callable, Iterator

from rich import box
from rich.table import Table
from rich.text import Text

from promote_dl.measure.backends import Comparison
from promote_dl.measure.figures import Figure, KernelFigures

_HEADINGS = {
    Figure.SCRATCH_BYTES: "scratch bytes",
    Figure.VGPRS: "VGPRs",
    Figure.SPILLS: "spills",
    Figure.OCCUPANCY: "occupancy",
    Figure.LOCAL_BYTES: "local bytes",
    Figure.STACK_FRAME_BYTES: "stack frame",
    Figure.REGISTERS: "registers",
}


def table(comparison: Comparison, display_name: Callable[[str], str] = str) -> Table:
    """A row for each kernel. Long names fold, so that the figures fit in 80 columns."""
    result = Table(
        title=Text(f"{comparison.file} ({comparison.target}, {comparison.processor})", style="bold"),
        title_justify="left",
        caption="before → after; a single figure is unchanged" if comparison.before else "the module has no kernels",
        caption_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        min_width=48,
    )
    result.add_column("kernel", overflow="fold")
    for figure in comparison.before[0].figures if comparison.before else ():
        result.add_column(_HEADINGS[figure], justify="right", no_wrap=True)
    for before, after in _pairs(comparison):
        changes = (_change(figure, old, after.figures[figure]) for figure, old in before.figures.items())
        result.add_row(Text(display_name(before.name)), *changes)
    return result


def as_json(comparison: Comparison) -> dict[str, object]:
    kernels = [
        {"name": before.name, "before": _keyed(before), "after": _keyed(after)} for before, after in _pairs(comparison)
    ]
    return {"file": comparison.file, "target": comparison.target, "processor": comparison.processor, "kernels": kernels}


def _pairs(comparison: Comparison) -> Iterator[tuple[KernelFigures, KernelFigures]]:
    after = {kernel.name: kernel for kernel in comparison.after}
    return ((kernel, after[kernel.name]) for kernel in comparison.before)


def _keyed(kernel: KernelFigures) -> dict[str, int]:
    return {figure.value: amount for figure, amount in kernel.figures.items()}


def _change(figure: Figure, old: int, new: int) -> Text:
    if old == new:
        return Text(str(old))
    better = new > old if figure is Figure.OCCUPANCY else new < old
    return Text(f"{old} → {new}", style="green" if better else "red")
