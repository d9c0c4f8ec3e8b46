"""What the lowered functions of one version share."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from promote_dl.ir.module import Module
from promote_dl.ir.types import FunctionType, Type
from promote_dl.verify import gpu
from promote_dl.verify.abi import Side
from promote_dl.verify.checkpoints import Checkpoints
from promote_dl.verify.lowering.globals import Globals
from promote_dl.verify.lowering.tables import Tables


class Effects(NamedTuple):
    """What the runtime lets an unknown function do."""

    is_impure: bool
    synchronises: bool
    pointees: tuple[tuple[int, int], ...]
    """For each argument: how it may access what that points to, and the size of that, or zero."""
    will_return: bool = False


class IndirectCall(NamedTuple):
    """Calls that agree in these share a function that finds their callee."""

    type: FunctionType
    arguments: tuple[Type, ...]
    effects: Effects


class Unit:
    def __init__(
        self,
        side: Side,
        modules: Sequence[Module],
        names: Container[str],
        globals_: Globals,
        checkpoints: Checkpoints,
        tables: Tables,
    ) -> None:
        """Only the functions with these names are lowered."""
        self.side = side
        self.modules = modules
        self.module = module = modules[side is Side.AFTER]
        self.evaluator = globals_.evaluators[side is Side.AFTER]
        self.address_taken = globals_.address_taken[side is Side.AFTER]
        self.checkpoints = checkpoints
        self.tables = tables
        self.layout = module.layout
        self.spaces = gpu.spaces(module)
        self.kernels = gpu.kernels(module)
        definitions = [name for name, each in module.functions.items() if name in names and each.is_definition]
        self.symbols = {name: f"@function.{number}" for number, name in enumerate(definitions)}
        self.dispatchers: dict[IndirectCall, str] = {}
        self.declarations: dict[str, str] = {}
        self.constants: dict[tuple[Type, str], str] = {}
