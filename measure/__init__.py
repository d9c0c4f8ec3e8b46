"""Ask the real back ends what a module costs. Private to promote-dl."""

from promote_dl.measure.backends import Compiler, Settings
from promote_dl.measure.figures import Build, Figure, KernelFigures

__all__ = ["Build", "Compiler", "Figure", "KernelFigures", "Settings"]
