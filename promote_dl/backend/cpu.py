"""Read the frame of each function of a module for a CPU."""

from promote_dl.backend.figures import Figure, KernelFigures, Level
from promote_dl.backend.layouts import layouts


def functions(remarks: str) -> list[KernelFigures]:
    """LLVM's stack size leaves out the red zone, where a leaf function keeps its slots, so that is added."""
    sizes = {symbol: max(layout.stack_size, layout.depth) for symbol, layout in layouts(remarks).items()}
    return [KernelFigures(name, {Figure.FRAME_BYTES: size}, (Level(name, size),)) for name, size in sizes.items()]
