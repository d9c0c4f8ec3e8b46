"""Make an instruction's result vary wherever LLVM leaves it open: poison, a NaN's bits, and rounding.

This is slow to compile, so it is added only to a further copy of the original, once there is a difference to confirm.
"""

from collections.abc import Iterator

from promote_dl.ir.attributes import find
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function
from promote_dl.ir.types import FloatType, PointerType, Type
from promote_dl.verify import abi
from promote_dl.verify.lowering.constants import lane_of, lowered, with_lanes
from promote_dl.verify.lowering.emitter import BUFFER, Emitter
from promote_dl.verify.lowering.instructions import suffix

_ARITHMETIC = ("fadd", "fsub", "fmul", "fdiv", "frem", "fpext", "fptrunc", "call")
_FREEDOMS = {
    **dict.fromkeys(("reassoc", "contract", "arcp", "afn"), abi.INEXACT),
    "nnan": abi.NO_NAN,
    "ninf": abi.NO_INFINITY,
    "nsz": abi.EITHER_ZERO,
    "fast": abi.INEXACT | abi.NO_NAN | abi.NO_INFINITY | abi.EITHER_ZERO,
}
_EXACT_INTRINSICS = (
    "@llvm.fabs",
    "@llvm.copysign",
    "@llvm.floor",
    "@llvm.ceil",
    "@llvm.trunc",
    "@llvm.rint",
    "@llvm.round",
)
_SUMS = ("@llvm.fmuladd.", "@llvm.fma.")
_EXTREMES = ("@llvm.min", "@llvm.max")
_INVERSES = {"lshr": "shl", "ashr": "shl", "udiv": "mul", "sdiv": "mul"}


class Latitude:
    """A version that keeps every skeleton has used little of it, and to allow for the rest would only hide faults.

    It may have regrouped a loose sum, or relied on an index not to overflow. Otherwise it wraps and rounds alike.
    """

    def __init__(self, out: Emitter, function: Function) -> None:
        self._out = out
        self._was_optimised = not out.unit.checkpoints.are_all_paired
        self._in_addresses = _in_addresses(function)

    def is_in_an_address(self, each: Instruction) -> bool:
        return each.result in self._in_addresses

    def loosened(self, each: Instruction, value: str) -> str:
        out, lane, name = self._out, lane_of(each.type), lowered(each.type)
        if isinstance(lane, FloatType) and lane.name in ("float", "double") and each.opcode in _ARITHMETIC:
            may_be_regrouped = not each.call and not each.flags.isdisjoint(("reassoc", "fast"))
            allowed = ~0 if self._was_optimised else abi.INEXACT * may_be_regrouped
            return _loosened_arithmetic(out, each, value, _freedoms(each) & allowed)
        if self._was_optimised or self.is_in_an_address(each):
            for is_poison in list(_poison_tests(out, each, value)):
                condition = f"{with_lanes(each.type, 'i1')} {is_poison}"
                value = out.emit(f"select {condition}, {name} {out.open_value(each.type)}, {name} {value}")
        return value


def _in_addresses(function: Function) -> set[str]:
    """The values from which it computes addresses."""
    instructions = [each for block in function.blocks for each in block.instructions if each.opcode != "load"]
    uses = {each.result: each.uses for each in instructions if not each.call or each.call.callee.startswith("@llvm.")}
    pending = [name for each in instructions if each.type.holds_pointer for name in each.uses]
    found = set()
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += uses.get(name, ())
    return found


def _loosened_arithmetic(out: Emitter, each: Instruction, value: str, freedoms: int) -> str:
    name = lowered(each.type)
    is_sum = each.opcode in ("fadd", "fsub") or (each.call and each.call.callee.startswith(_SUMS))
    if is_sum and freedoms & abi.INEXACT:
        # Where terms cancel, the error of summing them in another order is relative to them, not to the sum.
        term = out.value(each.operands[-1])
        error = out.emit(f"fsub {name} {_loosened_floats(out, each.type, term, abi.INEXACT)}, {term}")
        is_off = out.emit(f"fcmp one {name} {error}, zeroinitializer")
        off = out.emit(f"fadd {name} {value}, {error}")
        value = out.emit(f"select {with_lanes(each.type, 'i1')} {is_off}, {name} {off}, {name} {value}")
    return _loosened_floats(out, each.type, value, freedoms)


