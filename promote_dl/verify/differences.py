"""Say in words where a difference is, and what each version left there."""

import struct

from promote_dl.ir.module import Function
from promote_dl.source.demangle import short_name
from promote_dl.verify import abi
from promote_dl.verify.abi import Outcome, Storage
from promote_dl.verify.build import Build
from promote_dl.verify.checkpoints import Checkpoint
from promote_dl.verify.lowering.version import PARAMETER_BYTES
from promote_dl.verify.machine import runtime

_ENDINGS = {
    Outcome.TRAPPED: "traps",
    Outcome.LEFT_OBJECT: "accesses memory outside any object",
    Outcome.TOO_LONG: "is still running after 16 times as many steps",
    Outcome.THREW: "throws",
    Outcome.UNDEFINED: "breaks an assumption",
}
_VERBS = {"icmp": "compares", "fcmp": "compares", "br": "branches on", "switch": "branches on", "store": "stores"}


class Describer:
    """Use it before the next search, which reuses the runtime's objects."""

    def __init__(self, entry: Function, build: Build) -> None:
        self._entry = entry
        self._tables = build.tables
        self._checkpoints = build.checkpoints.all
        self._variables = [variable for variable, _ in build.globals.variables]

    def describe(self, found: abi.Difference) -> tuple[str, str, str]:
        """What differs, how it is before, and how after."""
        if found.outcome != Outcome.FINISHED:
            function, line = self._tables.blocks[found.block]
            return (
                "how the run ends",
                "has no such fault",
                f"{_ENDINGS[found.outcome]}, in {function} after line {line}",
            )
        if found.is_misaligned:
            return "an access to a slot", "aligned", "less aligned than it states"
        if found.is_at_checkpoint:
            what = _checkpoint(self._checkpoints[found.checkpoint])
            return what, _word(found.before, found.size), _word(found.after, found.size)
        offset = found.address - abi.middle_of(abi.CALLS)
        if abi.window_of(found.address) == abi.CALLS and offset % abi.CALL_BYTES == 0:
            before, after = (
                self._tables.callees.get(each, "an indirect call" if each else "none")
                for each in (found.before, found.after)
            )
            return f"external call number {offset // abi.CALL_BYTES}", before, after
        moment = f", after barrier or unknown call number {found.epoch}" if found.epoch else ""
        return self._place(found.address) + moment, _word(found.before), _word(found.after)

    def _place(self, address: int) -> str:
        window = abi.window_of(address)
        offset, holder = address - abi.middle_of(window), runtime().objects[window]
        if window == abi.ARGUMENTS:
            index, offset = divmod(offset, PARAMETER_BYTES)
            name = self._entry.parameters[index].name
            return f"byte {offset} of {name}" if offset else name
        if window == abi.CALLS:
            call, offset = divmod(offset, abi.CALL_BYTES)
            return f"argument {offset // abi.ARGUMENT_BYTES - 1} of external call number {call}"
        if window == abi.ANSWERS:
            return "the result of an external call"
        if window == abi.RESULT:
            return f"byte {offset} of the result"
        if holder.storage == Storage.VARIABLE:
            return f"byte {offset} of {self._variables[holder.origin].reference}"
        if holder.storage == Storage.HEAP:
            return f"byte {offset} of allocation number {holder.origin}"
        if holder.storage != Storage.INPUT:
            return "a slot"
        pointer = self._place(holder.origin)
        return f"byte {offset} behind {pointer if pointer[0] == '%' else f'the pointer in {pointer}'}"


def _checkpoint(checkpoint: Checkpoint) -> str:
    each = checkpoint.instruction
    verb = "computes" if checkpoint.operand is None else _VERBS.get(each.opcode, "uses")
    where = f"which `{short_name(checkpoint.function)}` {verb} on line {each.line} of the original"
    value = checkpoint.value_in(each).value
    what = f"a hash of {value} and {each.operands[1].value}" if checkpoint.is_of_two_pointers else value
    return f"{what}, {where}. It changes no result on this input"


def _word(bits: int, size: int = 4) -> str:
    """Nothing says what type the bytes have, so this goes by their look."""
    data = bits.to_bytes(size, "little")
    as_float = struct.unpack("<f" if size == 4 else "<d", data)[0] if size >= 4 else 0
    shown = (
        f"as a float, {as_float:.9g}" if 1e-20 < abs(as_float) < 1e20 else int.from_bytes(data, "little", signed=True)
    )
    return f"0x{bits:0{2 * size}x} ({shown})"
