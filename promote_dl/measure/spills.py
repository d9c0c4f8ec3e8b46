"""Say why a kernel spills, and what would lift the cap on its registers."""

from collections.abc import Callable
from dataclasses import replace

from promote_dl.backend.figures import Figure
from promote_dl.backend.register_caps import ROOMY_BLOCK, Cap, SetBy
from promote_dl.measure.account import Account, Kind, Part

_HIP_DEFAULT_THREADS = 1024
_SAVES = "registers are saved around calls"
_INLINE = "let the callees be inlined, or keep fewer values live across the calls"


def spilled_bytes(account: Account) -> int:
    return sum(part.bytes for part in account.parts if part.kind is Kind.SPILLS)


def explained(account: Account, cap: Cap) -> Account:
    used = account.figures[Figure.VGPRS if cap.is_amdgpu else Figure.REGISTERS]
    cause, remedy = _at_cap(cap)
    if not cap.is_reached and cap.saves_around_calls:
        cause, remedy = f"{_SAVES}; the kernel uses {used} of the {cap.registers} that it may", _INLINE
    elif not cap.is_reached:
        cause, remedy = f"ptxas chose to spill rather than use more than {used} of its {cap.registers} registers", None
    elif cap.saves_around_calls:
        cause += f"; {_SAVES} too"
    saving = {
        part for frame in account.frames if frame.function in cap.only_saving for part in frame.parts if is_spill(part)
    }

    def explain(part: Part) -> Part:
        if is_spill(part) and part in saving:
            return replace(part, cause=f"{_SAVES}: this function must give them back as it got them", remedy=_INLINE)
        return replace(part, cause=cause, remedy=remedy) if is_spill(part) else part

    return with_parts(account, explain)


def is_put_down_to_cap(part: Part) -> bool:
    return is_spill(part) and part.remedy != _INLINE


def is_spill(part: Part) -> bool:
    return part.kind is Kind.SPILLS


def with_parts(account: Account, change: Callable[[Part], Part]) -> Account:
    frames = (replace(frame, parts=tuple(map(change, frame.parts))) for frame in account.frames)
    return replace(account, frames=tuple(frames))


def _at_cap(cap: Cap) -> tuple[str, str | None]:
    caps = f"caps it at {cap.registers} registers"
    match cap.set_by:
        case SetBy.BLOCK_SIZE if cap.is_amdgpu and cap.threads == _HIP_DEFAULT_THREADS:
            cause = f"a block may have 1,024 threads, which is HIP's default without launch bounds, and that {caps}"
            return cause, f"if its blocks are smaller, say so, as with `__launch_bounds__({ROOMY_BLOCK})`"
        case SetBy.BLOCK_SIZE:
            remedy = f"launch smaller blocks and say so, as with `__launch_bounds__({ROOMY_BLOCK})`"
            return f"its launch bounds allow {cap.threads:,} threads in a block, which {caps}", remedy
        case SetBy.RESIDENCY:
            wish = "waves on each SIMD" if cap.is_amdgpu else f"blocks of {cap.threads:,} threads on each SM"
            cause = f"its launch bounds ask for {cap.residency} {wish}, which {caps}"
            return cause, "lower the second of the launch bounds, at a cost in occupancy"
        case SetBy.ATTRIBUTE:
            name = "`amdgpu_num_vgpr`" if cap.is_amdgpu else "`__maxnreg__`"
            return f"its {name} {caps}", f"raise {name}, at a cost in occupancy"
        case SetBy.OPTION:
            return f"`-maxrregcount` {caps}", "raise `-maxrregcount`, at a cost in occupancy"
        case SetBy.TUNING:
            return f"tuning {caps}, to keep the occupancy that it has without the rewrite", None
    return f"it needs more than the {cap.registers} registers that the hardware gives a thread", None