def _loosened_floats(out: Emitter, type_: Type, value: str, freedoms: int) -> str:
    out.to_buffer(type_, value)
    out.do("loosen_floats", out.unit.layout.store_size(type_), out.unit.layout.store_size(lane_of(type_)), freedoms)
    return out.emit(f"load {lowered(type_)}, {BUFFER}")


def check_argument(out: Emitter, argument: Operand) -> None:
    """A rewrite may load through a pointer that is said to be good, where the original did not."""
    size = find(argument.attributes, "dereferenceable")
    if isinstance(argument.type, PointerType) and (size or "nonnull" in argument.attributes):
        out.do("check_pointer", out.value(argument), size or 0)


def check_parameters(out: Emitter, function: Function) -> None:
    pointers = [each for each in function.parameters if isinstance(each.type, PointerType)]
    for each in pointers:
        check_argument(out, Operand(each.type, each.name, each.attributes))
        for other in pointers if "noalias" in each.attributes else ():
            out.do("check_noalias", out.name(each.name), 0 if other is each else out.name(other.name))


def _freedoms(each: Instruction) -> int:
    freedoms = 0
    for flag in each.flags:
        freedoms |= _FREEDOMS.get(flag, 0)
    if not each.call:
        return freedoms
    if each.call.callee.startswith(_EXTREMES):
        return freedoms & ~abi.INEXACT | abi.EITHER_ZERO
    # An optimiser that folds a call to a maths function, or an `fmuladd`, may round it differently.
    return freedoms & ~abi.INEXACT if each.call.callee.startswith(_EXACT_INTRINSICS) else freedoms | abi.INEXACT


def _poison_tests(out: Emitter, each: Instruction, value: str) -> Iterator[str]:
    opcode, flags, name = each.opcode, each.flags, lowered(each.type)
    if not each.operands or each.call:
        return
    first, last = each.operands[0], each.operands[-1]

    def is_not_first(text: str) -> str:
        return out.emit(f"icmp ne {out.typed(first)}, {out.emit(text)}")

    for sign, flag, extend, shift in (("s", "nsw", "sext", "ashr"), ("u", "nuw", "zext", "lshr")):
        if flag in flags and opcode in ("add", "sub", "mul"):
            pair = f"{{{name}, {with_lanes(each.type, 'i1')}}}"
            intrinsic = f"llvm.{sign}{opcode}.with.overflow.{suffix(each.type)}"
            checked = out.call_host(intrinsic, pair, [(name, out.value(operand)) for operand in each.operands])
            yield out.emit(f"extractvalue {pair} {checked}, 1")
        elif flag in flags and opcode == "shl":
            yield is_not_first(f"{shift} {name} {value}, {out.value(last)}")
        elif flag in flags and opcode == "trunc":
            yield is_not_first(f"{extend} {name} {value} to {lowered(first.type)}")
    if "exact" in flags:
        yield is_not_first(f"{_INVERSES[opcode]} {name} {value}, {out.value(last)}")
    if "disjoint" in flags:
        yield out.emit(f"icmp ne {name} {out.emit(f'and {out.typed(first)}, {out.value(last)}')}, zeroinitializer")
    if "nneg" in flags:
        yield out.emit(f"icmp slt {out.typed(first)}, zeroinitializer")
    if "samesign" in flags:
        signs = out.emit(f"xor {out.typed(first)}, {out.value(last)}")
        yield out.emit(f"icmp slt {lowered(first.type)} {signs}, zeroinitializer")
    if opcode in ("fptosi", "fptoui"):
        source = lowered(first.type)
        whole = out.call_host(f"llvm.trunc.{suffix(first.type)}", source, [(source, out.value(first))])
        yield out.emit(f"fcmp une {source} {whole}, {out.emit(f'{opcode[4]}itofp {name} {value} to {source}')}")
