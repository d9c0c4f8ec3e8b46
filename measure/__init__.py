"""Ask the real back ends what a module costs. Private to promote-dl."""

from promote_dl.measure.backends import Comparison, measure, measure_both
from promote_dl.measure.figures import Figure, KernelFigures

__all__ = ["Comparison", "Figure", "KernelFigures", "measure", "measure_both"]
